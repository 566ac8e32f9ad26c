import { mix } from '../../theme/colour.ts';
import { PALETTE } from '../../theme/palette.ts';
import { drawBear } from './bear.ts';
import { bright, DAY, drawCloud, drawDaisy, drawMeadow, drawRainbow, drawSky, drawSun, SUN } from './outdoors.ts';
import { type Painter, partDone } from './pen.ts';

const BEDS = [-7, 7, -10.5, 10.5, -14, 14];

/** For children: each right letter adds to a rainbow and raises flowers, and nothing is ever taken away. */
export const garden: Painter = (pen, { progress, status }) => {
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
};
