import { firstEdition } from './first-edition.ts';
import { isVowelIn, type Language, languageOf, primaryLanguage } from './languages.ts';
import { hasOtherScript, scriptOfText, scriptsOf, usualForm, withoutAccents } from './scripts.ts';
import { digitsAgree, lettersAgree, tonesAgree, withoutTones } from './spelling.ts';
import { clusterLetters, graphemes, isCluster, isLetter, tilesOf, withoutNukta } from './tiles.ts';

export const ACCENT_MODES = ['strict', 'fold'] as const;
export type AccentMode = (typeof ACCENT_MODES)[number];

/** Which letters count as the same. Given neither choice, every accented letter is distinct. */
export interface LetterOptions {
  /** A language tag. That language's own letters are distinct; other accents answer to the base letter. */
  readonly lang?: string | undefined;
  /** `strict` keeps every accent distinct and `fold` none, whatever the language. */
  readonly accents?: AccentMode | undefined;
  /** @internal 1 in a game from a version 1 save, which keeps the rules that it began under. */
  readonly edition?: 1 | undefined;
}

export interface Letters {
  readonly language: Language;
  /** The keys of the language's whole alphabet, in alphabetical order. */
  readonly alphabet: readonly string[];
  /** A text as it lies on a board, one string a tile. */
  tiles(text: string): string[];
  isLetter(tile: string): boolean;
  /** The lower-case letter that a tile, or a typed letter, answers to. */
  key(tile: string): string;
  /** Every key that reveals a tile. Only a cluster of consonants has more than one. */
  keys(tile: string): readonly string[];
  /** The capital of one tile, which is still one tile. */
  upper(tile: string): string;
  isVowel(key: string): boolean;
  /** Whether a list with these keys has a vowel to pick. One that names no keys is taken to. */
  hasVowelAmong(keys: readonly string[]): boolean;
  /** Whether a text is in a script that a list with these keys does not use. */
  isOtherScript(text: string, keys: readonly string[]): boolean;
  /** The language's letters in the script of a text, the commonest first. */
  frequencyFor(text: string): string;
  /** Whether a text is one of the language's digraphs, such as Dutch ij. */
  isDigraph(text: string): boolean;
  /** Whether a guess spells an answer, whatever its spacing and punctuation. */
  spells(guess: string, answer: string): boolean;
}

/** Joiners and variation selectors change a letter's shape and nothing else. */
const SHAPING = /\u200c|\u200d|[\u180b-\u180f]|[\ufe00-\ufe0f]/g;
/** Georgian has capitals in Unicode, but not in its words or in most fonts. */
const GEORGIAN = /^[\u10d0-\u10ff]/;

