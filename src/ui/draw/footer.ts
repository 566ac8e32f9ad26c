import { clipped, widthOf, wrapped } from '../../text/layout.ts';
import type { Note } from '../screen.ts';
import { paint } from './theme.ts';

export type KeyHint = readonly [key: string, action: string];

const CURSOR = '▌';

/** Notes in exactly `height` lines, at the bottom. When they do not all fit, the later ones win. */
export function drawNotes(notes: readonly (Note | undefined)[], width: number, height: number): string[] {
  let lines: string[] = [];
  for (const note of notes.toReversed()) {
    if (!note) continue;
    const own = wrapped(note.text, width);
    const room = height - lines.length;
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

/** As many hints as fit. The last, which is the way out, loses its label first but always stays. */
export function drawKeyHints(hints: readonly KeyHint[], width: number): string {
  const [lastKey = ''] = hints.at(-1) ?? [];
  const terse = hints.with(-1, [lastKey, '']);
  const draw = (shown: readonly KeyHint[], gap: string): string =>
    shown.map(([key, action]) => (action ? `${key} ${paint.quiet(action)}` : key)).join(paint.quiet(gap));
  const line = [draw(hints, ' · '), draw(hints, '  '), draw(terse, '  ')].find((choice) => widthOf(choice) <= width);
  return line ?? (hints.length > 1 ? drawKeyHints(hints.toSpliced(-2, 1), width) : lastKey);
}
