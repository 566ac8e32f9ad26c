import { graphemes } from '../../engine/graphemes.ts';
import type { HangmanSession } from '../../session/hangman-session.ts';
import { guessLabel, verdict } from '../../text/hangman.ts';
import { clipped, widthOf, wrapped } from '../../text/layout.ts';
import type { ColumnsProps } from '../components/columns.tsx';
import { FRAME_ROWS } from '../components/frame.tsx';
import { type BoardTile, drawBoard, fitsSqueezed, squeezeBoard } from '../draw/board.ts';
import { drawArt } from '../draw/drawing.ts';
import { drawKeyboard } from '../draw/keyboard.ts';
import { paint } from '../draw/theme.ts';
import type { HangmanViewProps } from './hangman-view.tsx';

interface Layout {
  readonly isRoomy: boolean;
  readonly board: readonly string[];
  /** The drawing, with the counter and the keyboard beside it. */
  readonly panel: ColumnsProps | undefined;
  readonly below: readonly string[];
  readonly noteRows: number;
  readonly spareRows: number;
}

const ROOMY = { width: 58, artWidth: 19, panelWidth: 56, noteRows: 3, breathingRows: 4 } as const;
const COMPACT = { artWidth: 9, panelWidth: 38, noteRows: 2 } as const;
const MOST_DOTS = 12;

/** The fullest layout that leaves room for the whole board: the word matters more than what stands around it. */
export function layOut(props: HangmanViewProps, height: number): Layout {
  const { width } = props.size;
  const tiles = boardTiles(props.session);
  const rows = height - FRAME_ROWS;
  const heightOf = ({ left, right }: ColumnsProps): number => Math.max(left.length, right.length);

  if (width >= ROOMY.width) {
    const panel = roomyPanel(props);
    const room = rows - heightOf(panel) - ROOMY.noteRows - ROOMY.breathingRows;
    const board = room >= 3 && drawBoard(tiles, { width, height: room });
    // One of the breathing rows is the blank line above the keys.
    if (board)
      return {
        isRoomy: true,
        board,
        panel,
        below: [],
        noteRows: ROOMY.noteRows,
        spareRows: room - board.length + ROOMY.breathingRows - 1,
      };
  }

  const compact = (board: string[], room: number, panel: ColumnsProps | undefined, below: string[]): Layout => {
    const extraNoteRows = Math.min(2, Math.ceil((room - board.length) / 2));
    return {
      isRoomy: false,
      board,
      panel,
      below,
      noteRows: COMPACT.noteRows + extraNoteRows,
      spareRows: room - board.length - extraNoteRows,
    };
  };
  const panel = compactPanel(props);
  const room = { width, height: rows - heightOf(panel) - 1 - COMPACT.noteRows };
  // One long word has to be split somewhere; a phrase would rather have the panel's rows than split its words.
  const isOneLongWord = tiles.every(({ text }) => text !== ' ');
  const board = drawBoard(tiles, room) ?? (isOneLongWord && fitsSqueezed(tiles, room) && squeezeBoard(tiles, room));
  if (board) return compact(board, room.height, panel, [missedLines(props, width, 1)[0] ?? '']);

  const bare = { width, height: rows - 1 - COMPACT.noteRows };
  const counter = counterLine(props, 0);
  const status = `${counter}  ${missedLines(props, width - widthOf(counter) - 2, 1)[0] ?? ''}`;
  return compact(drawBoard(tiles, bare) ?? squeezeBoard(tiles, bare), bare.height, undefined, [status]);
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

function roomyPanel(props: HangmanViewProps): ColumnsProps {
  const { view } = props.session;
  const indent = (props.size.width - ROOMY.panelWidth) >> 1;
  const width = props.size.width - indent - ROOMY.artWidth;
  const [missed = '', moreMissed = ''] = missedLines(props, width, 2);
  const right = ['', counterLine(props, width), missed, moreMissed, ...keyboardOrVerdict(props, width, false)];
  return { left: drawArt(props.art, 'large', view.mistakes, view.limit), right, indent, leftWidth: ROOMY.artWidth };
}

function compactPanel(props: HangmanViewProps): ColumnsProps {
  const { view } = props.session;
  const indent = (props.size.width - COMPACT.panelWidth) >> 1;
  const width = props.size.width - indent - COMPACT.artWidth;
  const right = [counterLine(props, width), ...keyboardOrVerdict(props, width, true)];
  return { left: drawArt(props.art, 'small', view.mistakes, view.limit), right, indent, leftWidth: COMPACT.artWidth };
}

function keyboardOrVerdict(
  { session, text, dailyStreak }: HangmanViewProps,
  width: number,
  isTight: boolean,
): string[] {
  const { view, about, letters } = session;
  if (!session.isOver) {
    const keyboard = drawKeyboard(about.keyboard, view.turns, letters, isTight);
    return keyboard.every((row) => widthOf(row) <= width)
      ? keyboard
      : isTight
        ? []
        : drawKeyboard(about.keyboard, view.turns, letters, true);
  }
  const [mark, brush] = view.status === 'won' ? ['★', paint.good] : ['✗', paint.bad];
  const headline = wrapped(`${mark} ${verdict(session, text)}`, width).map((line) => paint.strong(brush(line)));
  return [...headline, ...(about.day ? wrapped(text.daily.streak(dailyStreak), width) : [])].slice(0, 3);
}

function counterLine({ session: { view }, text }: HangmanViewProps, width: number): string {
  const { mistakes, limit } = view;
  const counter = text.hangman.mistakes(mistakes, limit);
  const used = Math.min(mistakes, limit);
  const hasDots = limit <= MOST_DOTS && widthOf(counter) + 1 + 2 * limit <= width;
  const dots = hasDots ? ` ${paint.bad(' ●'.repeat(used))}${paint.quiet(' ○'.repeat(limit - used))}` : '';
  return paint.strong(counter) + dots;
}

/** The missed letters, then the wrong words. */
function missedLines({ session: { view, letters }, text }: HangmanViewProps, width: number, height: number): string[] {
  const misses = view.turns.filter((turn) => turn.outcome === 'miss');
  if (misses.length === 0) return [];
  const labels = (type: 'letter' | 'word'): string[] =>
    misses.filter((turn) => turn.type === type).map((turn) => guessLabel(turn, letters));
  const title = `${text.hangman.missed}  `;
  const room = width - widthOf(title);
  const parts = [labels('letter').join(' '), labels('word').join(', ')].filter(Boolean);
  const lines = height > 1 ? wrapped(parts.join(' · '), room) : [parts.join(' · ')];
  const fitted = [...lines.slice(0, height - 1), lines.slice(height - 1).join(' ')].filter(Boolean);
  return fitted.map(
    (line, i) => (i === 0 ? paint.quiet(title) : ' '.repeat(widthOf(title))) + paint.bad(clipped(line, room)),
  );
}
