import { type LetterOptions, letterShares, lettersFor } from '../core/letters/letters.ts';
import { boardText, countHidden, HIDDEN, isLetter } from '../core/letters/tiles.ts';
import type { BotTurn } from '../core/match.ts';
import { keyOf } from '../games/wheel/rules/board.ts';
import type { WheelTypes, WheelView } from '../games/wheel/rules/types.ts';
import { type Pairs, tierWeight } from '../lists/dictionary.ts';
import type { Knowledge } from './adviser.ts';
import type { Lexicon } from './lexicon.ts';
import { eitherChance } from './ngrams.ts';
import { openSlots, plainText, type Slot, triedKeys, wordSlots } from './position.ts';
import type { Fit } from './word-index.ts';

/** What each hidden tile adds to the odds that a word is not in the dictionary: as much as one rare word. */
const UNKNOWN_WEIGHT = tierWeight(8);

type Odds = Readonly<Record<string, number>>;
// Classic rules hide punctuation. These are the odds of each mark beside those of a letter in the same place.
const AFTER_LAST_WORD: Odds = { '.': 0.2, '!': 0.05, '?': 0.05 };
const AFTER_WORD: Odds = { ',': 0.03, ';': 0.002, ':': 0.002, '.': 0.002 };
/** The chance of an apostrophe or a hyphen in a gap with known parts around it. */
const JOINED = 0.8;

/** What a bot knows besides the board and the words of its language. */
export interface BotSetup extends Omit<BotTurn<WheelTypes>, 'view'>, Pick<Knowledge, 'alphabet'> {
  readonly options: LetterOptions;
  /** The well-known phrases of the language, which it may recognise as a person would. */
  readonly phrases?: readonly string[];
  /** Words that it must not say. */
  readonly isBlocked?: ((word: string) => boolean) | undefined;
}

/** For each key, the chance that a call would hit. */
export type Chances = ReadonlyMap<string, number>;

/** The keys that no hidden tile can hold. A toss-up turns tiles one by one, and so rules nothing out. */
function ruledOut({ letters }: Lexicon, view: WheelView, alphabet: readonly string[]): Set<string> {
  if (view.tossUp) return new Set();
  const tried = triedKeys(view.tiles, view.called, letters);
  // When the host says that only one kind of letter remains, the other kind is as good as called.
  for (const key of view.remaining ? [...alphabet, ...letters.language.frequency] : []) {
    if (letters.isVowel(key) !== (view.remaining === 'vowels')) tried.add(key);
  }
  return tried;
}

/** What a bot makes of the board. Unlike the review, it takes common words to be likelier than rare ones. */
export function readBoard(lexicon: Lexicon, view: WheelView, alphabet: readonly string[]): Chances {
  const tried = ruledOut(lexicon, view, alphabet);
  const chances = new Map<string, number>();
  for (const slot of openSlots(view.tiles)) {
    const isLast = slot.start + slot.tiles.length === view.tiles.length;
    const marks = view.traits.hidesMarks ? untried(isLast ? AFTER_LAST_WORD : AFTER_WORD, tried) : [];
    const { weights, known } = weighSlot(lexicon, slot, marks, tried);
    const total = known + UNKNOWN_WEIGHT * slot.tiles.filter((tile) => tile === null).length;
    const found =
      known > 0
        ? [...weights].map(([key, weight]) => [key, weight / total] as const)
        : guessAtSlot(lexicon, slot, view.traits.hidesMarks, tried);
    for (const [key, chance] of found) chances.set(key, eitherChance(chances.get(key) ?? 0, chance));
  }
  return chances;
}

function untried(odds: Odds, tried: ReadonlySet<string>): [key: string, odds: number][] {
  return Object.entries(odds).filter(([key]) => !tried.has(key));
}

/** The weight behind each key, reading the slot as a word and as a shorter word with a mark after it. */
function weighSlot(lexicon: Lexicon, slot: Slot, marks: readonly [string, number][], tried: ReadonlySet<string>) {
  const weights = new Map<string, number>();
  const weigh = ({ slot: { tiles }, index, words }: Fit, odds: number): number => {
    for (const [key, { weight }] of index.holders(words, tiles, tried))
      weights.set(key, (weights.get(key) ?? 0) + odds * weight);
    return words.reduce((sum, word) => sum + index.weightOf(word), 0);
  };
  let known = weigh(lexicon.fit(slot, tried), 1);
  if (marks.length > 0 && slot.tiles.length > 1 && slot.tiles.at(-1) === null) {
    const anyMark = marks.reduce((sum, [, odds]) => sum + odds, 0);
    const shorter = weigh(lexicon.fit({ ...slot, tiles: slot.tiles.slice(0, -1) }, tried), anyMark);
    for (const [mark, odds] of marks) weights.set(mark, odds * shorter);
    known += anyMark * shorter;
  }
  return { weights, known };
}

