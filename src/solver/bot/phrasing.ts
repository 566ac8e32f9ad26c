import type { Pairs } from '../dictionary.ts';

/** How many readings a bot keeps in mind. */
const SHORTLIST = 12;
/** How much less likely than chance a pair is when it is not among those that go together. */
const STRANGERS = 0.3;

export interface Weighed {
  readonly text: string;
  readonly weight: number;
}

/** What one word of a board may be. */
export interface Choices {
  readonly words: readonly Weighed[];
  /** The weight of everything else, in the dictionary or not. */
  readonly rest: number;
  /** Whether only a blank parts it from the word before. */
  readonly isJoined: boolean;
}

export interface Phrasing {
  readonly words: readonly string[];
  /** Its share of all the ways to read the board, those with unknown words among them. */
  readonly chance: number;
}

/** The likeliest ways to choose a word for each place, the best first. Neighbours that go together weigh more. */
export function phrasings(board: readonly Choices[], pairs: Pairs | undefined): Phrasing[] {
  let shortlist = [{ words: [] as string[], weight: 1 }];
  // The weight of all readings so far, by their last word. An empty text stands for the rest.
  let endings: readonly Weighed[] = [{ text: '', weight: 1 }];
  for (const { words, rest, isJoined } of board) {
    const followed = (last: string, weight: number): number[] => {
      const liked = isJoined ? pairs?.after(last) : undefined;
      return words.map((word) => weight * word.weight * (liked?.size ? (liked.get(word.text) ?? STRANGERS) : 1));
    };
    shortlist = shortlist
      .flatMap((reading) =>
        followed(reading.words.at(-1) ?? '', reading.weight).map((weight, i) => ({ reading, i, weight })),
      )
      .sort((a, b) => b.weight - a.weight)
      .slice(0, SHORTLIST)
      .map(({ reading, i, weight }) => ({ words: [...reading.words, words[i]?.text ?? ''], weight }));
    const ways = endings.map(({ text, weight }) => followed(text, weight));
    endings = [
      ...words.map(({ text }, i) => ({ text, weight: ways.reduce((sum, weights) => sum + (weights[i] ?? 0), 0) })),
      { text: '', weight: totalOf(endings) * rest },
    ];
  }
  const total = totalOf(endings);
  return shortlist.map(({ words, weight }) => ({ words, chance: weight / total }));
}

export function totalOf(words: readonly Weighed[]): number {
  return words.reduce((sum, { weight }) => sum + weight, 0);
}
