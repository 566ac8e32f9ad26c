import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license: string;
  readonly author?: string | { readonly name: string };
}

/** The licence of every package that has a file among the bundled ones. */
export function thirdPartyLicences(bundledFiles: readonly string[]): string {
  const folders = new Set(bundledFiles.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const notices = new Set([...folders].map(noticeOf));
  return `hangwheel's bundles hold these packages.\n\n${[...notices].sort().join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}

function noticeOf(folder: string): string {
  const { name, version, license, author }: Manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (file) return `${name} ${version} (${license})\n\n${readFileSync(join(folder, file), 'utf8').trim()}`;
  // Some packages name their licence without shipping its text.
  const terms = readFileSync(new URL(`licences/${license}.txt`, import.meta.url), 'utf8').trim();
  return `${name} ${version} (${license})\n\nCopyright (c) ${typeof author === 'object' ? author.name : author}\n\n${terms}`;
}
