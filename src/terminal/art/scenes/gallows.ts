import { type Colour, ink, mix } from '../../theme/colour.ts';
import { PALETTE } from '../../theme/palette.ts';
import { drawBear } from './bear.ts';
import { moodOf } from './face.ts';
import { bright, DAY, DUSK, drawCloud, drawDaisy, drawMeadow, drawSky, drawSun, SUN, WOOD } from './outdoors.ts';
import { type Painter, type Pen, partDone } from './pen.ts';

const ROPE = ink(0xf0dca0, 'white');
const POST = -8;
const PARTS = 7;
const BIRD = ['...yyy..', '...yeyb.', 'y..yyy..', 'yywwyy..', '.yyyy...', '..b.b...'];

/** The rope and a teddy bear appear as the sun goes down. A win makes the gallows a swing. */
export const gallows: Painter = (pen, story) => {
  const isWon = story.status === 'won';
  const late = isWon ? 0 : story.progress;
  drawSky(pen, DAY, DUSK, late);
  drawSun(pen, pen.reach - 3.5, 4 + 11.5 * late, 2.3, mix(SUN, PALETTE.orange, late));
  if (pen.reach > 14) drawCloud(pen, 3 - pen.reach, 8, 0.9);
  drawMeadow(pen, late);
  drawFrame(pen, isWon);
  drawDaisy(pen, pen.reach - 2.5, 2, PALETTE.pink);

  if (isWon) {
    for (const x of [-4, 6]) pen.at(x, 2.5).line(0.4, ROPE, [0, 0], [0, 11.5]);
    pen.at(1, 14).box(-5.5, -0.5, 11, 1, WOOD);
    drawBear(pen.at(1, 7), { mood: 'glad', paw: [5, 2.6] });
    for (const [i, x] of [-14, -11].entries()) drawDaisy(pen, x, 2 + i, bright(2 + 3 * i));
    return;
  }
  const rope = partDone(late, 0, PARTS);
  if (rope > 0) pen.at(2, 2.5).line(0.6, ROPE, [0, 0], [0, 2.5 * rope]);
  const drawn = Math.max(0, (late * PARTS - 1) / (PARTS - 1));
  drawBear(pen.at(2, 7), { mood: moodOf(story), paw: [4.2, story.status === 'lost' ? 6 : 4.8], drawn });
  if (late === 0) drawBird(pen.at(3, 17.6));
};

function drawFrame(pen: Pen, isSwing: boolean): void {
  const shadow = { ...WOOD, rgb: 0x7a4820 };
  if (!isSwing) pen.line(0.9, shadow, [POST + 1, 6], [POST + 4.6, 2.2]);
  for (const x of isSwing ? [POST, 9] : [POST]) {
    pen.box(x - 0.5, 1, 2, 17, WOOD);
    pen.box(x + 0.7, 1, 0.8, 17, shadow);
    pen.box(x - 1.5, 17, 4, 1.2, shadow);
  }
  pen.box(POST - 1.5, 0.8, isSwing ? 21 : 14, 1.4, WOOD);
  if (!isSwing) return;
  for (let flag = 0; flag < 10; flag++) pen.box(POST - 1 + 2 * flag, 0.8, 2, 1.4, bright(flag));
}

function drawBird(pen: Pen): void {
  const colours: Readonly<Record<string, Colour>> = {
    y: PALETTE.gold,
    w: PALETTE.orange,
    e: PALETTE.night,
    b: PALETTE.red,
  };
  const size = Math.max(1, Math.round(0.8 * pen.unit)) / pen.unit;
  for (const [y, row] of BIRD.entries()) {
    for (const [x, mark] of [...row].entries()) {
      const colour = colours[mark];
      if (colour) pen.box((x - 4) * size, (y - BIRD.length) * size, size, size, colour);
    }
  }
}
