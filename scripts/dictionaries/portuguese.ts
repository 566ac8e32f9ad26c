import { type BuiltDictionary, commonTiers, debianFile, debianNotice, licenceText, npmNotices } from './sources.ts';

const UNRANKED_TIER = 8;
/** Units and Roman numerals: "km", "xv", "i". */
const NOT_A_WORD = /^([^aeiouáàâãéêíóôõú]+|i)$/;

export function portuguese(): BuiltDictionary {
  const words = debianFile('wportuguese', '/usr/share/dict/portuguese').toString().normalize('NFC').split(/\s+/);
  const common = commonTiers('pt-br');
  const licence = licenceText(
    [
      "dictionary.gz holds the lower-case words of Debian's wportuguese, used under the Mozilla Public License 1.1, which",
      'is one of the three licences that its authors offer. Abbreviations and the words of blocklist.txt are left out, and',
      'each word is marked with a tier of commonness from its rank in @zxcvbn-ts/language-pt-br. These changes are made by',
      "scripts/dictionaries.ts in hangwheel's repository, and the file stays under the same three licences.",
    ],
    [
      debianNotice('wportuguese', ['Format:', 'Files: *', 'License: MPL-1.1']),
      ...npmNotices('@zxcvbn-ts/language-pt-br', ['LICENSE.txt', 'NOTICE.md', 'THIRD_PARTY_LICENSES.md']),
      ['Mozilla Public License 1.1', debianFile('base-files', '/usr/share/common-licenses/MPL-1.1').toString()],
    ],
  );
  const kept = words.filter((word) => !NOT_A_WORD.test(word));
  return { tiers: new Map(kept.map((word) => [word, common.get(word) ?? UNRANKED_TIER])), licence };
}
