import { isLetter } from './graphemes.ts';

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
