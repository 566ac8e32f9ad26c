import { graphemes, isLetter } from './graphemes.ts';
import { type Language, languageOf, primaryLanguage } from './languages.ts';

export const ACCENT_MODES = ['strict', 'fold'] as const;
export type AccentMode = (typeof ACCENT_MODES)[number];

/** Which letters count as the same. Given neither choice, every accented letter is distinct. */
export interface LetterOptions {
  /** A language tag. That language's own letters are distinct; other accents answer to the base letter. */
  readonly lang?: string | undefined;
  /** `strict` keeps every accent distinct and `fold` none, whatever the language. */
  readonly accents?: AccentMode | undefined;
}

export interface Letters {
  readonly language: Language;
  /** The lower-case letter that a grapheme answers to. Two graphemes match when their keys are equal. */
  key(grapheme: string): string;
  /** The capital of one grapheme, which is still one grapheme. */
  upper(grapheme: string): string;
  isVowel(key: string): boolean;
  /** Whether a guess spells an answer, whatever its spacing and punctuation. */
  spells(guess: string, answer: string): boolean;
}

// Letters with a stroke or a ligature, which Unicode does not decompose.
const BASE_LETTERS: Readonly<Record<string, string>> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ħ: 'h',
  ı: 'i',
  ß: 's',
  œ: 'o',
  æ: 'a',
};
const LIGATURES: Readonly<Record<string, string>> = { ß: 'ss', œ: 'oe', æ: 'ae' };
const VOWELS = 'aeiouаеиоуыэюяієαεηιουω';
// The voicing marks of kana make another letter, not an accented one.
const ACCENT = /(?![\u3099\u309a])\p{M}/gu;

function withoutAccents(letter: string, own: string): string {
  if (letter < '\x80' && letter.length === 1) return letter;
  if (own.includes(letter)) return letter;
  const parts = letter.normalize('NFD');
  const base = parts.replace(ACCENT, '').normalize('NFC');
  // Vietnamese ấ is the letter â with a tone.
  const ownLetter = parts
    .match(ACCENT)
    ?.map((accent) => (base + accent).normalize('NFC'))
    .find((composed) => own.includes(composed));
  return ownLetter ?? BASE_LETTERS[base] ?? (base || letter);
}

function createLetters(lang: string, accents: AccentMode | undefined): Letters {
  const language = languageOf(lang);
  const hasDotlessI = language.own.includes('ı');
  const keys = new Map<string, string>();

  function lower(grapheme: string): string {
    if (hasDotlessI && grapheme === 'I') return 'ı';
    if (grapheme === 'İ') return 'i';
    return grapheme.toLowerCase().replace('ς', 'σ').normalize('NFC');
  }

  function key(grapheme: string): string {
    let found = keys.get(grapheme);
    if (found === undefined) {
      found = lower(grapheme);
      if (accents !== 'strict') found = withoutAccents(found, accents === 'fold' ? '' : language.own);
      keys.set(grapheme, found);
    }
    return found;
  }

  function upper(grapheme: string): string {
    if (hasDotlessI && grapheme === 'i') return 'İ';
    if (grapheme === 'ß') return 'ẞ';
    const capital = grapheme.toUpperCase().normalize('NFC');
    return capital.length === 1 || graphemes(capital).length === 1 ? capital : grapheme;
  }

  function isVowel(letter: string): boolean {
    return (VOWELS + language.extraVowels).includes(withoutAccents(letter, 'йў'));
  }

  function spells(guess: string, answer: string): boolean {
    // Digits are on the board from the start: they may be left out, but not changed.
    const digits = guess.replace(/\D/g, '');
    if (digits && digits !== answer.replace(/\D/g, '')) return false;
    const [guessed, answered] = [guess, answer].map((text) => graphemes(text).filter(isLetter)) as [string[], string[]];
    // STRASSE is Straße in capitals, and most keyboards can only type cœur as coeur.
    const spelledOut = (letter: string): string =>
      (accents === 'strict' && lower(letter) !== 'ß' ? undefined : LIGATURES[lower(letter)]) ?? key(letter);
    return [key, spelledOut].some((spell) => guessed.map(spell).join('') === answered.map(spell).join(''));
  }

  return { language, key, upper, isVowel, spells };
}

const created = new Map<string, Letters>();

export function lettersFor({ lang, accents }: LetterOptions = {}): Letters {
  const language = primaryLanguage(lang ?? 'en');
  const mode = accents ?? (lang === undefined ? 'strict' : undefined);
  const name = `${language} ${mode}`;
  const letters = created.get(name) ?? createLetters(language, mode);
  created.set(name, letters);
  return letters;
}

/** The keys that a text's letters answer to, each once. */
export function distinctKeys(text: string, { key }: Letters): string[] {
  return [...new Set(graphemes(text).filter(isLetter).map(key))];
}
