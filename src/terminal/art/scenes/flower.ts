import { type Colour, ink, mix, paper } from '../../theme/colour.ts';
import { PALETTE } from '../../theme/palette.ts';
import type { Point } from '../canvas.ts';
import { drawFace, moodOf } from './face.ts';
import { bright, DAY, drawCloud, drawDaisy, drawMeadow, drawSky, drawSun, LEAF, type Sky } from './outdoors.ts';
import { type Painter, type Pen, partDone } from './pen.ts';

const OVERCAST: Sky = [paper(0x566078, 'blue'), paper(0xb3b9c4, 'blue')];
const WITHERED = ink(0x8c7340, 'yellow');
const CLAY = ink(0xc9643b, 'red');
const PETALS = 7;

/** The flower droops and drops its petals. A win brings it into full bloom. */
export const flower: Painter = (pen, story) => {
  const isWon = story.status === 'won';
  const wilt = isWon ? 0 : story.progress;
  drawSky(pen, DAY, OVERCAST, wilt);
  drawSun(pen, 4 - pen.reach, 3.5, 2.3);
  if (wilt > 0) drawCloud(pen, 4 - pen.reach - 6 * (1 - wilt), 5.5 - 2 * wilt, 0.8 + 0.7 * wilt);
  drawMeadow(pen, wilt);

  const stem = stemOf(wilt);
  const green = mix(LEAF, WITHERED, wilt);
  pen.line(1, green, ...stem);
  for (const side of [-1, 1]) {
    const tip = 12.6 + 3.6 * wilt;
    pen.polygon(
      green,
      [0, 15.2],
      [side * 2, tip - 0.4 - wilt],
      [side * 5.4, tip - 0.4],
      [side * 3.2, tip + 2 - 1.6 * wilt],
    );
  }
  pen.polygon(CLAY, [-3, 16], [3, 16], [2.2, 19.4], [-2.2, 19.4]);
  pen.box(-3.5, 15.8, 7, 1, mix(CLAY, PALETTE.white, 0.25));

  const head = pen.at(...(stem.at(-1) as Point));
  if (isWon) {
    for (let i = 0; i < 10; i++) drawPetal(head, (i + 0.5) / 10, 5.2, 1.7, { ...PALETTE.purple, isInk: false });
    for (const [i, x] of [-12, -8, 8, 12].entries()) drawDaisy(pen, x, 2 + (i % 2) * 2, bright(2 * i));
    drawButterfly(pen.at(pen.reach - 4.5, 5));
  }
  for (let i = 0; i < PETALS; i++) {
    const left = 1 - partDone(wilt, (i * 3) % PETALS, PETALS);
    const colour = mix(PALETTE.pink, WITHERED, 0.5 * wilt);
    if (left > 0) drawPetal(head, i / PETALS, 3 + 1.1 * left, 0.6 + 1.05 * left, colour);
    else pen.oval((i % 2 ? -1 : 1) * (5 + 1.2 * i), 18.6 + (i % 3) * 0.4, 1.2, 0.6, colour);
  }
  head.disc(0, 0, 3.4, { ...mix(PALETTE.orange, WITHERED, wilt), isInk: false });
  head.disc(0, 0, 2.9, mix(PALETTE.gold, WITHERED, 0.5 * wilt));
  drawFace(head, moodOf(story));
};

/** From the pot up. The more it wilts, the further it bends over. */
function stemOf(wilt: number): Point[] {
  const points: Point[] = [[0, 16]];
  for (let i = 1; i <= 8; i++) {
    const [x, y] = points.at(-1) as Point;
    const angle = 2.9 * wilt * (i / 8) ** 1.5;
    const length = 1.15 + 0.55 * wilt;
    points.push([x + length * Math.sin(angle), y - length * Math.cos(angle)]);
  }
  return points;
}

function drawPetal(head: Pen, turn: number, distance: number, radius: number, colour: Colour): void {
  const angle = 2 * Math.PI * turn;
  head.disc(distance * Math.sin(angle), -distance * Math.cos(angle), radius, colour);
}

function drawButterfly(pen: Pen): void {
  for (const side of [-1, 1]) {
    pen.disc(side * 1.5, -0.6, 1.2, PALETTE.orange);
    pen.disc(side * 1.1, 1.1, 0.8, PALETTE.gold);
  }
  pen.line(0.5, PALETTE.night, [0, -1], [0, 1.4]);
}
