import { existsSync, readFileSync } from 'node:fs';

export interface BuiltDictionary {
  /** Each word's tier, from 0 for the commonest to 8. */
  readonly tiers: ReadonlyMap<string, number>;
  readonly licence: string;
}

/** Where each tier of a frequency list ends. By Zipf's law, a tier's words are a third as common as the last's. */
const TIER_ENDS = [30, 100, 300, 1000, 3000, 10_000, Infinity];

function npmFile(path: string): string {
  return readFileSync(new URL(`../../node_modules/${path}`, import.meta.url), 'utf8');
}

export function npmWords(path: string): string[] {
  return (JSON.parse(npmFile(path)) as string[]).map((word) => word.normalize('NFC'));
}

export function debianFile(debianPackage: string, path: string): Buffer {
  if (!existsSync(path)) throw new Error(`${path} is missing. Install Debian's ${debianPackage}.`);
  return readFileSync(path);
}

/** The tiers, from 0 to 6, of the words in one of zxcvbn-ts's frequency lists. */
export function commonTiers(language: string): Map<string, number> {
  const words = npmWords(`@zxcvbn-ts/language-${language}/src/commonWords.json`);
  return new Map(words.map((word, rank) => [word, TIER_ENDS.findIndex((end) => rank < end)]));
}

export type Notice = readonly [title: string, text: string];

export function npmNotices(name: string, files: readonly string[]): Notice[] {
  const { version } = JSON.parse(npmFile(`${name}/package.json`)) as { version: string };
  return files.map((file) => [`npm ${name} ${version}: ${file}`, npmFile(`${name}/${file}`)]);
}

/** The paragraphs of a Debian copyright file that begin with one of these lines. */
export function debianNotice(debianPackage: string, firstLines: readonly string[]): Notice {
  const paragraphs = debianFile(debianPackage, `/usr/share/doc/${debianPackage}/copyright`)
    .toString()
    .split(/\n{2,}/);
  const wanted = firstLines.map((line) => {
    const paragraph = paragraphs.find((text) => text.startsWith(line));
    if (paragraph === undefined) throw new Error(`The copyright file of ${debianPackage} has no "${line}".`);
    return paragraph;
  });
  return [`Debian ${debianPackage}: copyright`, wanted.join('\n\n')];
}

export function licenceText(summary: readonly string[], notices: readonly Notice[]): string {
  const sections = notices.map(([title, text]) => `${title}\n${'='.repeat(title.length)}\n\n${text.trim()}`);
  return `${[summary.join('\n'), ...sections].join('\n\n\n').replaceAll('\r\n', '\n')}\n`;
}
