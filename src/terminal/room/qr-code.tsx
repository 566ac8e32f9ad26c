import { Box, Text } from 'ink';
import { memo, type ReactNode } from 'react';
import { encode } from 'uqr';
import type { Size } from '../hooks.ts';
import { colourCode, ink, paper } from '../theme/colour.ts';
import { type ThemeOptions, useTheme } from '../theme/theme.ts';

export const QrCode = memo(function QrCode({ plan }: { readonly plan: QrPlan }): ReactNode {
  return (
    <Box width={plan.width} height={plan.height} flexShrink={0}>
      <Text>{renderQr(plan, useTheme()).join('\n')}</Text>
    </Box>
  );
});

interface QrPlan extends Size {
  /** True for a dark module. The quiet zone is among them. */
  readonly modules: readonly (readonly boolean[])[];
  /** Pixels to a module. */
  readonly scale: number;
}

/** The standard asks for four modules, and readers manage with two. */
const QUIET_ZONES = [4, 2];
/** An even scale takes whole cells, which is safest. The last needs half blocks. */
const SCALES = [4, 2, 1];
const BLACK = ink(0x000000, 'black');
const WHITE = paper(0xffffff, 'whiteBright');
const REVERSE = { on: '\x1b[7m', off: '\x1b[27m' };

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

/**
 * Some terminals leave gaps between the characters of two rows, but none between their backgrounds. So each cell is a
 * background, in reverse video where need be, with a half block on it only if its halves differ.
 */
function renderQr({ modules, scale, width, height }: QrPlan, { colourLevel, isLight }: ThemeOptions): string[] {
  // Many readers fail on an inverted code, so it is dark on light whatever the terminal's own colours.
  const [blackOnWhite, usualColours] =
    colourLevel === 0
      ? ['', '']
      : [
          `\x1b[${colourCode(BLACK, colourLevel, 'text')}m\x1b[${colourCode(WHITE, colourLevel, 'background')}m`,
          '\x1b[39m\x1b[49m',
        ];
  const isTextDark = colourLevel > 0 || isLight;
  const isDark = (x: number, y: number): boolean => modules[Math.floor(y / scale)]?.[Math.floor(x / scale)] === true;
  return Array.from({ length: height }, (_, row) => {
    let line = '';
    let wasReversed = false;
    for (let x = 0; x < width; x++) {
      const [above, top, bottom, below] = [-1, 0, 1, 2].map((offset) => isDark(x, 2 * row + offset));
      // A gap shows a sliver of the background beside the half block. It should join a module of its own colour, and
      // where neither choice or both would do that, readers prefer a dark sliver.
      const [joinsAbove, joinsBelow] = [above === bottom, below === top];
      const isTopDrawn = joinsAbove === joinsBelow ? bottom : joinsAbove;
      const isReversed = (isTopDrawn ? bottom : top) === isTextDark;
      if (isReversed !== wasReversed) line += isReversed ? REVERSE.on : REVERSE.off;
      wasReversed = isReversed;
      line += top === bottom ? ' ' : isTopDrawn ? '▀' : '▄';
    }
    return blackOnWhite + line + (wasReversed ? REVERSE.off : '') + usualColours;
  });
}
