import { asPaper, type Colour, ink, mix, PALETTE, paper } from '../theme/colour.ts';
import type { Point } from './canvas.tsx';
import { type Pen, partDone, type Story } from './pen.ts';
import {
  bright,
  DAY,
  DUSK,
  drawBear,
  drawCloud,
  drawDaisy,
  drawFace,
  drawMeadow,
  drawRainbow,
  drawSky,
  drawSun,
  LEAF,
  moodOf,
  type Sky,
  SUN,
  scatter,
  WOOD,
} from './scenery.ts';

const ROPE = ink(0xf0dca0, 'white');
const POST = -8;
const GALLOWS_PARTS = 7;
const BIRD = ['...yyy..', '...yeyb.', 'y..yyy..', 'yywwyy..', '.yyyy...', '..b.b...'];
const BIRD_COLOURS: Record<string, Colour> = { y: PALETTE.gold, w: PALETTE.orange, e: PALETTE.night, b: PALETTE.red };

/** The rope and a teddy bear appear as the sun goes down. A win makes the gallows a swing. */
function gallows(pen: Pen, story: Story): void {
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
  const rope = partDone(late, 0, GALLOWS_PARTS);
  if (rope > 0) pen.at(2, 2.5).line(0.6, ROPE, [0, 0], [0, 2.5 * rope]);
  const drawn = Math.max(0, (late * GALLOWS_PARTS - 1) / (GALLOWS_PARTS - 1));
  drawBear(pen.at(2, 7), { mood: moodOf(story), paw: [4.2, story.status === 'lost' ? 6 : 4.8], drawn });
  if (late === 0) drawBird(pen.at(3, 17.6));
}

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
  const size = Math.max(1, Math.round(0.8 * pen.unit)) / pen.unit;
  for (const [y, row] of BIRD.entries()) {
    for (const [x, mark] of [...row].entries()) {
      const colour = BIRD_COLOURS[mark];
      if (colour) pen.box((x - 4) * size, (y - BIRD.length) * size, size, size, colour);
    }
  }
}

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
function snowman(pen: Pen, story: Story): void {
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
}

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
  head.box(-3, 2.6, 6, 1.1, asPaper(PALETTE.red));
  head.box(1.5, 2.6, 1.3, 3.4 - 2 * melt, asPaper(PALETTE.red));
  drawFace(head, moodOf(story));
  const nose = head.unit < 1.4 ? 0 : 0.4;
  head.line(0.6, asPaper(PALETTE.orange), [0, nose], [2.2, nose + melt * 0.45]);
  drawHat(head.at(2 * melt, -3));
}

function drawHat(pen: Pen): void {
  pen.box(-2.4, -3.5, 4.8, 3.5, FELT);
  pen.box(-2.4, -1.5, 4.8, 1, asPaper(PALETTE.teal));
  pen.box(-3.6, -0.5, 7.2, 1, FELT);
}

function drawFir(pen: Pen): void {
  pen.box(-0.5, -1, 1, 2, WOOD);
  for (const tier of [0, 1, 2]) {
    const [half, base] = [3.2 - 0.7 * tier, -0.6 - 2.2 * tier];
    pen.polygon(FIR, [-half, base], [0, base - 4], [half, base]);
  }
}

const OVERCAST: Sky = [paper(0x566078, 'blue'), paper(0xb3b9c4, 'blue')];
const WITHERED = ink(0x8c7340, 'yellow');
const CLAY = ink(0xc9643b, 'red');
const PETALS = 7;

/** The flower droops and drops its petals. A win brings it into full bloom. */
function flower(pen: Pen, story: Story): void {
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
    const [top, bottom] = [tip - 0.4 - wilt, tip + 2 - 1.6 * wilt];
    pen.polygon(green, [0, 15.2], [side * 2, top], [side * 5.4, tip - 0.4], [side * 3.2, bottom]);
  }
  pen.polygon(CLAY, [-3, 16], [3, 16], [2.2, 19.4], [-2.2, 19.4]);
  pen.box(-3.5, 15.8, 7, 1, mix(CLAY, PALETTE.white, 0.25));

  const head = pen.at(...(stem.at(-1) as Point));
  if (isWon) {
    for (let i = 0; i < 10; i++) drawPetal(head, (i + 0.5) / 10, 5.2, 1.7, asPaper(PALETTE.purple));
    for (const [i, x] of [-12, -8, 8, 12].entries()) drawDaisy(pen, x, 2 + (i % 2) * 2, bright(2 * i));
    drawButterfly(pen.at(pen.reach - 4.5, 5));
  }
  for (let i = 0; i < PETALS; i++) {
    const left = 1 - partDone(wilt, (i * 3) % PETALS, PETALS);
    const colour = mix(PALETTE.pink, WITHERED, 0.5 * wilt);
    if (left > 0) drawPetal(head, i / PETALS, 3 + 1.1 * left, 0.6 + 1.05 * left, colour);
    else pen.oval((i % 2 ? -1 : 1) * (5 + 1.2 * i), 18.6 + (i % 3) * 0.4, 1.2, 0.6, colour);
  }
  head.disc(0, 0, 3.4, asPaper(mix(PALETTE.orange, WITHERED, wilt)));
  head.disc(0, 0, 2.9, mix(PALETTE.gold, WITHERED, 0.5 * wilt));
  drawFace(head, moodOf(story));
}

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

