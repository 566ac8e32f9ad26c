import { boardText } from '../core/letters/tiles.ts';
import { wordsNamedBy } from './guessed-text.ts';
import { createLexicon, type Fit, type Lexicon, type LexiconSetup } from './lexicon.ts';
import { List } from './list.ts';
import { openSlots, type Position, type Slot, triedIn } from './position.ts';
import { rank, type Suggestion } from './ranking.ts';

export interface SlotAdvice {
  readonly pattern: string;
  /** The words that fit, commonest first. */
  readonly words: readonly string[];
}

export interface Advice extends Suggestion {
  /** One for each unfinished word of the board. */
  readonly slots: readonly SlotAdvice[];
}

export function advise(lexicon: Lexicon, position: Position): Advice {
  return adviseOnSlots(lexicon, position, openSlots(position.tiles));
}

/** Advice for one question. A list without a dictionary is read as `Solver` reads it: whole phrases first. */
export function adviseOnList(setup: LexiconSetup, position: Position): Advice {
  if (setup.dictionary) return advise(createLexicon(setup), position);
  const list = new List(setup.answers ?? [], setup.options);
  const { lexicon, slots } = list.read(position.tiles, triedIn(position, list.letters));
  return adviseOnSlots(lexicon, position, slots);
}

function adviseOnSlots(lexicon: Lexicon, position: Position, open: readonly Slot[]): Advice {
  const tried = triedIn(position, lexicon.letters);
  const fits = fitsOf(lexicon, position, open);
  const slots = fits.map(({ slot, index, words }) => ({
    pattern: boardText(slot.tiles),
    words: words.map((word) => index.words[word] as string),
  }));
  return { ...rank(lexicon, fits, tried, Math.max(position.mistakesLeft, 0)), slots };
}

/** What fits each unfinished word of the board. */
export function fitsOf(
  lexicon: Lexicon,
  position: Position,
  slots: readonly Slot[] = openSlots(position.tiles),
): Fit[] {
  const { tiles, wrongWords } = position;
  const tried = triedIn(position, lexicon.letters);
  const fits = slots.map((slot) => lexicon.fit(slot, tried));
  // While several words are open, a wrong guess does not say which of them was wrong.
  if (fits.length > 1) return fits;
  return fits.map((fit) => {
    const wrong = new Set(wrongWords.flatMap((guess) => wordsNamedBy(guess, tiles, fit, lexicon.letters)));
    return { ...fit, words: fit.words.filter((word) => !wrong.has(word)) };
  });
}
