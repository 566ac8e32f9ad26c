import { graphemes } from '../../engine/graphemes.ts';
import type { HangmanSession } from '../../session/hangman-session.ts';
import { wrapped } from '../../text/layout.ts';
import type { ColumnsProps } from '../components/columns.tsx';
import { FRAME_ROWS } from '../components/frame.tsx';
import { type BoardTile, drawBoard, leastBoardRows, squeezeBoard } from '../draw/board.ts';
import type { HangmanViewProps } from './hangman-view.tsx';
import { compactPanel, missedLines, roomyPanel, statusLine } from './panel.ts';

interface Layout {
  readonly isRoomy: boolean;
  readonly board: readonly string[];
  /** The drawing, with the counter and the keyboard beside it. */
  readonly panel: ColumnsProps | undefined;
  readonly below: readonly string[];
  readonly noteRows: number;
  readonly spareRows: number;
}

const ROOMY = { width: 58, noteRows: 3, blankRows: 4 } as const;
const NOTE_ROWS = 2;
const TILE_ROWS = 3;

/** The fullest layout that leaves room for the whole board: the word matters more than what stands around it. */
export function layOut(props: HangmanViewProps, height: number): Layout {
  const tiles = boardTiles(props.session);
  const rows = height - FRAME_ROWS;
  return roomyLayout(props, tiles, rows) ?? compactLayout(props, tiles, rows) ?? bareLayout(props, tiles, rows);
}

function roomyLayout(props: HangmanViewProps, tiles: readonly BoardTile[], rows: number): Layout | undefined {
  const { width } = props.size;
  if (width < ROOMY.width) return undefined;
  const panel = roomyPanel(props);
  const noteRows = Math.max(ROOMY.noteRows, noteRowsFor(props));
  const height = rows - heightOf(panel) - noteRows - ROOMY.blankRows;
  const board = height >= TILE_ROWS ? drawBoard(tiles, { width, height }) : undefined;
  // One of the blank rows is above the keys, and so not the frame's to spread.
  const spareRows = height - (board?.length ?? 0) + ROOMY.blankRows - 1;
  return board && { isRoomy: true, board, panel, below: [], noteRows, spareRows };
}

function compactLayout(props: HangmanViewProps, tiles: readonly BoardTile[], rows: number): Layout | undefined {
  const { width } = props.size;
  const noteRows = noteRowsFor(props);
  const room = { width, height: rows - heightOf(compactPanel(props, false)) - noteRows };
  const board = drawBoard(tiles, room);
  if (!board) return undefined;
  const hasMissesRow = board.length < room.height;
  const below = hasMissesRow ? [missedLines(props, width, 1)[0] ?? ''] : [];
  const parts = { board, panel: compactPanel(props, hasMissesRow), below, noteRows };
  return withSpare(parts, room.height - board.length - below.length);
}

function bareLayout(props: HangmanViewProps, tiles: readonly BoardTile[], rows: number): Layout {
  const { width } = props.size;
  const noteRows = Math.max(NOTE_ROWS, Math.min(noteRowsFor(props), rows - 1 - leastBoardRows(tiles, width)));
  const room = { width, height: rows - 1 - noteRows };
  const board = squeezeBoard(tiles, room);
  return withSpare(
    { board, panel: undefined, below: [statusLine(props, width)], noteRows },
    room.height - board.length,
  );
}

/** A long clue or notice takes the rows it needs, until the next key. */
function noteRowsFor({ notes, size }: HangmanViewProps): number {
  return Math.max(NOTE_ROWS, ...notes.map((note) => wrapped(note?.text ?? '', size.width).length));
}

/** Rows that are left over go half to the notes. */
function withSpare(parts: Omit<Layout, 'isRoomy' | 'spareRows'>, spare: number): Layout {
  const extraNoteRows = Math.min(2, spare >> 1);
  return { ...parts, isRoomy: false, noteRows: parts.noteRows + extraNoteRows, spareRows: spare - extraNoteRows };
}

function heightOf({ left, right }: ColumnsProps): number {
  return Math.max(left.length, right.length);
}

function boardTiles({ view, letters }: HangmanSession): BoardTile[] {
  const answer = graphemes(view.answer ?? '');
  const latest = view.turns.at(-1);
  return view.tiles.map((tile, i) => {
    if (tile === null) return answer[i] ? { text: letters.upper(answer[i]), look: 'unfound' } : { text: null };
    const isFresh = latest?.outcome === 'hit' && latest.text === letters.key(tile);
    return { text: letters.upper(tile), look: view.status === 'won' ? 'won' : isFresh ? 'fresh' : undefined };
  });
}
