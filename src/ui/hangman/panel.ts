import { guessLabel, verdict } from '../../text/hangman.ts';
import { clipped, widthOf, wrapped } from '../../text/layout.ts';
import type { ColumnsProps } from '../components/columns.tsx';
import { drawArt } from '../draw/drawing.ts';
import { drawKeyboard } from '../draw/keyboard.ts';
import { paint } from '../draw/theme.ts';
import type { HangmanViewProps } from './hangman-view.tsx';

const ROOMY = { artWidth: 19, panelWidth: 56 } as const;
const COMPACT = { artWidth: 9, panelWidth: 38 } as const;
const MOST_DOTS = 12;

export function roomyPanel(props: HangmanViewProps): ColumnsProps {
  const { view } = props.session;
  const indent = (props.size.width - ROOMY.panelWidth) >> 1;
  const width = props.size.width - indent - ROOMY.artWidth;
  const [missed = '', moreMissed = ''] = missedLines(props, width, 2);
  const right = ['', counterLine(props, width), missed, moreMissed, ...keyboardOrVerdict(props, width, false)];
  return { left: drawArt(props.art, 'large', view.mistakes, view.limit), right, indent, leftWidth: ROOMY.artWidth };
}

/** Without a row of their own, the misses take the place of the dots. */
export function compactPanel(props: HangmanViewProps, hasMissesRow: boolean): ColumnsProps {
  const { view } = props.session;
  const indent = (props.size.width - COMPACT.panelWidth) >> 1;
  const width = props.size.width - indent - COMPACT.artWidth;
  const status = hasMissesRow ? counterLine(props, width) : statusLine(props, width);
  const right = [status, ...keyboardOrVerdict(props, width, true)];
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

/** The counter and the misses on one line. */
export function statusLine(props: HangmanViewProps, width: number): string {
  const counter = counterLine(props, 0);
  const [misses] = missedLines(props, width - widthOf(counter) - 1, 1);
  return misses ? `${counter} ${misses}` : counterLine(props, width);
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
export function missedLines(
  { session: { view, letters }, text }: HangmanViewProps,
  width: number,
  height: number,
): string[] {
  const misses = view.turns.filter((turn) => turn.outcome === 'miss');
  if (misses.length === 0) return [];
  const labels = (type: 'letter' | 'word'): string[] =>
    misses.filter((turn) => turn.type === type).map((turn) => guessLabel(turn, letters));
  const title = width < 24 ? '✗ ' : `${text.hangman.missed}  `;
  const room = width - widthOf(title);
  const parts = [labels('letter').join(' '), labels('word').join(', ')].filter(Boolean);
  const lines = height > 1 ? wrapped(parts.join(' · '), room) : [parts.join(' · ')];
  const fitted = [...lines.slice(0, height - 1), lines.slice(height - 1).join(' ')].filter(Boolean);
  return fitted.map(
    (line, i) => (i === 0 ? paint.quiet(title) : ' '.repeat(widthOf(title))) + paint.bad(clipped(line, room)),
  );
}
