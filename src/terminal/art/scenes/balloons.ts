import { ink, mix, paper } from '../../theme/colour.ts';
import { PALETTE } from '../../theme/palette.ts';
import type { Point } from '../canvas.ts';
import { drawBear } from './bear.ts';
import { moodOf } from './face.ts';
import { bright, DAY, drawCloud, drawSky, drawSun, LEAF, WOOD } from './outdoors.ts';
import { type Painter, type Pen, partDone } from './pen.ts';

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
export const balloons: Painter = (pen, story) => {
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
    for (const x of [-3.4, 1.6]) bear.box(x, 4.4, 1.8, 2.4, { ...PALETTE.white, isInk: false });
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
    balloon.disc(-0.7, -0.9, 0.4, { ...mix(colour, PALETTE.white, 0.7), isInk: false });
  }
  drawBear(paws.at(0, -1.6, 0.85), { mood: moodOf(story), paw: [5, 1.2] });
};

function drawPalm(pen: Pen): void {
  pen.line(1, WOOD, [0, 0], [1, -3.5], [1, -6.5]);
  for (const side of [-1, 1]) {
    pen.line(0.9, LEAF, [1, -6.5], [1 + 2 * side, -7.5], [1 + 3.6 * side, -6.3]);
    pen.line(0.9, LEAF, [1, -6.5], [1 + 2.2 * side, -5]);
  }
}
