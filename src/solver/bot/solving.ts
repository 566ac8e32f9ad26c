import { isLetter } from '../../core/letters/graphemes.ts';
import { type LetterOptions, lettersFor } from '../../core/letters/letters.ts';
import { boardText, countHidden, HIDDEN } from '../../core/letters/tiles.ts';
import type { WheelView } from '../../games/wheel/rules/types.ts';
import type { Pairs } from '../dictionary.ts';
import type { Lexicon } from '../lexicon.ts';
import { plainText, type Slot, wordSlots } from '../position.ts';
import { ruledOut, UNKNOWN_WEIGHT } from './reading.ts';

/** How many words a bot weighs against their neighbours, for one place. */
const WORDS_IN_MIND = 40;

/**
 * A dictionary has no names, and phrases have many. Before it speaks, a bot allows this much more for an unknown word,
 * by the number of its letters that are shown: each makes a chance fit less likely.
 */
const UNKNOWN_ODDS = [6, 6, 6, 4, 2, 1, 0.5];
/** In English only an n comes before 't, and the dictionary has no "wasn" to say so. */
const FALSE_CONTRACTION = /[^n\s]'t\b/;

export interface Solution {
  readonly text: string;
  readonly chance: number;
}

export interface Speaker {
  readonly options: LetterOptions;
  /** Every letter key, and every digit beyond ASCII, that the list's phrases hold. */
  readonly alphabet: readonly string[];
  /** Words that the bot must not say. */
  readonly isBlocked?: ((word: string) => boolean) | undefined;
}

/** The one phrase, of some in a Latin script, that fits the board and has not been tried. */
export function knownPhrase(
  lexicon: Lexicon,
  view: WheelView,
  phrases: readonly string[],
  speaker: Speaker,
): string | undefined {
  const tried = ruledOut(lexicon, view, speaker.alphabet);
  const canHide = (letter: string): boolean => isLetter(letter) && !tried.has(lexicon.letters.key(letter));
  const fitting = phrases.filter(
    (phrase) =>
      phrase.length === view.tiles.length &&
      view.tiles.every((tile, place) => (tile === null ? canHide(phrase.charAt(place)) : tile === phrase[place])) &&
      !isTried(phrase, view, speaker),
  );
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** The likeliest solution made of known words that has not been tried, if every word of the board has one. */
export function bestSolution(lexicon: Lexicon, view: WheelView, speaker: Speaker): Solution | undefined {
  const tried = ruledOut(lexicon, view, speaker.alphabet);
  const slots = wordSlots(view.tiles);
  const board = slots.map((slot, i): Choices => {
    const before = slots[i - 1];
    const isJoined = !!before && before.start + before.tiles.length === slot.start - 1 && !before.followsApostrophe;
    return { ...choicesFor(lexicon, slot, tried, speaker.options), isJoined: isJoined && !slot.followsApostrophe };
  });
  let stillPossible = 1;
  for (const { words, chance } of phrasings(board, lexicon.pairs)) {
    const text = fillBoard(view, slots, words, speaker.options);
    if (isTried(text, view, speaker)) stillPossible -= chance;
    else if (isSayable(text, view, speaker)) return { text, chance: chance / stillPossible };
  }
  return undefined;
}

/** Words that differ only by accents are one choice, since a solve is forgiven its accents. */
function choicesFor(
  lexicon: Lexicon,
  slot: Slot,
  tried: ReadonlySet<string>,
  options: LetterOptions,
): Omit<Choices, 'isJoined'> {
  const hidden = countHidden(slot.tiles);
  if (hidden === 0) return { words: [{ text: plainText(boardText(slot.tiles), lexicon.letters), weight: 1 }], rest: 0 };
  const { key, tiles, spells } = lettersFor({ ...options, accents: 'fold' });
  const { index, words: fitting } = lexicon.fit(slot, tried);
  const choices = new Map<string, Weighed>();
  for (const word of fitting.slice(0, WORDS_IN_MIND)) {
    const text = index.words[word] as string;
    const keys = tiles(text).map(key).join('');
    // Vowel signs and tones are not forgiven.
    const sound = choices.has(keys) && !spells(text, choices.get(keys)?.text ?? '') ? ` ${text}` : keys;
    const same = choices.get(sound) ?? { text, weight: 0 };
    choices.set(sound, { text: same.text, weight: same.weight + index.weightOf(word) });
  }
  const words = [...choices.values()];
  const known = fitting.reduce((sum, word) => sum + index.weightOf(word), 0);
  const odds = UNKNOWN_ODDS[Math.min(slot.tiles.length - hidden, UNKNOWN_ODDS.length - 1)] ?? 1;
  return { words, rest: known - totalOf(words) + odds * UNKNOWN_WEIGHT * hidden };
}

function fillBoard(view: WheelView, slots: readonly Slot[], words: readonly string[], options: LetterOptions): string {
  const tiles = [...view.tiles];
  slots.forEach((slot, i) => {
    tiles.fill('', slot.start, slot.start + slot.tiles.length);
    tiles[slot.start] = words[i] ?? '';
  });
  return plainText(boardText(tiles), lettersFor(options));
}

function isTried(text: string, { wrongSolves }: WheelView, { options }: Speaker): boolean {
  const { spells } = lettersFor({ ...options, accents: 'fold' });
  return wrongSolves.some((wrong) => spells(text, wrong));
}

function isSayable(text: string, { tiles }: WheelView, { isBlocked }: Speaker): boolean {
  if (FALSE_CONTRACTION.test(text) && !FALSE_CONTRACTION.test(boardText(tiles).replaceAll(HIDDEN, 'n'))) return false;
  return !(isBlocked && text.match(/[\p{L}\p{M}]+/gu)?.some((word) => isBlocked(word)));
}

/** How many readings a bot keeps in mind. */
const SHORTLIST = 12;
/** How much less likely than chance a pair is when it is not among those that go together. */
const STRANGERS = 0.3;

interface Weighed {
  readonly text: string;
  readonly weight: number;
}

/** What one word of a board may be. */
interface Choices {
  readonly words: readonly Weighed[];
  /** The weight of everything else, in the dictionary or not. */
  readonly rest: number;
  /** Whether only a blank parts it from the word before. */
  readonly isJoined: boolean;
}

interface Phrasing {
  readonly words: readonly string[];
  /** Its share of all the ways to read the board, those with unknown words among them. */
  readonly chance: number;
}

/** The likeliest ways to choose a word for each place, the best first. Neighbours that go together weigh more. */
function phrasings(board: readonly Choices[], pairs: Pairs | undefined): Phrasing[] {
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

function totalOf(words: readonly Weighed[]): number {
  return words.reduce((sum, { weight }) => sum + weight, 0);
}
