import type { Fit } from './word-index.ts';

/** How many of the likeliest letters are played out. */
const WIDTH = 8;
/** Up to this many words, the letter after this one is chosen by playing out too. */
const MOST_WORDS_FOR_TWO_MOVES = 400;
/** Beyond this many words times letters, playing out would keep a player waiting. */
const MOST_CELLS = 400_000;
const MOST_LETTERS = 200;

/**
 * The letter that wins most of the fitting words, found by playing the rest of the game greedily after each.
 * `letters` are all that the words still hide, likeliest first; the likelier letter takes a tie.
 */
export function winningLetter(fit: Fit, letters: readonly string[], mistakesLeft: number): string | undefined {
  const { length } = fit.words;
  const isSafe = length <= mistakesLeft + 1;
  if (isSafe || letters.length > MOST_LETTERS || length * letters.length > MOST_CELLS) return letters[0];
  const everyWord = fit.words.map((_, word) => word);
  const depth = length <= MOST_WORDS_FOR_TWO_MOVES ? 2 : 1;
  return letters[new Playout(fit, letters).best(everyWord, mistakesLeft, depth).letter];
}

/** Letters and words are numbered here by their places in the lists given. */
class Playout {
  /** For each word and letter, the tiles that the letter would turn, as bits. */
  readonly #turned: Int32Array;
  /** Each word's hidden letters. */
  readonly #held: number[][];
  readonly #isTried: boolean[];
  readonly #counts: Int32Array;

  constructor({ index, words }: Fit, letters: readonly string[]) {
    this.#turned = new Int32Array(words.length * letters.length);
    this.#isTried = letters.map(() => false);
    this.#counts = new Int32Array(letters.length);
    const numbers = new Map(letters.map((key, letter) => [key, letter]));
    const letterOf = index.keys.map((key) => numbers.get(key));
    this.#held = words.map((indexed, word) => {
      const held: number[] = [];
      for (let place = 0; place < index.length; place++) {
        const letter = letterOf[index.codes[indexed * index.length + place] as number];
        if (letter === undefined) continue;
        const cell = word * letters.length + letter;
        if (this.#turned[cell] === 0) held.push(letter);
        this.#turned[cell] = (this.#turned[cell] as number) | (1 << (place % 30));
      }
      return held;
    });
  }

  /** The best letter and the words it wins, trying several letters for `depth` moves and then only the likeliest. */
  best(words: readonly number[], mistakesLeft: number, depth: number): { letter: number; wins: number } {
    const choices = this.#likeliest(words, depth > 0 ? WIDTH : 1);
    // With no letter left, the words differ only by accents and are all uncovered.
    let best = { letter: 0, wins: choices.length === 0 ? words.length : -1 };
    for (const letter of choices) {
      const wins = this.#winsAfter(letter, words, mistakesLeft, depth - 1);
      if (wins > best.wins) best = { letter, wins };
      if (wins === words.length) break;
    }
    return best;
  }

  #winsAfter(letter: number, words: readonly number[], mistakesLeft: number, depth: number): number {
    const groups = new Map<number, number[]>();
    for (const word of words) {
      const tiles = this.#turned[word * this.#isTried.length + letter] as number;
      const group = groups.get(tiles);
      if (group) group.push(word);
      else groups.set(tiles, [word]);
    }
    let wins = 0;
    this.#isTried[letter] = true;
    for (const [tiles, group] of groups) {
      const left = tiles === 0 ? mistakesLeft - 1 : mistakesLeft;
      // Every miss rules out a word, so a group this small cannot be lost.
      if (left >= 0) wins += group.length <= left + 1 ? group.length : this.best(group, left, depth).wins;
    }
    this.#isTried[letter] = false;
    return wins;
  }

  #likeliest(words: readonly number[], width: number): number[] {
    const counts = this.#counts.fill(0);
    for (const word of words) {
      for (const letter of this.#held[word] as number[]) counts[letter] = (counts[letter] as number) + 1;
    }
    let top = 0;
    for (let letter = 0; letter < counts.length; letter++) {
      if (this.#isTried[letter]) counts[letter] = 0;
      if ((counts[letter] as number) > (counts[top] as number)) top = letter;
    }
    if (counts[top] === 0) return [];
    // A letter that every word holds costs nothing, so nothing beats it.
    if (width === 1 || counts[top] === words.length) return [top];
    const held = [...counts.keys()].filter((letter) => counts[letter] !== 0);
    return held.sort((a, b) => (counts[b] as number) - (counts[a] as number)).slice(0, width);
  }
}
