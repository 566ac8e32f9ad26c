import { lettersFor } from '../../core/letters/letters.ts';
import { countHidden } from '../../core/letters/tiles.ts';
import type { Solving } from '../../games/hangman/rules/typed-guess.ts';
import type { HangmanView } from '../../games/hangman/rules/types.ts';
import { freshPlaces, keyStatesOf } from '../../games/hangman/word-presenter.ts';
import type { SceneName } from '../art/scenes.ts';
import type { BoardTile } from '../components/board.tsx';
import type { KeyRows } from '../components/keyboard.tsx';
import { PALETTE } from '../theme/colour.ts';
import type { Theme } from '../theme/theme.ts';

/** The tiles in capitals, with the answer filled in after a loss. */
export function boardTilesOf(view: HangmanView, solving?: Solving): BoardTile[] {
  const letters = lettersFor(view);
  const answer = letters.tiles(view.answer ?? '');
  const fresh = freshPlaces(view);
  // A child is given the missing letters in gold, and not in red.
  const unfound = view.isGentle ? 'fresh' : 'unfound';
  return view.tiles.map((tile, i): BoardTile => {
    const typed = tile === null && solving?.tiles[i];
    if (typed || solving?.cursor === i) return { text: typed ? letters.upper(typed) : null, look: 'typed' };
    if (tile === null) return answer[i] ? { text: letters.upper(answer[i]), look: unfound } : { text: null };
    if (!letters.isLetter(tile)) return { text: tile, look: 'mark' };
    return { text: letters.upper(tile), look: fresh.includes(i) ? 'fresh' : 'found' };
  });
}

export function keycapsOf(view: HangmanView): KeyRows {
  const { upper } = lettersFor(view);
  const states = keyStatesOf(view);
  return view.keyboard.map((row) => row.map((key) => ({ label: upper(key), text: key, state: states.get(key) })));
}

/** The garden grows with the letters that are found. Every other scene follows the mistakes. */
export function progressOf(view: HangmanView, scene: SceneName): number {
  if (scene !== 'garden') return view.mistakes / (view.limit + 1);
  const found = view.turns.reduce((sum, turn) => sum + turn.found, 0);
  return found / (found + countHidden(view.tiles));
}

/** Hits and misses as coloured squares, each with its mark, `width` columns to a square. */
export function squares(cells: readonly ('hit' | 'miss')[], { style, glyphs }: Theme, width: 2 | 3): string {
  const square = (cell: 'hit' | 'miss'): string => {
    const [mark, background] = cell === 'hit' ? [glyphs.tick, PALETTE.green] : [glyphs.cross, PALETTE.red];
    return style(`${mark} `.padStart(width), { colour: PALETTE.white, background, isBold: true });
  };
  return cells.map(square).join(width > 2 ? ' ' : '');
}
