/** What CLDR does not say about a language, or where players expect otherwise. */
export interface LanguageOverrides {
  /** In place of CLDR's own letters. */
  readonly own?: string;
  /** Beside CLDR's own letters. */
  readonly extraOwn?: string;
  /** Letters that CLDR leaves out of the alphabet. */
  readonly extraLetters?: string;
  readonly extraDigraphs?: string;
  readonly extraVowels?: string;
  /** The combining marks that write tones. */
  readonly tones?: string;
  readonly keyboard?: readonly string[];
  /** Counted from far more text than CLDR holds. Seeded games depend on these orders. */
  readonly frequency?: string;
}

const NORDIC = ['qwertyuiopå', 'asdfghjklöä', 'zxcvbnm'];
const Y: LanguageOverrides = { extraVowels: 'y' };
const NORWEGIAN: LanguageOverrides = {
  ...Y,
  keyboard: ['qwertyuiopå', 'asdfghjkløæ', 'zxcvbnm'],
  frequency: 'erntsilakodgmvfuphbjåyøæcwzxq',
};
const SERBO_CROATIAN: LanguageOverrides = { frequency: 'aioenjrstukvlmdpzgbčcšhžćfđ' };
/** Grave, acute, circumflex, macron and caron. */
const TONAL: LanguageOverrides = { tones: '\u0300\u0301\u0302\u0304\u030c' };

export const LANGUAGE_OVERRIDES: Readonly<Record<string, LanguageOverrides>> = {
  // The bonus round's R, S, T, L, N and E follow from this order, which counts dictionary words.
  en: { frequency: 'esiarntolcdugpmhbyfvkwzxjq' },
  fi: { ...Y, keyboard: NORDIC, frequency: 'aitneslokuämvrjhypdögbfcwåqxz' },
  pt: { keyboard: ['qwertyuiop', 'asdfghjklç', 'zxcvbnm'], frequency: 'aeosridmntculpvgqbfhzjxkwy' },
  sv: { ...Y, keyboard: NORDIC, frequency: 'eanrtsildomkgvhfuäpåöbcjyxwzq' },
  de: {
    own: 'äöüß',
    keyboard: ['qwertzuiopü', 'asdfghjklöä', 'yxcvbnmß'],
    frequency: 'enisratdhulcgmobwfkzpvüäößjyxq',
  },
  es: {
    extraDigraphs: 'ch ll rr',
    keyboard: ['qwertyuiop', 'asdfghjklñ', 'zxcvbnm'],
    frequency: 'eaosrnidlctumpbgvyqhfzjñxkw',
  },
  fr: { ...Y, own: '', keyboard: ['azertyuiop', 'qsdfghjklm', 'wxcvbn'], frequency: 'easintrluodcmpvqfbghjxyzkw' },
  it: { frequency: 'eaionlrtscdupmvghfbqzjkwxy' },
  nl: { frequency: 'enatirodslgvhkmubpwjzcfxyq' },
  tr: { keyboard: ['qwertyuıopğü', 'asdfghjklşi', 'zxcvbnmöç'], frequency: 'aeinrlıdkmuytsboüşzgçhğvcöpfj' },
  ru: {
    own: 'й',
    keyboard: ['йцукенгшщзхъ', 'фывапролджэ', 'ячсмитьбюё'],
    frequency: 'оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъ',
  },
  uk: { keyboard: ['йцукенгшщзхї', 'фівапролджє', 'ячсмитьбюґ'], frequency: 'оанивітерсклудмпязьгбчхйцжюшїєщфґ' },
  el: { keyboard: ['ερτυθιοπ', 'ασδφγηξκλ', 'ζχψωβνμ'], frequency: 'αοιετσνηυρπκμλωδγχθφβξζψ' },
  da: { ...NORWEGIAN, keyboard: ['qwertyuiopå', 'asdfghjklæø', 'zxcvbnm'] },
  no: NORWEGIAN,
  nb: NORWEGIAN,
  nn: NORWEGIAN,
  pl: { ...Y, extraDigraphs: 'ch cz dz dź dż rz sz', frequency: 'aioeznrwstcykdpmujlłbgęhążóśćfńź' },
  hr: SERBO_CROATIAN,
  bs: SERBO_CROATIAN,
  'sr-Latn': SERBO_CROATIAN,
  bg: { extraVowels: 'ъ' },
  ca: { extraDigraphs: 'll ny' },
  cy: { extraVowels: 'wy' },
  eu: { extraOwn: 'ñ', extraDigraphs: 'dd ll rr ts tt tx tz' },
  hy: { extraLetters: 'և' },
  ko: { keyboard: ['ㅃㅉㄸㄲㅆㅒㅖ', 'ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ', 'ㅁㄴㅇㄹㅎㅗㅓㅏㅣ', 'ㅋㅌㅊㅍㅠㅜㅡ'] },
  lt: { ...Y, extraDigraphs: 'ch dz dž' },
  lv: { extraDigraphs: 'dz dž' },
  so: { extraLetters: 'aeiou' },
  ps: { extraOwn: 'یيئ' },
  ug: { extraOwn: 'ئ' },
  // Grave, acute, tilde, hook and dot below.
  vi: { ...Y, tones: '\u0300\u0301\u0303\u0309\u0323' },
  ...Object.fromEntries(['blo', 'ee', 'ig', 'ln', 'yo', 'zh'].map((lang) => [lang, TONAL])),
  ...Object.fromEntries(
    ['af', 'cs', 'dsb', 'fo', 'fy', 'gn', 'hsb', 'is', 'mg', 'sk', 'sq', 'szl', 'tk'].map((lang) => [lang, Y]),
  ),
};
