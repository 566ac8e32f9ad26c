import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license: string;
}

/** The licence of every package that has a file among the bundled ones. */
export function thirdPartyLicences(bundledFiles: readonly string[]): string {
  const paths = bundledFiles.map((file) => file.replaceAll('\\', '/'));
  const folders = new Set(paths.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const alphabets = readFileSync(new URL('licences/CLDR.txt', import.meta.url), 'utf8').trim();
  const notices = new Set([...[...folders].map(noticeOf), alphabets]);
  return `hangwheel's bundles hold these packages.\n\n${[...notices].sort().join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}

function noticeOf(folder: string): string {
  const { name, version, license }: Manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const shipped = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  // A package's author is not always its copyright holder, so a notice is copied from the project and never made up.
  const path = shipped ? join(folder, shipped) : `scripts/build/licences/${name.replace('/', '-')}.txt`;
  if (!existsSync(path)) throw new Error(`${name} ships no licence file. Copy the project's own to ${path}.`);
  return `${name} ${version} (${license})\n\n${readFileSync(path, 'utf8').trim()}`;
}
