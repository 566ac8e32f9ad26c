import { ALPHABETS, SCRIPT_LANGUAGES } from './cldr.ts';
import { LANGUAGE_OVERRIDES } from './language-overrides.ts';
import { LATIN, type Script, withoutAccents } from './scripts.ts';

/** A language in one script. Letters are in lower case. */
export interface Language {
  readonly script: Script;
  /** Every letter that it writes, accented ones too, in alphabetical order. Empty for a script of hundreds of signs. */
  readonly characters: string;
  /** Accented letters that are letters in their own right. Every other accent answers to its base letter. */
  readonly own: string;
  /** Pairs and triples that its speakers think of as one letter. */
  readonly digraphs: readonly string[];
  /** Rows of the usual keyboard, where one is known. */
  readonly keyboard: readonly string[];
  /** Letters from the commonest down. */
  readonly frequency: string;
  /** Vowels beyond those that every language of the script has. */
  readonly extraVowels: string;
  /** The combining marks that write its tones. */
  readonly tones: string;
}

const QWERTY = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];

/** `pt-BR` and `pt_BR.UTF-8` are both `pt`. */
export function primaryLanguage(tag: string): string {
  return tag.toLowerCase().replace(/[-_.@].*/s, '');
}

export function isLanguageTag(tag: string): boolean {
  return /^[a-z]{2,3}([-_][a-z\d]{1,8})*(\.[\w-]+)?(@\w+)?$/i.test(tag);
}

/** The script that a tag names, as `sr-Latn` does, or else the language's usual one. */
export function scriptOfTag(tag: string): Script {
  const named = /^[a-z]+[-_]([a-z]{4})(?![a-z])/i.exec(tag)?.[1]?.toLowerCase();
  const script = named && Object.keys(SCRIPT_LANGUAGES).find((code) => code.toLowerCase() === named);
  return script || (ALPHABETS[primaryLanguage(tag)]?.slice(0, 4) ?? LATIN);
}

/** The best-known languages of a script, the most widely used first. */
export function languagesIn(script: Script): string[] {
  return SCRIPT_LANGUAGES[script]?.split(' ') ?? [];
}

function rowName(lang: string, script: Script): string | undefined {
  return [lang, `${lang}-${script}`].find((name) => ALPHABETS[name]?.startsWith(script));
}

export function isWrittenIn(tag: string, script: Script): boolean {
  return rowName(primaryLanguage(tag), script) !== undefined;
}

/** The tag for a language in a script: `sr` in Latin letters is `sr-Latn`. */
export function inScript(tag: string, script: Script): string {
  return scriptOfTag(tag) === script ? tag : `${primaryLanguage(tag)}-${script}`;
}

/** In a script that it is not written in, a language borrows the alphabet of that script's main language. */
export function languageOf(tag: string, script: Script = scriptOfTag(tag)): Language {
  const lang = primaryLanguage(tag);
  const name = rowName(lang, script) ?? languagesIn(script)[0] ?? '';
  const [, characters = '', , digraphs = '', common = ''] = ALPHABETS[name]?.split('|') ?? [];
  const { extraLetters = '', extraDigraphs = '', keyboard, frequency } = LANGUAGE_OVERRIDES[name] ?? {};
  const {
    own = ALPHABETS[lang]?.split('|')[2] ?? '',
    extraOwn = '',
    extraVowels = '',
    tones = '',
  } = LANGUAGE_OVERRIDES[lang] ?? {};
  return {
    script,
    characters: characters + extraLetters,
    own: own + extraOwn,
    digraphs: `${digraphs} ${extraDigraphs}`.split(' ').filter(Boolean),
    keyboard: keyboard ?? (script === LATIN ? QWERTY : []),
    frequency: frequency ?? [...new Set(common + characters + extraLetters)].join(''),
    extraVowels,
    tones,
  };
}

const VOWELS = [
  'aeiouəɛɔɩʊɨʉ',
  'аеиоуыэюяієәөүұӕ',
  'αεηιουω',
  'աեէըիոօ',
  'აეიოუ',
  // Hebrew and Arabic script write few vowels. These are the letters that stand for them.
  'אוי',
  'اويیىےەۆۇۈېێ',
  'あいうえお',
  'ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ',
  // Thai and Lao vowels that have a tile of their own.
  'ะาเแโใไະາເແໂໃໄ',
].join('');

/** The independent vowels of Sinhala, Myanmar and Khmer. */
const OTHER_VOWELS = /[\u0d85-\u0d96\u1021-\u102a\u17a3-\u17b3]/;

/** Unicode lays the nine scripts from Devanagari to Malayalam out alike. */
function isIndicVowel(letter: string): boolean {
  const code = letter.charCodeAt(0);
  const place = code % 0x80;
  return code >= 0x900 && code < 0xd80 && ((place >= 0x04 && place <= 0x14) || place === 0x60 || place === 0x61);
}

export function isVowelIn(extraVowels: string, key: string): boolean {
  const base = withoutAccents(key, 'йўئ');
  return (VOWELS + extraVowels).includes(base) || isIndicVowel(base) || (base > '\u0d00' && OTHER_VOWELS.test(base));
}

export function alphabetical(keys: readonly string[], lang: string | undefined): string[] {
  try {
    return keys.toSorted(new Intl.Collator(lang).compare);
  } catch {
    // The game takes tags that Intl does not.
    return keys.toSorted();
  }
}
