import { asPaper, type Colour, ink, mix, PALETTE, paper } from '../theme/colour.ts';
import type { Point } from './canvas.tsx';
import { type Pen, partDone, type Story } from './pen.ts';

/** The colours of a sky at the top and at the horizon. */
export type Sky = readonly [Colour, Colour];

export const DAY: Sky = [paper(0x3f8ff0, 'blue'), paper(0xb4e2ff, 'blue')];
export const DUSK: Sky = [paper(0x45409a, 'blue'), paper(0xffab7a, 'blue')];
export const SUN = ink(0xffdf5e, 'yellowBright');
export const LEAF = ink(0x1f8f45, 'greenBright');
export const WOOD = ink(0x9f6028, 'black');
const CLOUD = paper(0xffffff, 'whiteBright');
const HILL = paper(0x86cf8e, 'cyan');
const GRASS = paper(0x3fae55, 'green');
const GRASS_TIPS = ink(0x6fd05f, 'green');

const { red, orange, gold, green, teal, purple, pink } = PALETTE;
export const BRIGHTS: readonly Colour[] = [red, orange, gold, green, teal, purple, pink];

export function bright(index: number): Colour {
  return BRIGHTS[index % BRIGHTS.length] as Colour;
}

/** A fixed scatter from 0 to 1, so that a scene is the same each time that it is drawn. */
export function scatter(index: number, salt: number): number {
  return Math.abs(Math.sin(index * 12.9898 + salt * 78.233) * 43758.5453) % 1;
}

export function drawSky({ canvas }: Pen, from: Sky, to: Sky = from, share = 0): void {
  const [top, horizon] = [mix(from[0], to[0], share), mix(from[1], to[1], share)];
  // A whole row has one colour, and so is only spaces.
  for (let row = 0; row < canvas.rows; row++) {
    canvas.rect(0, 2 * row, canvas.width, 2, mix(top, horizon, Math.min(1, row / (0.8 * canvas.rows))));
  }
}

export function drawSun(pen: Pen, x: number, y: number, radius: number, colour: Colour = SUN): void {
  const sun = pen.at(x, y);
  sun.disc(0, 0, radius + 1, (px, py) => {
    const sky = pen.canvas.pixelAt(px, py);
    return sky && mix(sky, CLOUD, 0.25);
  });
  sun.disc(0, 0, radius, colour);
}

export function drawCloud(pen: Pen, x: number, y: number, scale: number, colour: Colour = CLOUD): void {
  const cloud = pen.at(x, y, scale);
  cloud.oval(0, 0.4, 3.8, 1.1, colour);
  cloud.oval(-0.8, -0.6, 1.7, 1.4, colour);
  cloud.oval(1.4, -0.1, 1.4, 1.1, colour);
}

/** Hills and grass. `shade` dims them as the light goes. */
export function drawMeadow(pen: Pen, shade = 0): void {
  const dimmed = (colour: Colour): Colour => mix(colour, DUSK[0], 0.35 * shade);
  pen.below((x) => 15 + 1.2 * Math.sin(x / 4.5 + 0.6), dimmed(HILL));
  pen.below(() => 18, dimmed(GRASS), dimmed(GRASS_TIPS));
}

export function drawDaisy(pen: Pen, x: number, height: number, colour: Colour): void {
  pen.at(x, 18).line(0.4, LEAF, [0, 0], [0, -height]);
  const head = pen.at(x, 18 - height);
  for (const side of [-1, 1]) {
    head.disc(side, 0, 0.65, colour);
    head.disc(0, side, 0.65, colour);
  }
  head.disc(0, 0, 0.55, asPaper(PALETTE.white));
}

/** The left part of a rainbow, up to a share of the whole arch. */
export function drawRainbow(pen: Pen, [x, y]: Point, radius: number, share: number): void {
  const steps = 32;
  for (const [i, band] of [red, orange, gold, green, purple].entries()) {
    const arc = (distance: number): Point[] =>
      Array.from({ length: steps + 1 }, (_, step) => {
        const angle = (Math.PI * share * step) / steps;
        return [x - distance * Math.cos(angle), y - distance * Math.sin(angle)];
      });
    pen.polygon({ ...band, isInk: i % 4 === 0 }, ...arc(radius - i), ...arc(radius - i - 1).reverse());
  }
}

