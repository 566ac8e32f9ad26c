import type { Tile } from '../../core/letters/tiles.ts';
import { type BoardPlan, planBoard } from '../art/board-plan.ts';
import type { BoardTile } from '../components/board.tsx';
import { fitKeyboard, type KeyRows } from '../components/keyboard.tsx';
import { BIG_COUNTER_ROWS } from '../components/mistake-counter.tsx';
import { fitScene } from '../components/scene.tsx';
import type { Size } from '../hooks.ts';
import type { ThemeOptions } from '../theme/theme.ts';

interface Contents {
  readonly tiles: readonly Tile[];
  readonly alphabet: readonly string[];
  readonly keys: KeyRows;
}

/** What stands under the board. */
interface Middle {
  readonly scene: Size | undefined;
  /** The counter, the keyboard and the misses, or the verdict. */
  readonly panel: Size;
  readonly counterRows: number;
  readonly keyboard: Size | undefined;
  /** `beside` and `stacked` keep the counter in the panel. Under `strip`, it has the window's whole width. */
  readonly arrangement: 'beside' | 'stacked' | 'strip';
  readonly gap: number;
}

interface HangmanLayout extends Middle {
  readonly boardRows: number;
  /** For the board as a line of text. None when the tiles are no more than that. */
  readonly lineRows: number;
}

/** The rows under the board for a scene in pixels, for the smallest scene, and for the counter alone. */
const MIDDLE_ROWS = { full: 9, small: 5, counter: 1 } as const;
const WIDE_FROM = 56;
const STACKED_FROM_ROWS = 16;

/** What the layout depends on. Finding a letter of the alphabet changes none of it, and so nothing moves. */
export function contentsOf(tiles: readonly BoardTile[], keys: KeyRows): Contents {
  const alphabet = keys.flat().map(({ label }) => label);
  return {
    tiles: tiles.map(({ text }) => (text !== null && alphabet.includes(text) ? null : text)),
    alphabet,
    keys: keys.map((row) => row.map(({ label, text }) => ({ label, text }))),
  };
}

/** Shares out the room above the notes. The word matters more than what stands around it. */
export function layOut(contents: Contents, room: Size, theme: ThemeOptions): HangmanLayout {
  const { board, lineRows } = chooseBoard(contents, room, theme.isAscii);
  const left = room.height - board.height - lineRows;
  const breathing = left > 10 ? Math.min(7, Math.floor((left - 8) / 3)) : 0;
  const middle = arrange(contents.keys, { width: room.width, height: left - breathing }, theme);
  return { ...middle, boardRows: board.height, lineRows };
}

function chooseBoard(contents: Contents, room: Size, isAscii: boolean): { board: BoardPlan; lineRows: number } {
  const { tiles, alphabet } = contents;
  const { width, height } = room;
  const within = (rows: number): BoardPlan => planBoard(tiles, { width, height: rows, alphabet }, isAscii);
  const lineRows = planBoard(tiles, { width, height, alphabet, isText: true }, isAscii).height;
  const most = height - lineRows - MIDDLE_ROWS.full;
  const share = Math.round(height * (tiles.includes(' ') ? 0.5 : 0.37));
  const modest = within(Math.min(share, most));
  if (modest.size.face) return { board: modest, lineRows };
  // Block letters are worth more than the board's usual share, and tall tiles more than a large scene.
  const grand = within(most);
  if (grand.size.face) return { board: grand, lineRows };
  const tall = modest.size.rows > 1 ? modest : within(height - lineRows - MIDDLE_ROWS.small);
  if (tall.size.rows > 1) return { board: tall, lineRows };

  const flat = (rows: number): BoardPlan => {
    const board = within(rows);
    return board.size.rows > 1 ? flat(board.height - 1) : board;
  };
  const board = flat(height - MIDDLE_ROWS.small);
  const isCramped = board.isCut || board.size.gap === 0 || height <= MIDDLE_ROWS.small;
  return { board: isCramped ? flat(height - MIDDLE_ROWS.counter) : board, lineRows: 0 };
}

function arrange(keys: KeyRows, room: Size, theme: ThemeOptions): Middle {
  const { width, height } = room;
  const isWide = width >= WIDE_FROM;
  if (!isWide && height >= STACKED_FROM_ROWS) {
    const scene = fitScene({ width, height: height - 7 }, theme);
    const panel = { width, height: Math.min(10, height - 1 - (scene?.height ?? 0)) };
    const keyboard = fitKeyboard(keys, { width, height: panel.height - 3 }, theme);
    return { arrangement: 'stacked', scene, panel, keyboard, counterRows: 2, gap: 1 };
  }
  if (!isWide || height <= MIDDLE_ROWS.small) {
    const below = { width, height: height - 1 };
    const scene = fitScene({ ...below, width: width - 24 }, theme);
    const panel = {
      width: Math.min(48, width - (scene ? scene.width + 2 : 0)),
      height: below.height <= 5 ? Math.min(4, below.height) : Math.min(9, below.height),
    };
    const keyboard = fitKeyboard(keys, { ...panel, height: panel.height - 1 }, theme);
    return { arrangement: 'strip', scene, panel, keyboard, counterRows: 1, gap: 2 };
  }
  const gap = Math.max(2, Math.floor(width / 26));
  const counterRows = height >= 18 && width >= 130 ? BIG_COUNTER_ROWS : 2;
  // Twelve keycaps, as in Russian, may take more than the usual share while the scene keeps its least width.
  const keyWidth = Math.max(Math.round(width * 0.56), Math.min(47, width - 31));
  const keyRoom = { width: keyWidth, height: height - counterRows - (counterRows > 2 ? 4 : height > 10 ? 3 : 1) };
  const keyboard = fitKeyboard(keys, keyRoom, theme);
  const panelWidth = Math.max(keyboard?.width ?? 0, Math.min(64, Math.round(width * (width < 130 ? 0.5 : 0.47))));
  const scene = fitScene({ width: width - panelWidth - gap, height }, theme);
  const panel = { width: panelWidth, height: Math.max(scene?.height ?? 0, Math.min(height, keyRoom.height + 8)) };
  return { arrangement: 'beside', scene, panel, keyboard, counterRows, gap };
}
