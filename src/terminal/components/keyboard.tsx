import { memo, type ReactNode } from 'react';
import type { KeyState } from '../../core/presenter.ts';
import { countingTo } from '../../player/menus/rows.ts';
import { widthOf } from '../../text/layout.ts';
import { Canvas, Picture } from '../art/canvas.tsx';
import { covers } from '../art/lettering.ts';
import { drawTile, KEY_SIZES, type TileSize } from '../art/tiles.ts';
import type { Size } from '../hooks.ts';
import type { Region } from '../mouse.ts';
import { PALETTE } from '../theme/colour.ts';
import { type Theme, type ThemeOptions, useTheme } from '../theme/theme.ts';
import { Pressable } from './stage.tsx';
import { Column } from './text.tsx';

export interface Keycap {
  /** A capital. */
  readonly label: string;
  /** What a click on it types. */
  readonly text: string;
  readonly state?: KeyState | undefined;
}

export type KeyRows = readonly (readonly Keycap[])[];

const MOST_ROWS = 6;

/** The largest keys that fit a room, if any do. */
export function fitKeyboard(rows: KeyRows, room: Size, theme: ThemeOptions): (Size & { size: TileSize }) | undefined {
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

/** Keycaps in the middle of a room. A missed key becomes a dot and a found one is bracketed or pressed flat, so it reads without colour. */
export const Keyboard = memo(function Keyboard({ rows, ...room }: Size & { readonly rows: KeyRows }): ReactNode {
  const theme = useTheme();
  const plan = fitKeyboard(rows, room, theme);
  if (!plan) return null;
  const { size } = plan;
  const canvas = new Canvas(room.width, room.height);
  const pitch = size.width + size.gap;
  const top = (room.height - plan.height) >> 1;
  const regions = rows.flatMap((keys, row) =>
    keys.map((key, place): Region => {
      const x = ((room.width - (keys.length * pitch - size.gap)) >> 1) + place * pitch;
      const y = top + row * (size.rows + size.rowGap);
      drawKey(canvas, key, size, [x, y], theme);
      // One column is hard to hit, so the gap goes with it.
      return { x, y, width: Math.max(2, size.width), height: size.rows, press: { type: 'letter', text: key.text } };
    }),
  );
  return (
    <Pressable regions={() => regions} flexShrink={0}>
      <Picture canvas={canvas} />
    </Pressable>
  );
});

/** Keys in as few rows as give the largest keycaps in a room, if they fit it at all. */
export function inRows(keys: readonly Keycap[], room: Size, theme: ThemeOptions): KeyRows | undefined {
  return countingTo(Math.min(room.height, MOST_ROWS))
    .map((count) => {
      const across = Math.ceil(keys.length / count);
      const rows = Array.from({ length: count }, (_, row) => keys.slice(row * across, (row + 1) * across));
      return { rows, keyWidth: fitKeyboard(rows, room, theme)?.size.width ?? 0 };
    })
    .filter(({ keyWidth }) => keyWidth > 0)
    .sort((a, b) => b.keyWidth - a.keyWidth)[0]?.rows;
}

interface KeypadProps extends Size {
  readonly keys: readonly Keycap[];
  /** A row over the keys, for what they cover and the player still needs. */
  readonly children?: ReactNode;
}

/** Keys with no place of their own, for someone who clicks. They cover the foot of their box, and more if they must. */
export function Keypad({ keys, width, height, children }: KeypadProps): ReactNode {
  const theme = useTheme();
  const room = countingTo(MOST_ROWS)
    .map((least) => ({ width, height: Math.max(least, height - (children ? 1 : 0)) }))
    .find((room) => inRows(keys, room, theme));
  if (!room) return null;
  return (
    <Column position="absolute" bottom={0} width={width}>
      {children}
      <Keyboard rows={inRows(keys, room, theme) ?? []} {...room} />
    </Column>
  );
}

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
