import { spentKeys } from '../../engine/wheel/view.ts';
import { centred, clipped, widthOf, wrapped } from '../../text/layout.ts';
import { describeStep, hostRemark } from '../../text/wheel.ts';
import type { ColumnsProps } from '../components/columns.tsx';
import { FRAME_ROWS } from '../components/frame.tsx';
import { type BoardTile, drawBoard, leastBoardRows, squeezeBoard } from '../draw/board.ts';
import { drawNotes } from '../draw/footer.ts';
import { drawRanking, drawScoreCards, drawScoreLines, TURN_MARK } from '../draw/scores.ts';
import { paint } from '../draw/theme.ts';
import { drawWheel, drawWheelStrip, WHEEL_SIZE } from '../draw/wheel.ts';
import type { Note } from '../screen.ts';
import type { WheelViewProps } from './wheel-view.tsx';

type Block = readonly string[] | ColumnsProps;

interface Layout {
  readonly blocks: readonly Block[];
  readonly notes: readonly string[];
  readonly spareRows: number;
}

const ROOMY_WIDTH = 72;
const MAX_EVENTS_WIDTH = 48;
const CARD_WIDTH = 12;
const STRIP_ROWS = 2;
const NOTE_ROWS = 2;

export function layOut(props: WheelViewProps, height: number): Layout {
  const rows = height - FRAME_ROWS;
  if (props.scene.view.phase === 'over') return finalLayout(props, rows);
  return (props.size.width >= ROOMY_WIDTH && roomyLayout(props, rows)) || compactLayout(props, rows);
}

function roomyLayout(props: WheelViewProps, rows: number): Layout | undefined {
  const { session, scene, text, size } = props;
  const { width } = size;
  const cards = drawScoreCards(session.seats, scene.view, text, width);
  const room = rows - WHEEL_SIZE.height - cards.length - NOTE_ROWS;
  const board = drawBoard(boardTiles(props), { width, height: room });
  if (!board) return undefined;

  const leftWidth = WHEEL_SIZE.width + 2;
  const eventsWidth = Math.min(width - leftWidth, MAX_EVENTS_WIDTH);
  const called = calledLines(props, eventsWidth, 2);
  const events = drawNotes(latestEvents(props, 5), eventsWidth, WHEEL_SIZE.height - 1 - called.length);
  const left = drawWheel(session.wedges, scene.position, text);
  const middle = { left, right: ['', ...called, ...events], leftWidth, indent: (width - leftWidth - eventsWidth) >> 1 };
  const notes = drawNotes([remark(props), ...props.notes], width, NOTE_ROWS);
  return { blocks: [board, middle, cards], notes, spareRows: room - board.length };
}

function compactLayout(props: WheelViewProps, rows: number): Layout {
  const { session, scene, text, size } = props;
  const { width } = size;
  const tiles = boardTiles(props);
  const hasCards = rows >= 16 && tiles.length < 2 * width && width >= CARD_WIDTH * session.seats.length;
  const scores = hasCards
    ? drawScoreCards(session.seats, scene.view, text, width)
    : drawScoreLines(session.seats, scene.view, width);
  const status = [...scores, ...calledLines(props, width, 1)];
  const strip = drawWheelStrip(session.wedges, scene.position, text, width);
  const notes = [...latestEvents(props, 4), remark(props), ...props.notes];

  const room = rows - status.length - NOTE_ROWS;
  const board = drawBoard(tiles, { width, height: room - STRIP_ROWS });
  if (board) {
    const spare = room - STRIP_ROWS - board.length;
    const extraNoteRows = Math.min(2, Math.ceil(spare / 2));
    return {
      blocks: [board, strip, status],
      notes: drawNotes(notes, width, NOTE_ROWS + extraNoteRows),
      spareRows: spare - extraNoteRows,
    };
  }
  // A long board comes first. Then the rest gives way: the wheel, a line of notes, the calls, the others' scores.
  const tallest = Math.min(rows - 2, Math.max(room, leastBoardRows(tiles, width)));
  const longBoard = squeezeBoard(tiles, { width, height: tallest });
  const left = rows - longBoard.length;
  const noteRows = left >= status.length + NOTE_ROWS ? NOTE_ROWS : 1;
  const kept =
    left - noteRows >= scores.length
      ? status.slice(0, left - noteRows)
      : scores.filter((line) => line.includes(TURN_MARK));
  return {
    blocks: [longBoard, kept],
    // With no rows of its own, the wheel borrows those of the notes while it turns.
    notes: scene.isSpinning ? strip.slice(-noteRows) : drawNotes(notes, width, noteRows),
    spareRows: left - noteRows - kept.length,
  };
}

function finalLayout(props: WheelViewProps, rows: number): Layout {
  const { session, scene, text, size } = props;
  const { width } = size;
  const ranking = [
    paint.strong(centred(text.wheel.ranking, width).trimEnd()),
    ...drawRanking(session.seats, scene.view, width),
  ];
  const noteRows = rows > 16 ? 4 : NOTE_ROWS;
  const room = { width, height: rows - ranking.length - noteRows };
  const tiles = boardTiles(props);
  const board = drawBoard(tiles, { width, height: room.height - 1 }) ?? squeezeBoard(tiles, room);
  const notes = drawNotes([...latestEvents(props, 2), ...props.notes], width, noteRows);
  return { blocks: [board, ranking], notes, spareRows: room.height - board.length };
}

function boardTiles({ session, scene: { view, fresh } }: WheelViewProps): BoardTile[] {
  const isUncovered = !view.tiles.includes(null);
  return view.tiles.map((tile, i) => ({
    text: tile && session.letters.upper(tile),
    look: isUncovered ? 'won' : fresh.includes(i) ? 'fresh' : undefined,
  }));
}

function calledLines({ session, scene: { view }, text }: WheelViewProps, width: number, height: number): string[] {
  const keys = spentKeys(view).map(session.letters.upper).sort();
  const title = `${text.wheel.called} `;
  const room = width - widthOf(title);
  const spaced = wrapped(keys.join(' ') || '–', room);
  const lines = spaced.length <= height ? spaced : wrapped(keys.join(''), room);
  return Array.from({ length: height }, (_, i) => {
    const line = i < height - 1 ? (lines[i] ?? '') : clipped(lines.slice(i).join(''), room);
    return (i === 0 ? paint.quiet(title) : ' '.repeat(widthOf(title))) + line;
  });
}

/** The newest last, and only it at full strength. */
function latestEvents({ session, scene, text }: WheelViewProps, count: number): Note[] {
  const told = session.history.slice(Math.max(0, scene.told - 2 * count), scene.told);
  const sentences = told
    .map((step) => describeStep(step, session, text))
    .filter(Boolean)
    .slice(-count);
  if (sentences.length === 0) return [{ text: text.wheel.aboutRules[scene.view.rules], tone: 'quiet' }];
  return sentences.map((sentence, i) => ({ text: sentence, tone: i === sentences.length - 1 ? 'plain' : 'quiet' }));
}

function remark({ scene, text }: WheelViewProps): Note {
  return { text: hostRemark(scene.view, text), tone: 'accent' };
}
