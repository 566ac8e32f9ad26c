import type { Canvas, Point } from '../art/canvas.ts';
import { drawNumerals, fitNumerals } from '../art/show/numerals.ts';
import type { Colour } from '../theme/colour.ts';
import type { Glyphs } from '../theme/glyphs.ts';
import { PALETTE } from '../theme/palette.ts';

/** How a racer's word stands: found, lost, or the lives that are left. */
export type Badge = 'tick' | 'cross' | number;

export const LARGE_BADGE_WIDTH = 13;

const HEART = ['##.##', '#####', '#####', '.###.', '..#..'];

export function badgeText(badge: Badge, glyphs: Glyphs): string {
  return typeof badge === 'number' ? `${glyphs.heart}${badge}` : glyphs[badge];
}

/** A badge that can be read across a classroom, around a middle in pixels. */
export function drawBadge(canvas: Canvas, badge: Badge, [x, y]: Point, colour: Colour): void {
  const stroke = (from: Point, to: Point): void =>
    canvas.line([x + from[0], y + from[1]], [x + to[0], y + to[1]], 1.6, colour);
  if (badge === 'tick') {
    stroke([-3.5, 0.5], [-1.5, 2.5]);
    stroke([-1.5, 2.5], [3.5, -2.5]);
  } else if (badge === 'cross') {
    stroke([-2.5, -2.5], [2.5, 2.5]);
    stroke([-2.5, 2.5], [2.5, -2.5]);
  } else {
    const [left, top] = [x - (badge > 9 ? 6 : 5), y - 2];
    canvas.rect(left, top, 5, 5, (px, py) => (HEART[py - top]?.[px - left] === '#' ? PALETTE.red : undefined));
    const size = fitNumerals(1, 3, 3, false);
    if (size) drawNumerals(canvas, badge, size, [left + 6, top], colour);
  }
}
