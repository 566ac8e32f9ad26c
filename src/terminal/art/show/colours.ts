import { type Colour, ink, paper } from '../../theme/colour.ts';
import { PALETTE } from '../../theme/palette.ts';

export const BLACK = paper(0x08080c, 'black');
export const MYSTERY = ink(0x7a35d6, 'magenta');
export const PLUM = paper(0x43186b, 'magenta');
export const BRASS = ink(0xc8962e, 'yellow');
export const BULB = ink(0xfff3c4, 'whiteBright');

const SEAT_COLOURS = [PALETTE.red, PALETTE.gold, PALETTE.blue, PALETTE.teal, PALETTE.purple, PALETTE.pink];

export function seatColour(seat: number): Colour {
  return SEAT_COLOURS[seat % SEAT_COLOURS.length] as Colour;
}

/** What can be read on a fill. */
export function writingOn({ rgb }: Colour): Colour {
  const brightness = 0.3 * (rgb >> 16) + 0.59 * ((rgb >> 8) & 0xff) + 0.11 * (rgb & 0xff);
  return brightness > 125 ? { ...PALETTE.night, isInk: true } : PALETTE.white;
}

/** A fill that is left out where there is no colour, so that what is written on it shows. */
export function asPaper(colour: Colour): Colour {
  return { ...colour, isInk: false };
}
