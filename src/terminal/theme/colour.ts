/** None, 16 colours, 256 colours or true colour, as chalk counts. */
export type ColourLevel = 0 | 1 | 2 | 3;

const BASIC = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'] as const;
type BasicColour = (typeof BASIC)[number] | `${(typeof BASIC)[number]}Bright`;

/** A colour for any terminal. The nearest of 16 is seldom the right one, so each colour names its own. */
export interface Colour {
  readonly rgb: number;
  readonly basic: BasicColour;
  /** With no colour at all, whether a pixel of it is drawn or left as paper. */
  readonly isInk: boolean;
}

export const ink = (rgb: number, basic: BasicColour): Colour => ({ rgb, basic, isInk: true });
export const paper = (rgb: number, basic: BasicColour): Colour => ({ rgb, basic, isInk: false });
/** A colour that is drawn where the terminal has none. */
export const asInk = (colour: Colour): Colour => ({ ...colour, isInk: true });
/** A colour that is left out there, so that what is written on it shows. */
export const asPaper = (colour: Colour): Colour => ({ ...colour, isInk: false });

function channels(rgb: number): number[] {
  return [rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff];
}

/** A colour part of the way to another. Below 256 colours it stays the first. */
export function mix(from: Colour, to: Colour, share: number): Colour {
  const target = channels(to.rgb);
  const mixed = channels(from.rgb).map((value, i) => Math.round(value + ((target[i] ?? 0) - value) * share));
  return { ...from, rgb: mixed.reduce((rgb, value) => (rgb << 8) | value, 0) };
}

/** The nearest of xterm's colour cube and grey ramp. Chalk's own rounding assumes an even cube, and so is too pale. */
export function nearestOf256(rgb: number): number {
  const wanted = channels(rgb);
  const error = (shown: readonly number[]): number =>
    shown.reduce((sum, value, i) => sum + (value - (wanted[i] ?? 0)) ** 2, 0);
  const steps = wanted.map((value) => (value < 48 ? 0 : Math.max(1, Math.round((value - 55) / 40))));
  const grey = Math.max(0, Math.min(23, Math.round((wanted.reduce((sum, value) => sum + value) / 3 - 8) / 10)));
  return error(steps.map((step) => step && 55 + 40 * step)) <= error(wanted.map(() => 8 + 10 * grey))
    ? 16 + steps.reduce((index, step) => index * 6 + step)
    : 232 + grey;
}

/** The parameters of the escape sequence that selects a colour. */
export function colourCode({ rgb, basic }: Colour, level: ColourLevel, layer: 'text' | 'background'): string {
  const base = layer === 'text' ? 30 : 40;
  if (level === 3) return `${base + 8};2;${channels(rgb).join(';')}`;
  if (level === 2) return `${base + 8};5;${nearestOf256(rgb)}`;
  return String(base + BASIC.findIndex((name) => basic.startsWith(name)) + (basic.endsWith('Bright') ? 60 : 0));
}

/** The colour as Ink's `color`, `backgroundColor` and `borderColor` take it. */
export function inkColour({ rgb, basic }: Colour, level: ColourLevel): string | undefined {
  return [undefined, basic, `ansi256(${nearestOf256(rgb)})`, `#${rgb.toString(16).padStart(6, '0')}`][level];
}

/** Fills, which are the same on dark and on light. `night` and `white` are for what is written on them. */
export const PALETTE = {
  red: ink(0xe5484d, 'red'),
  orange: ink(0xff9440, 'redBright'),
  gold: ink(0xffc940, 'yellow'),
  green: ink(0x1f9d5b, 'green'),
  teal: ink(0x1fb5b0, 'cyan'),
  blue: ink(0x3d8bfd, 'blueBright'),
  purple: ink(0xa970f0, 'magenta'),
  pink: ink(0xff7eb6, 'magentaBright'),
  navy: paper(0x12286e, 'blue'),
  night: paper(0x161a2b, 'black'),
  white: ink(0xfafaf5, 'whiteBright'),
} as const satisfies Record<string, Colour>;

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
  const [red = 0, green = 0, blue = 0] = channels(rgb);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 125 ? asInk(PALETTE.night) : PALETTE.white;
}
