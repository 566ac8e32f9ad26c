import { type Colour, ink, paper } from './colour.ts';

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

export type Tone = 'quiet' | 'accent' | 'good' | 'bad' | 'warning';

/** Text tones, and `surface` with `onSurface` for a keycap, a card or a blank tile. */
export type Colours = Readonly<Record<Tone | 'surface' | 'onSurface', Colour>>;

// Many terminals never say what their background is, so the tones for dark can still be read on white.
export const ON_DARK: Colours = {
  quiet: ink(0x868c9c, 'blackBright'),
  accent: ink(0x4598f7, 'cyan'),
  good: ink(0x2fb36b, 'green'),
  bad: ink(0xf05a5f, 'redBright'),
  warning: ink(0xd9961a, 'yellow'),
  surface: paper(0x3b4157, 'blackBright'),
  onSurface: PALETTE.white,
};

export const ON_LIGHT: Colours = {
  quiet: ink(0x6b7180, 'blackBright'),
  accent: ink(0x1766cf, 'blue'),
  good: ink(0x13804a, 'green'),
  bad: ink(0xcc2f35, 'red'),
  warning: ink(0xa86200, 'magenta'),
  surface: paper(0xd5d9e4, 'white'),
  onSurface: { ...PALETTE.night, isInk: true },
};
