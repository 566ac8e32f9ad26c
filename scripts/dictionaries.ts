// Rebuilds words/<lang>/dictionary.gz and the licence beside it. docs/solver.md lists the packages that it reads.
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { loadBlocklist } from '../src/words/blocklist.ts';
import { encodeDictionary } from '../src/words/dictionary.ts';
import { english } from './dictionaries/english.ts';
import { finnish } from './dictionaries/finnish.ts';
import { portuguese } from './dictionaries/portuguese.ts';

/** The three files' part of the package's size. */
const MOST_BYTES = 800_000;
/** The byte of a gzip header that names the operating system, and the value for "unknown". */
const [SYSTEM_BYTE, ANY_SYSTEM] = [9, 255];

let total = 0;
for (const [lang, build] of Object.entries({ en: english, fi: finnish, pt: portuguese })) {
  const { tiers, licence } = build();
  const isBlocked = loadBlocklist(lang);
  // Names and abbreviations have capitals, and the solver reads a hyphen as the end of a word.
  const kept = new Map([...tiers].filter(([word]) => /^\p{Ll}+$/u.test(word) && !isBlocked(word)));
  const bytes = gzipSync(encodeDictionary(kept), { level: 9, memLevel: 9 });
  bytes[SYSTEM_BYTE] = ANY_SYSTEM;
  writeFileSync(new URL(`../words/${lang}/dictionary.gz`, import.meta.url), bytes);
  writeFileSync(new URL(`../words/${lang}/DICTIONARY-LICENSE.txt`, import.meta.url), licence);
  console.log(`${lang}: ${kept.size} words, ${bytes.length} bytes`);
  total += bytes.length;
}
if (total > MOST_BYTES) throw new Error(`The dictionaries take ${total} bytes; the most is ${MOST_BYTES}.`);
