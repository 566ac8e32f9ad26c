import { encode } from 'uqr';
import { Canvas } from '../art/canvas.ts';
import { renderCanvas } from '../art/render.ts';
import type { Size } from '../hooks/use-stage-size.ts';
import { ink, paper } from '../theme/colour.ts';
import type { ThemeOptions } from '../theme/theme.ts';

export interface QrPlan extends Size {
  /** True for a dark module. The quiet zone is among them. */
  readonly modules: readonly (readonly boolean[])[];
  /** Pixels to a module. */
  readonly scale: number;
}

/** The standard asks for four modules, and readers manage with two. */
const QUIET_ZONES = [4, 2];
const SCALES = [4, 3, 2, 1];

/** The largest code for an address that fits, if any does. ASCII has no half rows, and so only the even scales. */
export function planQr(address: string, room: Size, isAscii: boolean): QrPlan | undefined {
  // Capitals pack tighter, and are the same address as long as the path holds only the room's code.
  const spellings = /^\w+:\/\/[^/]+\/\w+$/.test(address) ? [address, address.toUpperCase()] : [address];
  const codes = QUIET_ZONES.flatMap((border) => spellings.map((spelling) => encode(spelling, { border }).data));
  return SCALES.filter((scale) => !isAscii || scale % 2 === 0)
    .flatMap((scale) =>
      codes.map((modules) => {
        const width = modules.length * scale;
        return { modules, scale, width, height: Math.ceil(width / 2) };
      }),
    )
    .find(({ width, height }) => width <= room.width && height <= room.height);
}

/** Black on white whatever the terminal's own colours, since many readers fail on an inverted code. */
export function renderQr({ modules, scale, width, height }: QrPlan, theme: ThemeOptions): string[] {
  // With no colour, what is drawn is the text's colour: the light modules on a dark terminal.
  const black = (theme.isLight ? ink : paper)(0x000000, 'black');
  const white = (theme.isLight ? paper : ink)(0xffffff, 'whiteBright');
  const canvas = new Canvas(width, height);
  canvas.rect(0, 0, width, canvas.height, (x, y) =>
    modules[Math.floor(y / scale)]?.[Math.floor(x / scale)] ? black : white,
  );
  // No reader takes a # for a square, and reverse video is not a colour.
  return renderCanvas(canvas, theme).map((row) =>
    row.replace(/#+/g, (run) => `\x1b[7m${' '.repeat(run.length)}\x1b[27m`),
  );
}