/** Confetti that falls through the picture as `fall` goes from 0 to 1. */
export function drawConfetti({ canvas, unit }: Pen, fall: number): void {
  const size = Math.max(1, Math.round(unit / 1.6));
  for (let i = 0; i < 70; i++) {
    const y = (fall * (2.2 + scatter(i, 1)) - 1.2 * scatter(i, 2)) * canvas.height;
    const x = scatter(i, 3) * canvas.width + unit * Math.sin(12 * fall + i);
    canvas.rect(x, y - size, size, size, bright(i));
  }
}

export type Mood = 'glad' | 'calm' | 'worried' | 'sad';

/**
 * Features are too fine to scale, so each size is drawn pixel by pixel: the left half and the middle column, with a
 * space between rows. # is dark, r a rosy cheek or tongue, t a tear and n the nose.
 */
const SMALL_FACES: Record<Mood, string> = {
  glad: '.#. r.. .#. ..#',
  calm: '.#. r.. ..# ...',
  worried: '.#. ... ..# ..#',
  sad: '.#. .t. ..# .#.',
};
const SMALL_FACES_WITH_NOSE: Record<Mood, string> = {
  glad: '#.. r.n ..r ...',
  calm: '#.. r.n ... ...',
  worried: '#.. ..n ... ..#',
  sad: '#.. t.n ... .##',
};
const MEDIUM_FACES: Record<Mood, string> = {
  glad: '.... .#.. .#.. r..n .#.. ..##',
  calm: '.... .#.. .#.. ...n .#.. ..##',
  worried: '.... .#.. .#.. ...n .... ...#',
  sad: '.... .... ##.. t..n ...# ..#.',
};
const LARGE_FACES: Record<Mood, string> = {
  glad: '...... ..##.. .#..#. ...... rr..nn .....n ..#... ...### ....rr',
  calm: '...... ..##.. ..##.. ...... rr..nn ...... ...#.. ....## ......',
  worried: '...... ..##.. ..##.. ...... ....nn ...... ...... ....## ....##',
  sad: '...... ...#.. .##... .t.... .t..nn .....n ...... ....## ...#..',
};
const FACE_COLOURS: Readonly<Record<string, Colour>> = {
  '#': PALETTE.night,
  r: { ...pink, rgb: 0xf4777f },
  t: paper(0x3aa6ff, 'cyanBright'),
};

export function moodOf({ status, progress }: Story): Mood {
  if (status !== 'playing') return status === 'won' ? 'glad' : 'sad';
  return progress < 0.5 ? 'calm' : 'worried';
}

/** A face around the pen's origin, for a head some three units in radius. */
export function drawFace(pen: Pen, mood: Mood, nose?: Colour): void {
  const small = nose ? SMALL_FACES_WITH_NOSE : SMALL_FACES;
  const rows = (pen.unit < 1.4 ? small : pen.unit < 2.1 ? MEDIUM_FACES : LARGE_FACES)[mood].split(' ');
  for (const [y, row] of rows.entries()) {
    for (const [x, mark] of [...row].entries()) {
      const colour = mark === 'n' ? nose : FACE_COLOURS[mark];
      if (!colour) continue;
      for (const side of [-1, 1]) pen.pixel(side * (row.length - 1 - x), y - ((rows.length - 1) >> 1), colour);
    }
  }
}

interface Pose {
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
const BEAR_PARTS = 6;

/** A teddy bear whose head is at the pen's origin, and whose feet are nine units below it. */
export function drawBear(pen: Pen, { mood, paw, drawn = 1 }: Pose): void {
  const done = (part: number): number => partDone(drawn, part, BEAR_PARTS);
  const limb = ([x, y]: Point, [toX, toY]: Point, share: number): void => {
    if (share > 0) pen.line(1.8, LIMB, [x, y], [x + (toX - x) * share, y + (toY - y) * share]);
    if (share === 1 && pen.unit >= 1.4) pen.disc(toX, toY, 0.5, CREAM);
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
