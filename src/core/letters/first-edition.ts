// The letter rules that version 1 saves were played under. One turned tile more or less changes whose turn it is in
// a wheel game, so their moves replay only under these. Nothing here may change.

import { LANGUAGE_OVERRIDES } from './language-overrides.ts';
import { languageOf } from './languages.ts';
import type { AccentMode, Letters } from './letters.ts';
import { withoutAccents } from './scripts.ts';
import { digitsAgree, lettersAgree } from './spelling.ts';
import { graphemes } from './tiles.ts';

// biome-ignore format: a table
const OWN: Readonly<Record<string, string>> = {
  fi: 'åäö', sv: 'åäö', de: 'äöüß', es: 'ñ', tr: 'çğıöşü', az: 'çğıöşü', ru: 'й', uk: 'йї', be: 'йўё', bg: 'й',
  da: 'æøå', no: 'æøå', nb: 'æøå', nn: 'æøå', is: 'áéíóúýæö', et: 'õäöüšž', lv: 'āčēģīķļņšūž', lt: 'ąčęėįšųūž',
  pl: 'ąćęłńóśźż', cs: 'čřšž', sk: 'äčôšž', sl: 'čšž', hr: 'čćđšž', bs: 'čćđšž', sr: 'čćđšž', hu: 'áéíóöőúüű',
  ro: 'ăâîșț', vi: 'ăâđêôơư',
};
const VOWELS = 'aeiouаеиоуыэюяієαεηιουω';
const Y_IS_A_VOWEL = ['fi', 'sv', 'fr', 'da', 'no', 'nb', 'nn', 'is', 'lt', 'pl', 'cs', 'sk', 'vi'];
const OTHER_VOWELS: Readonly<Record<string, string>> = { az: 'ə', bg: 'ъ' };
const USUAL_FREQUENCY = 'etaoinsrhldcumfpgwybvkxjqz';

/** `current` is the same language under today's rules, which lend what no move depends on. */
export function firstEdition(current: Letters, lang: string, accents: AccentMode | undefined): Letters {
  const own = OWN[lang] ?? '';
  const vowels = VOWELS + (Y_IS_A_VOWEL.includes(lang) ? 'y' : (OTHER_VOWELS[lang] ?? ''));
  const frequency = LANGUAGE_OVERRIDES[lang === 'sr' ? 'sr-Latn' : lang]?.frequency ?? USUAL_FREQUENCY;
  const isLetter = (tile: string): boolean => /^(?![\u02b9-\u02bfªº])\p{L}/u.test(tile);
  const lettersOf = (text: string): string[] => graphemes(text).filter(isLetter);

  function key(tile: string): string {
    const dotted = own.includes('ı') && tile === 'I' ? 'ı' : tile === 'İ' ? 'i' : tile;
    const lower = dotted.toLowerCase().replace('ς', 'σ').normalize('NFC');
    return accents === 'strict' ? lower : withoutAccents(lower, accents === 'fold' ? '' : own);
  }

  const language = { ...languageOf(lang), own, frequency, digraphs: [] };
  return {
    ...current,
    language,
    isLetter,
    tiles: graphemes,
    key,
    keys: (tile) => [key(tile)],
    isVowel: (letter) => vowels.includes(withoutAccents(letter, 'йў')),
    hasVowelAmong: () => true,
    isOtherScript: () => false,
    frequencyFor: () => frequency,
    isDigraph: () => false,
    spells: (guess, answer) =>
      digitsAgree(guess, answer) && lettersAgree(lettersOf(guess), lettersOf(answer), key, accents === 'strict'),
  };
}
