import { clipped, widthOf, wrapped } from '../../text/layout.ts';
import type { Note } from '../screen.ts';
import { paint } from './theme.ts';

export type KeyHint = readonly [key: string, action: string];

const CURSOR = '▌';

/** Notes in exactly `height` lines, at the bottom. When they do not all fit, the later ones win. */
export function drawNotes(notes: readonly (Note | undefined)[], width: number, height: number): string[] {
  let lines: string[] = [];
  for (const note of notes.toReversed()) {
    const own = wrapped(note?.text ?? '', width);
    const room = height - lines.length;
    if (!note) continue;
    if (own.length > room && lines.length > 0) break;
    const fitted = own.length > room ? [...own.slice(0, room - 1), clipped(own.slice(room - 1).join(' '), width)] : own;
    lines = [...fitted.map(paint[note.tone]), ...lines];
  }
  return [...Array<string>(Math.max(0, height - lines.length)).fill(''), ...lines];
}

/** A label and what is typed after it, on two lines if the label leaves no room. A long draft shows its end. */
export function drawPrompt(label: string, draft: string, width: number): string[] {
  const field = (room: number): string =>
    `${paint.accent('›')} ${clipped(draft, room - 3, 'end')}${paint.accent(CURSOR)}`;
  const room = width - widthOf(label) - 1;
  if (label === '') return [field(width)];
  return room >= 5 ? [`${paint.strong(label)} ${field(room)}`] : [paint.strong(clipped(label, width)), field(width)];
}

/** As many hints as fit. The last, which is the way out, always stays. */
export function drawKeyHints(hints: readonly KeyHint[], width: number): string {
  const sizeOf = (gap: string): number => widthOf(hints.map((hint) => hint.join(' ')).join(gap));
  const gap = [' · ', '  '].find((candidate) => sizeOf(candidate) <= width);
  if (!gap && hints.length > 1) return drawKeyHints(hints.toSpliced(-2, 1), width);
  return hints.map(([key, action]) => `${key} ${paint.quiet(action)}`).join(paint.quiet(gap ?? ''));
}
