import { memo, type ReactNode } from 'react';
import type { KeyState } from '../../core/presenter.ts';
import { widthOf } from '../../text/layout.ts';
import { Canvas, Picture } from '../art/canvas.tsx';
import { covers } from '../art/lettering.ts';
import { drawTile, KEY_SIZES, type TileSize } from '../art/tiles.ts';
import type { Size } from '../hooks/contexts.ts';
import { PALETTE } from '../theme/colour.ts';
import { type Theme, type ThemeOptions, useTheme } from '../theme/theme.ts';

export interface Keycap {
  /** A capital. */
  readonly label: string;
  readonly state?: KeyState | undefined;
}

export type KeyRows = readonly (readonly Keycap[])[];

export interface KeyboardProps extends Size {
  readonly rows: KeyRows;
}

export interface KeyboardPlan extends Size {
  readonly size: TileSize;
}

/** The largest keys that fit a room, if any do. */
export function fitKeyboard(rows: KeyRows, room: Size, theme: ThemeOptions): KeyboardPlan | undefined {
  const labels = rows.flat().map(({ label }) => label);
  if (labels.length === 0) return undefined;
  const extra = Math.max(...labels.map((label) => widthOf(label)), 1) - 1;
  const across = Math.max(...rows.map((row) => row.length));
  const hasBlocks = !theme.isAscii && theme.colourLevel > 0;
  return KEY_SIZES.filter(({ face }) => !face || (hasBlocks && labels.every((label) => covers(face, label))))
    .filter(({ rows, rowGap }) => !(theme.isAscii && rows > 1 && rowGap === 0))
    .map((size) => ({
      size: { ...size, width: size.width + extra },
      // Keys of one column keep one more on each side, for a bracket.
      width: across * (size.width + extra + size.gap) + (size.width === 1 ? 1 : -size.gap),
      height: rows.length * (size.rows + size.rowGap) - size.rowGap,
    }))
    .find(({ width, height }) => width <= room.width && height <= room.height);
}

/** Keycaps. A missed key becomes a dot and a found one is bracketed or pressed flat, so it reads without colour. */
export const Keyboard = memo(function Keyboard({ rows, ...room }: KeyboardProps): ReactNode {
  const theme = useTheme();
  const plan = fitKeyboard(rows, room, theme);
  if (!plan) return null;
  const { size, width, height } = plan;
  const canvas = new Canvas(width, height);
  const pitch = size.width + size.gap;
  for (const [y, keys] of rows.entries()) {
    const indent = (width - (keys.length * pitch - size.gap)) >> 1;
    for (const [x, key] of keys.entries()) {
      drawKey(canvas, key, size, [indent + x * pitch, y * (size.rows + size.rowGap)], theme);
    }
  }
  return <Picture canvas={canvas} />;
});

function drawKey(canvas: Canvas, key: Keycap, size: TileSize, at: readonly [number, number], theme: Theme): void {
  const { colours, glyphs } = theme;
  const [column, row] = at;
  const labelWidth = widthOf(key.label);
  const [left, middle] = [column + ((size.width - labelWidth) >> 1), row + (size.rows >> 1)];
  const isHit = key.state === 'hit';
  const isBare = size.width - labelWidth < 2;
  if (key.state === 'miss') {
    canvas.label(left, middle, size.rows > 1 ? glyphs.cross : glyphs.separator, colours.bad);
    return;
  }
  if (isBare) {
    canvas.label(left, middle, key.label, isHit ? colours.good : undefined);
  } else {
    const pressed = size.face ? { letter: colours.good } : { fill: PALETTE.green, letter: PALETTE.white };
    const look = isHit ? pressed : { fill: colours.surface, letter: colours.onSurface };
    drawTile(canvas, { text: key.label, look, size, column, row, breadth: 1 }, theme);
  }
  if (!isHit || size.face) return;
  const colour = isBare ? colours.good : PALETTE.white;
  // Bare keys share the column between them, so neighbouring hits share their brackets.
  canvas.label(left - 1, middle, isBare && canvas.labelAt(left - 1, middle) ? ' ' : '[', colour);
  canvas.label(left + labelWidth, middle, ']', colour);
}
