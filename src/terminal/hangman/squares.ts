import { PALETTE } from '../theme/palette.ts';
import type { Theme } from '../theme/theme.ts';

/** Hits and misses as coloured squares, each with its mark, `width` columns to a square. */
export function squares(cells: readonly ('hit' | 'miss')[], { style, glyphs }: Theme, width: 2 | 3): string {
  const square = (cell: 'hit' | 'miss'): string => {
    const [mark, background] = cell === 'hit' ? [glyphs.tick, PALETTE.green] : [glyphs.cross, PALETTE.red];
    return style(`${mark} `.padStart(width), { colour: PALETTE.white, background, isBold: true });
  };
  return cells.map(square).join(width > 2 ? ' ' : '');
}
