import { ink, paper } from '../../theme/colour.ts';
import { PALETTE } from '../../theme/palette.ts';
import type { Point } from '../canvas.ts';
import { drawFace, type Mood } from './face.ts';
import { between, type Pen, partDone } from './pen.ts';

export interface Pose {
  readonly mood: Mood;
  /** Where the right paw is, from the middle of the head. The left one mirrors it. */
  readonly paw: Point;
  /** How much is drawn, from 0 to 1: the head, the body, each arm and each leg. */
  readonly drawn?: number;
}

const FUR = ink(0xe3a755, 'yellow');
const LIMB = ink(0xcb8a3c, 'yellow');
const CREAM = ink(0xfbe3b8, 'yellowBright');
const BOW = paper(0xe5484d, 'red');
const PARTS = 6;

/** A teddy bear whose head is at the pen's origin, and whose feet are nine units below it. */
export function drawBear(pen: Pen, { mood, paw, drawn = 1 }: Pose): void {
  const done = (part: number): number => partDone(drawn, part, PARTS);
  const limb = (from: Point, to: Point, share: number): void => {
    if (share > 0) pen.line(1.8, LIMB, from, between(from, to, share));
    if (share === 1 && pen.unit >= 1.4) pen.disc(...to, 0.5, CREAM);
  };
  for (const [i, side] of [-1, 1].entries()) {
    limb([side * 1.5, 6.4], [side * 2.3, 8.6], done(4 + i));
    limb([side * 2, 3.7], [side * paw[0], paw[1]], done(2 + i));
  }
  pen.oval(0, 2.5 + 2.5 * done(1), 2.6 * done(1), 2.7 * done(1), FUR);
  if (done(1) === 1) pen.oval(0, 5.4, 1.4, 1.5, CREAM);
  if (done(0) < 1) {
    pen.disc(0, -3 * (1 - done(0)), 3 * done(0), FUR);
    return;
  }
  for (const side of [-1, 1]) {
    pen.disc(side * 2.7, -2.6, 1.3, LIMB);
    if (pen.unit >= 1.4) pen.disc(side * 2.7, -2.6, 0.6, CREAM);
  }
  pen.oval(0, 0, 3.8, 3.15, FUR);
  pen.oval(0, 0.9, 1.8, 1.4, CREAM);
  if (done(1) === 1) pen.polygon(BOW, [-1.9, 2.4], [1.9, 4.1], [1.9, 2.4], [-1.9, 4.1]);
  if (done(1) === 1) pen.disc(0, 3.25, 0.5, BOW);
  drawFace(pen, mood, PALETTE.night);
}
