import type { Tile } from '../../core/letters/tiles.ts';
import { type BoardPlan, planBoard } from '../art/board-plan.ts';
import { HEADROOM } from '../art/wheel.ts';
import type { Size } from '../hooks.ts';
import { leastCardRows } from './score-cards.tsx';

interface Contents {
  readonly tiles: readonly Tile[];
  readonly alphabet: readonly string[];
  readonly bannerWidth: number;
  readonly seats: number;
}

export interface PuzzleLayout {
  readonly boardRows: number;
  /** For the board as a line of text. None when the board itself is no more than that. */
  readonly lineRows: number;
  /** Tiles of a single row stand without a frame behind them. */
  readonly isFramed: boolean;
  readonly banner: 'own-row' | 'beside-line' | 'none';
}

interface PanelLayout extends Size {
  readonly cardRows: number;
  readonly letterRows: number;
  readonly noteRows: number;
}

export interface Layout {
  readonly puzzle: PuzzleLayout;
  /** The room of the wheel, or of what stands in its place. It may have no rows. */
  readonly prop: Size;
  readonly panel: PanelLayout;
  readonly isSideBySide: boolean;
  readonly gap: number;
}

export const GRID_LINES = 3;
const SIDE_BY_SIDE = { width: 70, leastRows: 9, share: 0.5, mostShare: 0.56 } as const;
const WHOLE_WHEEL_ROWS = 14;
export const LEAST_DOME_ROWS = 7;
const WIDEST_PANEL = 170;

type Planner = (height: number) => BoardPlan;

/** Shares a window between the board, the wheel and the panel of cards, letters, notes and prompt. */
export function layOut(contents: Contents, room: Size, isAscii: boolean): Layout {
  const { tiles, alphabet } = contents;
  const board = { width: room.width, alphabet };
  const plan: Planner = (height) => planBoard(tiles, { ...board, height, gridLines: GRID_LINES }, isAscii);
  const line = (height: number): BoardPlan => planBoard(tiles, { ...board, height, isText: true }, isAscii);
  const shortest = line(1).isCut ? line(Math.ceil((2 * tiles.length) / room.width)) : line(1);
  return sideBySide(contents, room, plan, shortest) ?? stacked(contents, room, plan, shortest);
}

const isText = ({ size }: BoardPlan): boolean => size.width < 3;

function sideBySide(contents: Contents, { width, height }: Size, plan: Planner, line: BoardPlan): Layout | undefined {
  // A cell is twice as high as it is wide, so this is a window that stands upright.
  if (width < SIDE_BY_SIDE.width || 2 * height > 1.2 * width) return undefined;
  const isTight = height < 30 && line.height === 1 && line.width + contents.bannerWidth + 3 <= width;
  const free = height - line.height - (isTight ? 0 : 1);
  const roomy = free - Math.max(SIDE_BY_SIDE.leastRows, Math.round(SIDE_BY_SIDE.share * height));
  const most = free - SIDE_BY_SIDE.leastRows;
  // Block letters, or else a frame, come before a large wheel, but they take no more than they need.
  const hasBlocks = plan(most).size.face !== undefined;
  const board = smallestBoard(plan, roomy, most, ({ size }) => (hasBlocks ? size.face !== undefined : size.rows > 1));
  if (isText(board) || board.height > free - SIDE_BY_SIDE.leastRows) return undefined;

  const spare = free - board.height;
  // A row is kept clear under the board, unless it would cost the wheel its roundness or the cards their digits.
  const margin = spare > SIDE_BY_SIDE.leastRows && spare !== WHOLE_WHEEL_ROWS && spare < 18 ? 1 : 0;
  const rows = Math.min(spare - margin, Math.round(SIDE_BY_SIDE.mostShare * height));
  const across = rows >= WHOLE_WHEEL_ROWS ? 2 * rows - HEADROOM : 4 * rows - 2 * HEADROOM;
  const diameter = 2 * Math.floor(Math.min(across, 0.37 * width) / 2);
  const gap = Math.max(1, Math.floor((width - 70) / 20));
  const banner = isTight ? 'beside-line' : 'own-row';
  return {
    puzzle: { boardRows: board.height, lineRows: line.height, isFramed: board.size.rows > 1, banner },
    prop: { width: diameter, height: Math.min(rows, (diameter + HEADROOM) / 2) },
    panel: panelIn(Math.min(WIDEST_PANEL, width - diameter - gap), rows),
    isSideBySide: true,
    gap,
  };
}

/** The first board from `least` to `most` rows that is as wanted, or else that of `least`. */
function smallestBoard(plan: Planner, least: number, most: number, isWanted: (board: BoardPlan) => boolean): BoardPlan {
  for (let height = least; height <= most; height++) {
    const board = plan(height);
    if (isWanted(board)) return board;
  }
  return plan(least);
}

function panelIn(width: number, height: number): PanelLayout {
  const noteRows = Math.max(2, Math.min(4, Math.floor(height / 6)));
  const letterRows = height >= 26 ? 7 : height >= 17 ? 3 : 1;
  const gaps = height >= 15 ? 3 : height >= 12 ? 1 : 0;
  return { width, height, noteRows, letterRows, cardRows: Math.min(14, height - noteRows - letterRows - gaps - 1) };
}

/** One thing under another. Each takes its rows in the order of its importance, while any are left. */
function stacked(contents: Contents, { width, height }: Size, plan: Planner, line: BoardPlan): Layout {
  // The prompt, one line of notes and one of cards are never given up.
  let left = height - 3;
  const take = (rows: number): number => {
    if (rows > left || rows < 0) return 0;
    left -= rows;
    return rows;
  };
  const textRows = take(Math.min(left, line.height));
  let cardRows = 1 + take(leastCardRows(contents.seats, width) - 1);
  let noteRows = 1 + take(1);
  const letterRows = take(1);
  let propRows = take(1);

  const grand = smallestBoard(plan, Math.round(0.6 * left), left, ({ size }) => size.rows > 1);
  const hasTiles = !isText(grand) && grand.height <= left;
  const plain = hasTiles ? undefined : plan(textRows + Math.min(left, 2));
  const boardRows = plain ? textRows + take(plain.height - textRows) : take(grand.height);
  const hasBanner = take(1) > 0;
  if (propRows > 0) propRows += take(1);
  cardRows += take((contents.seats > 3 && width < 71 ? 4 : 3) - cardRows);
  cardRows += take(2);
  if (propRows > 0) propRows += left + propRows >= LEAST_DOME_ROWS ? take(Math.min(left, 14)) : 0;
  noteRows += take(1);

  const diameter =
    2 * Math.floor(Math.min(width, propRows >= WHOLE_WHEEL_ROWS ? 2 * propRows - HEADROOM : 4 * propRows) / 2);
  const isFramed = hasTiles && grand.size.rows > 1;
  return {
    puzzle: { boardRows, lineRows: hasTiles ? textRows : 0, isFramed, banner: hasBanner ? 'own-row' : 'none' },
    prop: { width: propRows >= LEAST_DOME_ROWS ? diameter : width, height: propRows },
    panel: { width, height: cardRows + letterRows + noteRows + 1, cardRows, letterRows, noteRows },
    isSideBySide: false,
    gap: 0,
  };
}
