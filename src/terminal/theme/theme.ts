import { createContext, useContext } from 'react';
import { asInk, type Colour, type ColourLevel, colourCode, ink, inkColour, PALETTE, paper } from './colour.ts';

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
  onSurface: asInk(PALETTE.night),
};

/** Each mark, and what stands for it in ASCII. All are one column wide. */
const MARKS = {
  pointer: ['▸', '>'],
  prompt: ['›', '>'],
  cursor: ['▌', '_'],
  separator: ['·', '-'],
  ellipsis: ['…', '~'],
  heart: ['♥', '*'],
  lostHeart: ['♡', '.'],
  tick: ['✓', '+'],
  cross: ['✗', 'x'],
  star: ['★', '*'],
  bullet: ['●', '*'],
  ring: ['○', 'o'],
  square: ['■', '#'],
  rule: ['─', '-'],
  wall: ['│', '|'],
  left: ['‹', '<'],
  right: ['›', '>'],
  up: ['↑', '^'],
  down: ['↓', 'v'],
} as const;

export type Glyphs = Readonly<Record<keyof typeof MARKS, string>>;

export interface ThemeOptions {
  readonly colourLevel: ColourLevel;
  readonly isAscii: boolean;
  readonly isLight: boolean;
}

export interface TextStyle {
  readonly colour?: Colour | undefined;
  readonly background?: Colour | undefined;
  readonly isBold?: boolean | undefined;
}

export interface Theme extends ThemeOptions {
  readonly colours: Colours;
  /** The same colours for Ink's props: `<Text color={theme.ink.accent}>`. */
  readonly ink: Readonly<Record<keyof Colours, string | undefined>>;
  readonly glyphs: Glyphs;
  /** For Ink's `borderStyle`. */
  readonly border: 'round' | 'classic';
  /** For text that is built as a string. */
  readonly paint: Readonly<Record<Tone | 'plain' | 'strong', (text: string) => string>>;
  /** One line of text in any style. With no colour it comes back as it is. */
  style(text: string, style: TextStyle): string;
}

export function createTheme(options: ThemeOptions): Theme {
  const { colourLevel, isAscii, isLight } = options;
  const colours = isLight ? ON_LIGHT : ON_DARK;
  const style = (text: string, { colour, background, isBold }: TextStyle): string => {
    if (colourLevel === 0 || text === '') return text;
    let styled = isBold ? `\x1b[1m${text}\x1b[22m` : text;
    if (colour) styled = `\x1b[${colourCode(colour, colourLevel, 'text')}m${styled}\x1b[39m`;
    return background ? `\x1b[${colourCode(background, colourLevel, 'background')}m${styled}\x1b[49m` : styled;
  };
  const styles = { ...mapValues(colours, (colour) => ({ colour })), plain: {}, strong: { isBold: true } };
  return {
    ...options,
    colours,
    ink: mapValues(colours, (colour) => inkColour(colour, colourLevel)),
    glyphs: mapValues(MARKS, ([mark, ascii]) => (isAscii ? ascii : mark)),
    border: isAscii ? 'classic' : 'round',
    paint: mapValues(styles, (one) => (text: string) => style(text, one)),
    style,
  };
}

function mapValues<From extends object, To>(from: From, map: (value: From[keyof From]) => To): Record<keyof From, To> {
  return Object.fromEntries(Object.entries(from).map(([key, value]) => [key, map(value)])) as Record<keyof From, To>;
}

export const ThemeContext = createContext(createTheme({ colourLevel: 0, isAscii: false, isLight: false }));

export function useTheme(): Theme {
  return useContext(ThemeContext);
}