export function createLetters(language: Language, accents?: AccentMode, lang = 'en'): Letters {
  const isStrict = accents === 'strict';
  const hasDotlessI = language.own.includes('ı');
  const known = new Map<string, readonly string[]>();

  function lower(tile: string): string {
    if (tile === 'I') return hasDotlessI ? 'ı' : 'i';
    if (tile === 'İ') return 'i';
    if (tile.length === 1 && tile < '\x80') return tile.toLowerCase();
    const plain = tile.replace(SHAPING, '').toLowerCase().normalize('NFC');
    return Array.from(plain, (character) => usualForm(character, language)).join('');
  }

  function findKeys(tile: string): string[] {
    if (isCluster(tile)) return clusterLetters(tile);
    // Without its hamza, ئ is a yeh, which has forms of its own.
    return [isStrict ? lower(tile) : lower(withoutAccents(lower(tile), accents === 'fold' ? '' : language.own))];
  }

  function keys(tile: string): readonly string[] {
    const found = known.get(tile) ?? findKeys(tile);
    known.set(tile, found);
    return found;
  }

  const key = (tile: string): string => keys(tile)[0] as string;

  function upper(tile: string): string {
    if (hasDotlessI && tile === 'i') return 'İ';
    if (tile === 'ß') return 'ẞ';
    const capital = GEORGIAN.test(tile) ? tile : tile.toUpperCase().normalize('NFC');
    return capital.length === 1 || graphemes(capital).length === 1 ? capital : tile;
  }

  /** What a tile adds to a word's spelling: its key, or for a cluster its vowel signs and tones too. */
  function spelled(tile: string): string {
    if (!isCluster(tile)) return key(language.tones ? withoutTones(tile, language.tones) : tile);
    return (isStrict ? tile : withoutNukta(tile)).replace(SHAPING, '').normalize('NFKD');
  }

  function spells(guess: string, answer: string): boolean {
    const [guessed, answered] = [tilesOf(guess).filter(isLetter), tilesOf(answer)];
    if (!digitsAgree(guess, answer) || !lettersAgree(guessed, answered.filter(isLetter), spelled, isStrict))
      return false;
    return !language.tones || tonesAgree(guessed, answered, language.tones, isStrict);
  }

  function isDigraph(text: string): boolean {
    const typed = tilesOf(text).filter(isLetter).map(lower).join('');
    // The ligature is a digraph in any language, since it lies on two tiles.
    return language.digraphs.includes(typed) || /^[ĲĳǄ-ǌǱ-ǳ]$/.test(text);
  }

  return {
    language,
    alphabet: alphabetOf([...language.characters], key),
    tiles: tilesOf,
    isLetter,
    key,
    keys,
    upper,
    isVowel: (letter) => isVowelIn(language.extraVowels, letter),
    hasVowelAmong: (listed) => listed.length === 0 || listed.some((letter) => isVowelIn(language.extraVowels, letter)),
    isOtherScript: (text, listed) =>
      listed.length > 0 && !listed.includes(text) && hasOtherScript(text, scriptsOf(listed.join(''))),
    frequencyFor: (text) => languageOf(lang, scriptOfText(text)).frequency,
    isDigraph,
    spells,
  };
}

const created = new Map<string, Letters>();

export function lettersFor(options: LetterOptions = {}): Letters {
  const { lang, accents, edition } = options;
  const mode = accents ?? (lang === undefined ? 'strict' : undefined);
  const name = `${lang} ${mode} ${edition}`;
  let letters = created.get(name);
  if (!letters) {
    letters = createLetters(languageOf(lang ?? 'en'), mode, lang);
    if (edition === 1) letters = firstEdition(letters, primaryLanguage(lang ?? 'en'), mode);
    created.set(name, letters);
  }
  return letters;
}

/** The letter options among the fields of a setup or a view. */
export function letterOptionsOf(options: LetterOptions): LetterOptions {
  const { lang, accents, edition } = options;
  return { lang, accents, edition };
}

/** Whether two guesses are one. It takes both ways, since a guess may leave out what an answer has. */
export function isSameSpelling(a: string, b: string, { spells }: Letters): boolean {
  return spells(a, b) && spells(b, a);
}

/** The keys that a text's letters answer to, each once. */
export function distinctKeys(text: string, { tiles, keys }: Letters): string[] {
  return [...new Set(tiles(text).filter(isLetter).flatMap(keys))];
}

/** Each key at its own place, though a letter that answers to it comes earlier, as ؤ does before و. */
function alphabetOf(characters: readonly string[], key: (tile: string) => string): string[] {
  const placed = characters.filter((letter) => key(letter) === letter || !characters.includes(key(letter)));
  return [...new Set(placed.map(key))];
}

/** How much rarer each letter of a frequency order is than the one before. */
const DECAY = 0.87;

/** A language's letters, commonest first, each with a rough share of all letters that follows from its rank. */
export function letterShares({ language, key }: Letters): Map<string, number> {
  const keys = new Set([...language.frequency].map(key));
  return new Map([...keys].map((letter, rank) => [letter, (1 - DECAY) * DECAY ** rank]));
}
