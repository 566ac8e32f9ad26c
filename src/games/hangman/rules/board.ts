import type { Entry, Viewer } from '../../../core/game.ts';
import {
  isSameSpelling,
  type LetterOptions,
  type Letters,
  letterOptionsOf,
  lettersFor,
} from '../../../core/letters/letters.ts';
import { countHidden, directionOf, isLetter, type Tile } from '../../../core/letters/tiles.ts';
import type { Guess, HangmanMove, HangmanState, HangmanView, Turn } from './types.ts';

export function openingTiles(answer: string, letters: Letters): Tile[] {
  return letters.tiles(answer).map((tile) => (letters.isLetter(tile) ? null : tile));
}

/** The board that an answer shows after a guess. A letter guess holds its key. */
export function tilesAfter(
  tiles: readonly Tile[],
  answer: string,
  guess: Guess,
  letters: Letters,
  alternatives: readonly string[] = [],
): readonly Tile[] {
  if (guess.type === 'word')
    return [answer, ...alternatives].some((right) => letters.spells(guess.text, right)) ? letters.tiles(answer) : tiles;
  return letters.tiles(answer).map((tile, i) => tiles[i] ?? (letters.keys(tile).includes(guess.text) ? tile : null));
}

/** How many of a board's letters are shown and answer to a key. */
export function countShown(tiles: readonly Tile[], key: string, letters: Letters): number {
  return tiles.filter((tile) => tile !== null && letters.isLetter(tile) && letters.keys(tile).includes(key)).length;
}

/** For a board whose hidden tiles are all letters. */
export function countLetters(tiles: readonly Tile[]): number {
  return tiles.filter((tile) => tile === null || isLetter(tile)).length;
}

export function isRepeat(turns: readonly Turn[], guess: Guess, options: LetterOptions): boolean {
  const letters = lettersFor(options);
  return turns.some(
    ({ type, text }) =>
      type === guess.type &&
      (type === 'letter' ? text === letters.key(guess.text) : isSameSpelling(guess.text, text, letters)),
  );
}

/** The distinct letters, or words, that were guessed and are not the answer's. */
export function missed(turns: readonly Turn[], type: Guess['type']): string[] {
  return turns.filter((turn) => turn.type === type && turn.outcome === 'miss').map((turn) => turn.text);
}

/** Built field by field, so that the answer cannot reach a player early. */
export function view(state: HangmanState, viewer: Viewer = 0): HangmanView {
  const { setup, tiles, turns, usedClue, hintsUsed, hint } = state;
  const { limit, keyboard, isEvil = false } = setup;
  const missing = countHidden(tiles);
  const mistakes = turns.filter((turn) => turn.outcome !== 'hit').length;
  const status = missing === 0 ? 'won' : mistakes > limit ? 'lost' : 'playing';
  const isOver = status !== 'playing';
  const { answer, clue, category, alternatives } = state.entries[0] as Entry;
  const help: HangmanMove['type'][] = isEvil || usedClue || clue === '' ? ['hint'] : ['clue', 'hint'];
  return {
    ...letterOptionsOf(setup),
    status,
    tiles,
    missing,
    mistakes,
    limit,
    lives: limit + 1 - mistakes,
    turns,
    keyboard,
    scripts: state.scripts,
    direction: directionOf(answer),
    isEvil,
    ...(setup.isGentle && { isGentle: true }),
    category: isOver || setup.entries.every((entry) => entry.category === category) ? category : '',
    clue: isOver || usedClue ? clue : '',
    usedClue,
    hintsUsed,
    hint,
    answer: isOver ? answer : null,
    ...(setup.entries.some((entry) => entry.alternatives) && { hasAlternatives: true }),
    ...(isOver && alternatives && { alternatives }),
    moves: isOver || viewer !== 0 ? [] : ['letter', 'word', ...help],
  };
}

/** What asking for help gives next: the clue comes before a hint. */
export function nextHelp({ moves }: HangmanView): 'clue' | 'hint' | undefined {
  return (['clue', 'hint'] as const).find((help) => moves.includes(help));
}

/** Whether the next mistake loses. */
export function isLastLife({ status, lives }: HangmanView): boolean {
  return status === 'playing' && lives === 1;
}

/** The entry of a game that is over. */
export function entryOf({ answer, clue, category, alternatives }: HangmanView): Entry {
  return { answer: answer ?? '', clue, category, ...(alternatives && { alternatives }) };
}

/** The clue and each hint, which count against a par as mistakes do. */
export function helpsTaken({ usedClue, hintsUsed }: HangmanView): number {
  return Number(usedClue) + hintsUsed;
}
