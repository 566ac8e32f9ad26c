import { spawnSync } from 'node:child_process';
import { gunzipSync } from 'node:zlib';
import { type BuiltDictionary, commonTiers, debianFile, debianNotice, licenceText, npmNotices } from './sources.ts';

const FREEDICT = 'dict-freedict-fin-eng';
const UNRANKED_TIER = 7;
/** An entry opens with its headword, its pronunciation and its part of speech. The index has lost the capitals. */
const ENTRY = /^(\S+)(?: \/[^/\n]+\/)* <(\w+)>$/gm;

export function finnish(): BuiltDictionary {
  const text = gunzipSync(debianFile(FREEDICT, '/usr/share/dictd/freedict-fin-eng.dict.dz'))
    .toString()
    .normalize('NFC');
  const headwords = [...text.matchAll(ENTRY)].flatMap(([, word = '', kind = '']) => (kind.endsWith('fix') ? [] : word));
  const hyphenatedParts = headwords.filter((word) => /\w-\w/.test(word)).flatMap((word) => word.split('-'));
  const common = commonTiers('fi');
  const words = [...headwords, ...spelledRight([...common.keys(), ...hyphenatedParts])].filter(
    (word) => word.length > 1,
  );

  const licence = licenceText(
    [
      "dictionary.gz holds the lower-case headwords of FreeDict's Finnish-English dictionary, and those common words of",
      '@zxcvbn-ts/language-fi that the Voikko spelling checker accepts in lower case. The words of blocklist.txt are left',
      'out, and each word is marked with a tier of commonness. As an adaptation of the FreeDict dictionary, the file is',
      'under CC BY-SA 3.0: https://creativecommons.org/licenses/by-sa/3.0/',
    ],
    [
      [
        `Debian ${FREEDICT}: the dictionary's own header`,
        text.slice(text.indexOf('suomi-English'), text.indexOf('Changelog:')),
      ],
      debianNotice(FREEDICT, ['Format:', 'Files: fin-eng/', 'License: CC-BY-SA-3.0']),
      ...npmNotices('@zxcvbn-ts/language-fi', ['LICENSE.txt']),
    ],
  );
  return { tiers: new Map(words.map((word) => [word, common.get(word) ?? UNRANKED_TIER])), licence };
}

/** Voikko refuses a name in lower case, along with the English and the slips that subtitles are full of. */
function spelledRight(words: readonly string[]): string[] {
  const { stdout, status } = spawnSync('voikkospell', ['-d', 'fi'], {
    input: `${words.join('\n')}\n`,
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
  });
  if (status !== 0) throw new Error("voikkospell did not run. Install Debian's libvoikko-dev and voikko-fi.");
  return stdout.split('\n').flatMap((line) => (line.startsWith('C: ') ? line.slice(3) : []));
}
