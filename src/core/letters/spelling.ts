import { primaryLanguage } from './languages.ts';
import type { Tile } from './tiles.ts';
import { isLetter } from './tiles.ts';

const LIGATURES: Readonly<Record<string, string>> = { ß: 'ss', œ: 'oe', æ: 'ae' };

/** Digits are on the board from the start: they may be left out, but not changed. */
export function digitsAgree(guess: string, answer: string): boolean {
  const digits = guess.replace(/\D/g, '');
  return digits === '' || digits === answer.replace(/\D/g, '');
}

/**
 * Whether two rows of letters are the same once each is `spelled`. STRASSE is Straße in capitals, and unless
 * accents are strict cœur may be coeur, as most keyboards must type it.
 */
export function lettersAgree(
  guess: readonly string[],
  answer: readonly string[],
  spelled: (tile: string) => string,
  isStrict: boolean,
): boolean {
  const spelledOut = (tile: string): string => {
    const lower = tile.toLowerCase();
    return (isStrict && lower !== 'ß' ? undefined : LIGATURES[lower]) ?? spelled(tile);
  };
  return [spelled, spelledOut].some((spell) => guess.map(spell).join('') === answer.map(spell).join(''));
}

export function withoutTones(tile: string, tones: string): string {
  return [...tile.normalize('NFD')]
    .filter((part) => !tones.includes(part))
    .join('')
    .normalize('NFC');
}

/**
 * Whether a guess's letters give each word of the answer its tones, or unless `isStrict` none. Which vowel carries a tone is
 * a matter of style: hòa is hoà.
 */
export function tonesAgree(
  guess: readonly string[],
  answer: readonly string[],
  tones: string,
  isStrict: boolean,
): boolean {
  const tonesOf = (tiles: readonly string[]): string =>
    [...tiles.join('').normalize('NFD')].filter((part) => tones.includes(part)).join('');
  const typed = [...guess];
  let word: string[] = [];
  for (const tile of [...answer, ' ']) {
    if (isLetter(tile)) {
      word.push(tile);
      continue;
    }
    const given = tonesOf(typed.splice(0, word.length));
    if (given !== tonesOf(word) && (isStrict || given !== '')) return false;
    word = [];
  }
  return true;
}

// biome-ignore format: a table
const AND: Readonly<Record<string, string>> = {
  en: 'and', es: 'y e', pt: 'e', fi: 'ja', et: 'ja', sv: 'och', da: 'og', no: 'og', nb: 'og', nn: 'og', is: 'og',
  de: 'und', nl: 'en', fr: 'et', it: 'e ed', ca: 'i', pl: 'i', hr: 'i', cs: 'a', sk: 'a', hu: 'és', ro: 'și',
  tr: 've', el: 'και', ru: 'и', bg: 'и', uk: 'і й та',
};

/**
 * A whole-phrase guess with `&` or the language's "and", whichever the board has room for. It goes by what the player
 * sees, before the move is made, so the rules and the logs of old games stay as they are.
 */
export function withAndAsShown(guess: string, board: readonly Tile[], lang = 'en'): string {
  const words = AND[primaryLanguage(lang)]?.split(' ') ?? [];
  const shown = board
    .map((tile) => tile ?? '_')
    .join('')
    .replaceAll('&', ' & ')
    .trim()
    .split(/ +/);
  const typed = guess.replaceAll('&', ' & ').trim().split(/ +/);
  if (typed.length !== shown.length) return guess;
  const mended = typed.map((word, at) => {
    const place = shown[at] ?? '';
    if (place === '&') return words.includes(word.toLowerCase()) ? '&' : word;
    const fits = (and: string): boolean =>
      and.length === place.length && [...place.toLowerCase()].every((tile, i) => tile === '_' || tile === and[i]);
    return word === '&' ? (words.find(fits) ?? word) : word;
  });
  return mended.some((word, at) => word !== typed[at]) ? mended.join(' ') : guess;
}