/** No known word fits. Where marks are hidden, the slot may be a contraction or two words with a hyphen. */
function guessAtSlot(lexicon: Lexicon, slot: Slot, hidesMarks: boolean, tried: ReadonlySet<string>) {
  const { tiles } = slot;
  const chances = lexicon.ngrams.chances(tiles, tried);
  const part = (from: number, to?: number): Slot => ({ ...slot, tiles: tiles.slice(from, to) });
  const isWord = (side: Slot): boolean => side.tiles.length > 1 && lexicon.fit(side, tried).words.length > 0;
  tiles.forEach((tile, gap) => {
    if (!hidesMarks || tile !== null || !tiles[gap - 1] || !tiles[gap + 1]) return;
    if (lexicon.fitEnding(part(gap + 1), tried).words.length > 0) chances.set("'", JOINED);
    else if (isWord(part(0, gap)) && isWord(part(gap + 1))) chances.set('-', JOINED);
  });
  return chances;
}

/** Everything but letters that classic rules hide, the likeliest first. */
const MARKS = [...'.,\'!?-1203456789:;"()&/%$#+*=@_[]<>\\^`{|}~'];

/** The keys not yet called, in the order of habit: the language's letters, the list's others, then marks. */
export function freshKeys(view: WheelView, alphabet: readonly string[], options: LetterOptions): string[] {
  const usual = [...letterShares(lettersFor(options)).keys()];
  const shown = new Set(alphabet);
  // Letters that the keyboard does not show come last: a bonus pick may have nothing else left.
  const keys = [...usual.filter((key) => shown.has(key)), ...alphabet, ...MARKS, ...usual];
  const called = new Set(view.called);
  return [...new Set(keys.flatMap((text) => keyOf(view, text) ?? []))].filter((key) => !called.has(key));
}

/** The keys from the likeliest hit down. The dictionary may know letters that this list never uses. */
export function byChance(keys: readonly string[], chances: Chances, alphabet: readonly string[]): string[] {
  const shown = new Set(alphabet);
  const chance = (key: string): number => (shown.has(key) || !isLetter(key) ? (chances.get(key) ?? 0) : 0);
  return keys.toSorted((a, b) => chance(b) - chance(a));
}

/** How many words a bot weighs against their neighbours, for one place. */
const WORDS_IN_MIND = 40;

/**
 * A dictionary has no names, and phrases have many. Before it speaks, a bot allows this much more for an unknown word,
 * by the number of its letters that are shown: each makes a chance fit less likely.
 */
const UNKNOWN_ODDS = [6, 6, 6, 4, 2, 1, 0.5];
/** In English only an n comes before 't, and the dictionary has no "wasn" to say so. */
const FALSE_CONTRACTION = /[^n\s]'t\b/;

interface Solution {
  readonly text: string;
  readonly chance: number;
}

/** The one well-known phrase, all of which are in a Latin script, that fits the board and has not been tried. */
export function knownPhrase(lexicon: Lexicon, view: WheelView, setup: BotSetup): string | undefined {
  const tried = ruledOut(lexicon, view, setup.alphabet);
  const canHide = (letter: string): boolean => isLetter(letter) && !tried.has(lexicon.letters.key(letter));
  const fitting = (setup.phrases ?? []).filter(
    (phrase) =>
      phrase.length === view.tiles.length &&
      view.tiles.every((tile, place) => (tile === null ? canHide(phrase.charAt(place)) : tile === phrase[place])) &&
      !isTried(phrase, view, setup),
  );
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** The likeliest solution made of known words that has not been tried, if every word of the board has one. */
export function bestSolution(lexicon: Lexicon, view: WheelView, setup: BotSetup): Solution | undefined {
  const tried = ruledOut(lexicon, view, setup.alphabet);
  const slots = wordSlots(view.tiles);
  const board = slots.map((slot, i): Choices => {
    const before = slots[i - 1];
    const isJoined = !!before && before.start + before.tiles.length === slot.start - 1 && !before.followsApostrophe;
    return { ...choicesFor(lexicon, slot, tried, setup.options), isJoined: isJoined && !slot.followsApostrophe };
  });
  let stillPossible = 1;
  for (const { words, chance } of phrasings(board, lexicon.pairs)) {
    const text = fillBoard(view, slots, words, setup.options);
    if (isTried(text, view, setup)) stillPossible -= chance;
    else if (isSayable(text, view, setup)) return { text, chance: chance / stillPossible };
  }
  return undefined;
}

/** Words that differ only by accents are one choice, since a solve is forgiven its accents. */
function choicesFor(lexicon: Lexicon, slot: Slot, tried: ReadonlySet<string>, options: LetterOptions): Choices {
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

function isTried(text: string, { wrongSolves }: WheelView, { options }: BotSetup): boolean {
  const { spells } = lettersFor({ ...options, accents: 'fold' });
  return wrongSolves.some((wrong) => spells(text, wrong));
}

function isSayable(text: string, { tiles }: WheelView, { isBlocked }: BotSetup): boolean {
  if (FALSE_CONTRACTION.test(text) && !FALSE_CONTRACTION.test(boardText(tiles).replaceAll(HIDDEN, 'n'))) return false;
  return !(isBlocked && text.match(/[\p{L}\p{M}]+/gu)?.some((word) => isBlocked(word)));
}

/** How many readings a bot keeps in mind. */
const SHORTLIST = 12;
/** How much less likely than chance a pair is when it is not among those that go together. */
const UNPAIRED_ODDS = 0.3;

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
  readonly isJoined?: boolean;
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
      return words.map((word) => weight * word.weight * (liked?.size ? (liked.get(word.text) ?? UNPAIRED_ODDS) : 1));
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
