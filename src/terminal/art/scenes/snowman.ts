import { ink, mix, paper } from '../../theme/colour.ts';
import { PALETTE } from '../../theme/palette.ts';
import { drawFace, moodOf } from './face.ts';
import { DAY, drawSky, drawSun, type Sky, scatter, WOOD } from './outdoors.ts';
import type { Painter, Pen, Story } from './pen.ts';

const WINTER: Sky = [paper(0x2c3f9e, 'blue'), paper(0x7f9fe8, 'blue')];
const SNOW = ink(0xffffff, 'whiteBright');
const SNOW_SHADE = ink(0xcfdcf7, 'whiteBright');
const DRIFT = paper(0xa9c0ee, 'cyan');
const FIELD = paper(0xdbe6fb, 'white');
const THAW = paper(0x62bd68, 'green');
const WATER = ink(0x3d9bf0, 'cyanBright');
const FIR = ink(0x14684a, 'green');
const FELT = ink(0x20202e, 'black');

/** The sun grows and the snowman melts, down to a hat in a puddle. A win brings the snow back. */
export const snowman: Painter = (pen, story) => {
  const melt = story.status === 'won' ? 0 : story.progress;
  drawSky(pen, WINTER, DAY, melt);
  if (melt > 0) drawSun(pen, pen.reach - 5, 4.5, 1.2 + 2.6 * melt);
  const flakes = story.status === 'won' ? 36 : 14 * (1 - 2 * melt);
  for (let i = 0; i < flakes; i++) pen.disc((2 * scatter(i, 4) - 1) * pen.reach, 15 * scatter(i, 5), 0.25, SNOW);
  pen.below((x) => 15.5 + 1.3 * Math.sin(x / 4 + 2), mix(DRIFT, THAW, melt ** 2));
  drawFir(pen.at(3.5 - pen.reach, 17));
  if (pen.reach > 14) drawFir(pen.at(pen.reach - 3, 17, 0.7));
  pen.below(() => 18, story.status === 'lost' ? THAW : mix(FIELD, THAW, melt ** 3));
  if (melt > 0) pen.oval(0, 18.7, 4.5 + 5 * melt, 1.2, WATER);

  if (story.status !== 'lost') {
    drawSnowman(pen, story, melt);
    return;
  }
  drawHat(pen.at(-2, 17));
  pen.line(0.9, PALETTE.orange, [2.5, 17.6], [5, 17.2]);
  pen.line(0.9, PALETTE.red, [-9, 17.4], [-6.5, 18.4]);
};

function drawSnowman(pen: Pen, story: Story, melt: number): void {
  const radius = 4.3 * (1 - 0.72 * melt);
  const body = pen.at(0, 18.6 - radius);
  const lift = story.status === 'won' ? -4.5 : -2 + 5 * melt;
  for (const side of [-1, 1]) {
    const hand = [side * 8, lift - 0.3 * radius] as const;
    body.line(0.55, WOOD, [side * 3, -0.4 * radius], hand);
    if (story.status === 'won') body.disc(...hand, 1.1, PALETTE.red);
  }
  body.oval(0, 0, 5 + 0.6 * melt, radius, SNOW_SHADE);
  body.oval(-0.5, -0.3, 4.4 + 0.6 * melt, radius - 0.3, SNOW);
  for (const y of melt < 0.3 ? [0, 2] : melt < 0.6 ? [1] : []) body.disc(0, y, 0.5, PALETTE.night);

  const head = pen.at(2 * melt ** 2, 16.6 - 2 * radius);
  head.oval(0, 0, 3.5, 3.1, SNOW);
  head.box(-3, 2.6, 6, 1.1, { ...PALETTE.red, isInk: false });
  head.box(1.5, 2.6, 1.3, 3.4 - 2 * melt, { ...PALETTE.red, isInk: false });
  drawFace(head, moodOf(story));
  const nose = head.unit < 1.4 ? 0 : 0.4;
  head.line(0.6, { ...PALETTE.orange, isInk: false }, [0, nose], [2.2, nose + melt * 0.45]);
  drawHat(head.at(2 * melt, -3));
}

function drawHat(pen: Pen): void {
  pen.box(-2.4, -3.5, 4.8, 3.5, FELT);
  pen.box(-2.4, -1.5, 4.8, 1, { ...PALETTE.teal, isInk: false });
  pen.box(-3.6, -0.5, 7.2, 1, FELT);
}

function drawFir(pen: Pen): void {
  pen.box(-0.5, -1, 1, 2, WOOD);
  for (const tier of [0, 1, 2]) {
    const [half, base] = [3.2 - 0.7 * tier, -0.6 - 2.2 * tier];
    pen.polygon(FIR, [-half, base], [0, base - 4], [half, base]);
  }
}
