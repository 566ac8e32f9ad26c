import { type Colour, paper } from '../../theme/colour.ts';
import { PALETTE } from '../../theme/palette.ts';
import type { Pen, Story } from './pen.ts';

export type Mood = 'glad' | 'calm' | 'worried' | 'sad';

/**
 * Features are too fine to scale, so each size is drawn pixel by pixel: the left half and the middle column, with a
 * space between rows. # is dark, r a rosy cheek or tongue, t a tear and n the nose.
 */
const SMALL: Record<Mood, string> = {
  glad: '.#. r.. .#. ..#',
  calm: '.#. r.. ..# ...',
  worried: '.#. ... ..# ..#',
  sad: '.#. .t. ..# .#.',
};
const SMALL_WITH_NOSE: Record<Mood, string> = {
  glad: '#.. r.n ..r ...',
  calm: '#.. r.n ... ...',
  worried: '#.. ..n ... ..#',
  sad: '#.. t.n ... .##',
};
const MEDIUM: Record<Mood, string> = {
  glad: '.... .#.. .#.. r..n .#.. ..##',
  calm: '.... .#.. .#.. ...n .#.. ..##',
  worried: '.... .#.. .#.. ...n .... ...#',
  sad: '.... .... ##.. t..n ...# ..#.',
};
const LARGE: Record<Mood, string> = {
  glad: '...... ..##.. .#..#. ...... rr..nn .....n ..#... ...### ....rr',
  calm: '...... ..##.. ..##.. ...... rr..nn ...... ...#.. ....## ......',
  worried: '...... ..##.. ..##.. ...... ....nn ...... ...... ....## ....##',
  sad: '...... ...#.. .##... .t.... .t..nn .....n ...... ....## ...#..',
};
const COLOURS: Readonly<Record<string, Colour>> = {
  '#': PALETTE.night,
  r: { ...PALETTE.pink, rgb: 0xf4777f },
  t: paper(0x3aa6ff, 'cyanBright'),
};

export function moodOf({ status, progress }: Story): Mood {
  if (status !== 'playing') return status === 'won' ? 'glad' : 'sad';
  return progress < 0.5 ? 'calm' : 'worried';
}

/** A face around the pen's origin, for a head some three units in radius. */
export function drawFace(pen: Pen, mood: Mood, nose?: Colour): void {
  const small = nose ? SMALL_WITH_NOSE : SMALL;
  const rows = (pen.unit < 1.4 ? small : pen.unit < 2.1 ? MEDIUM : LARGE)[mood].split(' ');
  for (const [y, row] of rows.entries()) {
    for (const [x, mark] of [...row].entries()) {
      const colour = mark === 'n' ? nose : COLOURS[mark];
      if (!colour) continue;
      for (const side of [-1, 1]) pen.pixel(side * (row.length - 1 - x), y - ((rows.length - 1) >> 1), colour);
    }
  }
}
