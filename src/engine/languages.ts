export interface Language {
  /** Accented letters that are letters in their own right. Every other accent answers to its base letter. */
  readonly own: string;
  /** Rows of the usual keyboard. */
  readonly keyboard: readonly string[];
  /** Letters from the commonest down. */
  readonly frequency: string;
  /** Vowels beyond those that every language of the script has. */
  readonly extraVowels: string;
}

const QWERTY = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const NORDIC = ['qwertyuiopå', 'asdfghjklöä', 'zxcvbnm'];
const ENGLISH: Language = { own: '', keyboard: QWERTY, frequency: 'etaoinsrhldcumfpgwybvkxjqz', extraVowels: '' };

const NORWEGIAN: Partial<Language> = {
  own: 'æøå',
  keyboard: ['qwertyuiopå', 'asdfghjkløæ', 'zxcvbnm'],
  frequency: 'erntsilakodgmvfuphbjåyøæcwzxq',
  extraVowels: 'y',
};
const SERBO_CROATIAN: Partial<Language> = { own: 'čćđšž', frequency: 'aioenjrstukvlmdpzgbčcšhžćfđ' };

/** How each language differs from English. */
const LANGUAGES: Readonly<Record<string, Partial<Language>>> = {
  // The bonus round's R, S, T, L, N and E follow from this order, which counts dictionary words.
  en: { frequency: 'esiarntolcdugpmhbyfvkwzxjq' },
  fi: { own: 'åäö', keyboard: NORDIC, frequency: 'aitneslokuämvrjhypdögbfcwåqxz', extraVowels: 'y' },
  pt: { keyboard: ['qwertyuiop', 'asdfghjklç', 'zxcvbnm'], frequency: 'aeosridmntculpvgqbfhzjxkwy' },
  sv: { own: 'åäö', keyboard: NORDIC, frequency: 'eanrtsildomkgvhfuäpåöbcjyxwzq', extraVowels: 'y' },
  de: {
    own: 'äöüß',
    keyboard: ['qwertzuiopü', 'asdfghjklöä', 'yxcvbnmß'],
    frequency: 'enisratdhulcgmobwfkzpvüäößjyxq',
  },
  es: { own: 'ñ', keyboard: ['qwertyuiop', 'asdfghjklñ', 'zxcvbnm'], frequency: 'eaosrnidlctumpbgvyqhfzjñxkw' },
  fr: { keyboard: ['azertyuiop', 'qsdfghjklm', 'wxcvbn'], frequency: 'easintrluodcmpvqfbghjxyzkw', extraVowels: 'y' },
  it: { frequency: 'eaionlrtscdupmvghfbqzjkwxy' },
  nl: { frequency: 'enatirodslgvhkmubpwjzcfxyq' },
  tr: {
    own: 'çğıöşü',
    keyboard: ['qwertyuıopğü', 'asdfghjklşi', 'zxcvbnmöç'],
    frequency: 'aeinrlıdkmuytsboüşzgçhğvcöpfj',
  },
  az: { own: 'çğıöşü', extraVowels: 'ə' },
  ru: {
    own: 'й',
    keyboard: ['йцукенгшщзхъ', 'фывапролджэ', 'ячсмитьбюё'],
    frequency: 'оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъ',
  },
  uk: {
    own: 'йї',
    keyboard: ['йцукенгшщзхї', 'фівапролджє', 'ячсмитьбюґ'],
    frequency: 'оанивітерсклудмпязьгбчхйцжюшїєщфґ',
  },
  be: { own: 'йўё' },
  bg: { own: 'й', extraVowels: 'ъ' },
  el: { keyboard: ['ερτυθιοπ', 'ασδφγηξκλ', 'ζχψωβνμ'], frequency: 'αοιετσνηυρπκμλωδγχθφβξζψ' },
  da: { ...NORWEGIAN, keyboard: ['qwertyuiopå', 'asdfghjklæø', 'zxcvbnm'] },
  no: NORWEGIAN,
  nb: NORWEGIAN,
  nn: NORWEGIAN,
  is: { own: 'áéíóúýæö', extraVowels: 'y' },
  et: { own: 'õäöüšž' },
  lv: { own: 'āčēģīķļņšūž' },
  lt: { own: 'ąčęėįšųūž', extraVowels: 'y' },
  pl: { own: 'ąćęłńóśźż', frequency: 'aioeznrwstcykdpmujlłbgęhążóśćfńź', extraVowels: 'y' },
  cs: { own: 'čřšž', extraVowels: 'y' },
  sk: { own: 'äčôšž', extraVowels: 'y' },
  sl: { own: 'čšž' },
  hr: SERBO_CROATIAN,
  bs: SERBO_CROATIAN,
  sr: SERBO_CROATIAN,
  hu: { own: 'áéíóöőúüű' },
  ro: { own: 'ăâîșț' },
  vi: { own: 'ăâđêôơư', extraVowels: 'y' },
};

/** `pt-BR` and `pt_BR.UTF-8` are both `pt`. */
export function primaryLanguage(tag: string): string {
  return tag.toLowerCase().replace(/[-_.@].*/s, '');
}

export function isLanguageTag(tag: string): boolean {
  return /^[a-z]{2,3}([-_][a-z\d]{1,8})*(\.[\w-]+)?(@\w+)?$/i.test(tag);
}

export function languageOf(tag: string): Language {
  return { ...ENGLISH, ...LANGUAGES[primaryLanguage(tag)] };
}
