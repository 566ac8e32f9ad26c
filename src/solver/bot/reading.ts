import { isLetter } from '../../core/letters/graphemes.ts';
import { type LetterOptions, letterShares, lettersFor } from '../../core/letters/letters.ts';
import { keyOf, moveRefusal } from '../../games/wheel/rules/board.ts';
import type { WheelView } from '../../games/wheel/rules/types.ts';
import { tierWeight } from '../dictionary.ts';
import type { Fit, Lexicon } from '../lexicon.ts';
import { eitherChance } from '../ngrams.ts';
import { openSlots, type Slot, triedKeys } from '../position.ts';

/** What each hidden tile adds to the odds that a word is not in the dictionary: as much as one rare word. */
export const UNKNOWN_WEIGHT = tierWeight(8);

type Odds = Readonly<Record<string, number>>;
// Classic rules hide punctuation. These are the odds of each mark beside those of a letter in the same place.
const AFTER_LAST_WORD: Odds = { '.': 0.2, '!': 0.05, '?': 0.05 };
const AFTER_WORD: Odds = { ',': 0.03, ';': 0.002, ':': 0.002, '.': 0.002 };
/** The chance of an apostrophe or a hyphen in a gap with known parts around it. */
const JOINED = 0.8;

/** For each key, the chance that a call would hit. */
export type Chances = ReadonlyMap<string, number>;

/** The keys that no hidden tile can hold. A toss-up turns tiles one by one, and so rules nothing out. */
export function ruledOut({ letters }: Lexicon, view: WheelView, alphabet: readonly string[]): Set<string> {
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

export function canCall(view: WheelView, text: string): boolean {
  return moveRefusal(view, { type: 'call', text }) === undefined;
}
