import chalk from 'chalk';
import type { Wedge } from '../../engine/wheel/types.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { wedgeName } from '../../text/wheel.ts';
import { type Paint, paint, paintRuns } from './theme.ts';

export const WHEEL_SIZE = { width: 43, height: 7 } as const;

const POINTER = '▼';
const RADIUS_ROWS = WHEEL_SIZE.height - 1;
const MIDDLE = WHEEL_SIZE.width >> 1;
// The top half is drawn magnified, so that the wedges in sight are wide enough to read.
const WEDGE_ANGLE = Math.PI / 7;
const HUB_RADIUS = 0.22;
const LABEL_RADIUS = 0.74;
// Light colours, for black labels.
const COLOURS = [221, 117, 210, 114, 177, 80];
const SPECIAL_COLOURS = { bankrupt: 238, 'lose-turn': 252 } as const;
const HUB_COLOUR = 244;

function wedgeAt(wedges: readonly Wedge[], place: number): Wedge {
  return wedges.at(place % wedges.length) as Wedge;
}

const brushes = new Map<string, Paint>();

/** The same function for the same colours, so that neighbouring cells join into one run. */
function brush(front: number, back?: number): Paint {
  const name = `${front} ${back}`;
  const made = brushes.get(name) ?? (back === undefined ? chalk.ansi256(front) : chalk.ansi256(front).bgAnsi256(back));
  brushes.set(name, made);
  return made;
}

let latest: { readonly inputs: readonly unknown[]; readonly lines: string[] } | undefined;

/** The top of the wheel under its pointer. `position` is the index of the wedge there, with a fraction while it turns. */
export function drawWheel(wedges: readonly Wedge[], position: number, text: Catalogue): string[] {
  // A wheel at rest is not worked out again for each typed key.
  const inputs = [wedges, position, text, chalk.level];
  if (!latest?.inputs.every((input, i) => input === inputs[i]))
    latest = { inputs, lines: paintWheel(wedges, position, text) };
  return latest.lines;
}

function paintWheel(wedges: readonly Wedge[], position: number, text: Catalogue): string[] {
  const placeAt = (column: number, row: number): number | 'hub' | undefined => {
    const [x, y] = [(column - MIDDLE) / (MIDDLE + 0.5), 1 - row / RADIUS_ROWS];
    const radius = Math.hypot(x, y);
    if (radius > 1) return undefined;
    return radius < HUB_RADIUS ? 'hub' : Math.round(position + Math.atan2(x, y) / WEDGE_ANGLE);
  };
  const colourOf = (place: number | 'hub' | undefined): number | undefined => {
    if (typeof place !== 'number') return place && HUB_COLOUR;
    const wedge = wedgeAt(wedges, place);
    return typeof wedge === 'number' ? COLOURS.at(place % COLOURS.length) : SPECIAL_COLOURS[wedge];
  };
  const cellAt = (column: number, row: number): [string, Paint] => {
    if (chalk.level === 0) {
      const place = placeAt(column, row + 0.5);
      return [place === undefined ? ' ' : place === 'hub' ? '█' : place % 2 ? '░' : '▒', paint.plain];
    }
    // Two half blocks a cell make the curve twice as smooth.
    const [top, bottom] = [colourOf(placeAt(column, row + 0.25)), colourOf(placeAt(column, row + 0.75))];
    if (bottom === undefined) return [' ', paint.plain];
    return top === bottom ? [' ', brush(bottom, bottom)] : ['▄', brush(bottom, top)];
  };
  const cells = Array.from({ length: RADIUS_ROWS }, (_, row) =>
    Array.from({ length: WHEEL_SIZE.width }, (_, column) => cellAt(column, row)),
  );

  for (let place = Math.round(position) - 3; place <= Math.round(position) + 3; place++) {
    const angle = (place - position) * WEDGE_ANGLE;
    const wedge = wedgeAt(wedges, place);
    const lines = typeof wedge === 'number' ? [String(wedge)] : text.wheel.wedgesShort[wedge].split('\n');
    const top = Math.round((1 - LABEL_RADIUS * Math.cos(angle)) * RADIUS_ROWS - lines.length / 2);
    const ink = brush(wedge === 'bankrupt' ? 231 : 16, colourOf(place));
    lines.forEach((line, i) => {
      const label = chalk.level === 0 ? ` ${line} ` : line;
      const left = Math.round(MIDDLE + LABEL_RADIUS * MIDDLE * Math.sin(angle) - (label.length - 1) / 2);
      cells[top + i]?.splice(left, label.length, ...[...label].map((character): [string, Paint] => [character, ink]));
    });
  }
  return [pointerLine(MIDDLE), ...cells.map(paintRuns)];
}

/** The wheel's rim as a strip that slides under the pointer, for small windows. */
export function drawWheelStrip(wedges: readonly Wedge[], position: number, text: Catalogue, width: number): string[] {
  const here = Math.floor(position);
  const reach = Math.ceil(width / 8);
  const labels = Array.from(
    { length: 2 * reach + 1 },
    (_, i) => ` ${wedgeName(wedgeAt(wedges, here - reach + i), text)} `,
  );
  const centreOf = (i: number): number => labels.slice(0, i).join('').length + i + ((labels[i]?.length ?? 0) >> 1);
  const centre = Math.round(centreOf(reach) + (position - here) * (centreOf(reach + 1) - centreOf(reach)));
  const cells = labels.flatMap((label, i) => {
    const ink = here - reach + i === Math.round(position) ? chalk.bold.inverse : paint.plain;
    return [...[...label].map((character): [string, Paint] => [character, ink]), ['│', paint.accent] as const];
  });
  const left = centre - (width >> 1);
  return [pointerLine(width >> 1), paintRuns(cells.slice(left, left + width))];
}

function pointerLine(column: number): string {
  return ' '.repeat(column) + paint.bad(POINTER);
}