const SEA = paper(0x1668c4, 'cyan');
const FOAM = ink(0xd6f0ff, 'whiteBright');
const STRING = paper(0xa9cdf5, 'white');
const SAND = ink(0xf5d98a, 'yellow');

/** From the paws that hold them, in the order in which they burst. */
const BUNCH: readonly Point[] = [
  [-10.5, -5],
  [10.5, -5],
  [-7.3, -7],
  [7.3, -7],
  [-3.8, -8.2],
  [3.8, -8.2],
  [0, -8.6],
];

/** Balloons burst and the bear sinks, to end up in the sea in a rubber ring. A win lands on an island. */
function balloons(pen: Pen, story: Story): void {
  const isWon = story.status === 'won';
  const burst = isWon ? 0 : story.progress;
  drawSky(pen, DAY);
  drawSun(pen, pen.reach - 2, 1.5, 2.3);
  drawCloud(pen, 4 - pen.reach, 12, 0.9);
  if (!isWon) drawCloud(pen, pen.reach - 4, 13.5, 0.6);
  if (isWon) drawPalm(pen.at(10, 19));
  const drawSea = (): void => pen.below((x) => 17.8 + 0.6 * Math.sin(x * 1.1), SEA, FOAM);

  if (story.status === 'lost') {
    const bear = pen.at(0, 12);
    drawBear(bear, { mood: 'sad', paw: [5, 2.5] });
    drawSea();
    bear.oval(0, 5.6, 5.6, 1.6, PALETTE.red);
    for (const x of [-3.4, 1.6]) bear.box(x, 4.4, 1.8, 2.4, asPaper(PALETTE.white));
    for (const side of [-1, 1]) for (const far of [0, 1]) pen.disc(side * (7 + 2 * far), 14.5 + 1.5 * far, 0.5, FOAM);
    return;
  }
  drawSea();
  if (isWon) pen.oval(2, 20, 12, 2.4, SAND);
  const paws = pen.at(0, isWon ? 12 : 11 + 1.8 * burst);
  const sizes = BUNCH.map((_, i) => 1 - partDone(burst, i, BUNCH.length));
  for (const [i, [x, y]] of BUNCH.entries()) {
    if (sizes[i]) paws.line(0.2, { ...STRING, isInk: i > 3 }, [x < 0 ? -4.3 : 4.3, -0.6], [x, y + 1]);
  }
  for (const [i, [x, y]] of BUNCH.entries()) {
    const size = sizes[i] ?? 0;
    if (size === 0) continue;
    const balloon = paws.at(x, y, 0.55 + 0.45 * size);
    const colour = bright((i * 3 + 3) % BUNCH.length);
    balloon.oval(0, 0, 2.1, 2.4, colour);
    balloon.disc(-0.7, -0.9, 0.4, asPaper(mix(colour, PALETTE.white, 0.7)));
  }
  drawBear(paws.at(0, -1.6, 0.85), { mood: moodOf(story), paw: [5, 1.2] });
}

function drawPalm(pen: Pen): void {
  pen.line(1, WOOD, [0, 0], [1, -3.5], [1, -6.5]);
  for (const side of [-1, 1]) {
    pen.line(0.9, LEAF, [1, -6.5], [1 + 2 * side, -7.5], [1 + 3.6 * side, -6.3]);
    pen.line(0.9, LEAF, [1, -6.5], [1 + 2.2 * side, -5]);
  }
}

const BEDS = [-7, 7, -10.5, 10.5, -14, 14];

/** For children: each right letter adds to a rainbow and raises flowers, and nothing is ever taken away. */
function garden(pen: Pen, { progress, status }: Story): void {
  drawSky(pen, DAY);
  drawSun(pen, pen.reach - 2.5, 2.5, 1.5 + progress, mix(PALETTE.white, SUN, 0.5 + progress / 2));
  drawRainbow(pen, [0, 15], 14, progress);
  drawMeadow(pen);
  drawCloud(pen, -11.5, 14, 0.9);
  if (progress === 1) drawCloud(pen, 11.5, 14, 0.9);
  for (const [i, x] of BEDS.entries()) {
    const grown = partDone(progress, i, BEDS.length);
    if (grown > 0) drawDaisy(pen, x, (3.5 - (i >> 1)) * grown, bright(i * 5));
  }
  const isWon = status === 'won';
  drawBear(pen.at(0, 11, 0.9), { mood: isWon ? 'glad' : 'calm', paw: isWon ? [5.2, 1.5] : [4, 5.5] });
}

export const SCENES = { gallows, snowman, flower, balloons, garden } as const;

export type SceneName = keyof typeof SCENES;
