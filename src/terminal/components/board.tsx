import { memo, type ReactNode } from 'react';
import { facing, HIDDEN, type Tile } from '../../core/letters/tiles.ts';
import { type BoardRoom, planBoard } from '../art/board-plan.ts';
import { Canvas, Picture } from '../art/canvas.tsx';
import { drawTile, type TileLook } from '../art/tiles.ts';
import { type Colour, PALETTE } from '../theme/colour.ts';
import { type Theme, type Tone, useTheme } from '../theme/theme.ts';

/**
 * `fresh` was turned by the last move, `unfound` is shown only because the game is lost, `typed` is a letter of a
 * solve that is not sent yet, `mark` is punctuation, and `unused` is an empty place in a grid.
 */
export type LookName = 'blank' | 'found' | 'fresh' | 'unfound' | 'typed' | 'mark' | 'unused';

export interface BoardTile {
  /** A capital, a mark, a space, or null for a blank. */
  readonly text: Tile;
  /** By default `blank` or `found`. */
  readonly look?: LookName | undefined;
  /** How far it has turned over, from 0 to 1. Until half way it shows its blank back. */
  readonly turn?: number | undefined;
}

export interface BoardProps extends BoardRoom {
  readonly tiles: readonly BoardTile[];
  readonly looks?: Partial<Record<LookName, TileLook>>;
  /** What is behind a grid. */
  readonly backdrop?: Colour;
}

/** For tiles that are too narrow for a fill. */
const TEXT_TONES: Partial<Record<LookName, Tone>> = {
  found: 'good',
  fresh: 'warning',
  unfound: 'bad',
  typed: 'accent',
};

/** A word or phrase in the largest tiles that fit. It is drawn again only when a prop changes, so memoise them. */
export const Board = memo(function Board({ tiles, looks, backdrop = PALETTE.navy, ...room }: BoardProps): ReactNode {
  const theme = useTheme();
  const texts = tiles.map(({ text }) => text);
  const { size, width, height, places, isCut } = planBoard(texts, room, theme.isAscii);
  const allLooks = { ...defaultLooks(theme), ...looks };
  // A left-to-right mark keeps a terminal that reorders Hebrew and Arabic from turning the line round again.
  const pin = room.direction === 'rtl' ? '\u200e' : '';
  const canvas = new Canvas(width, height);
  if (room.gridLines && size.rows > 1) canvas.rect(0, 0, width, canvas.height, backdrop);

  for (const { index, column, row } of places) {
    if (index === undefined && theme.colourLevel === 0) continue;
    const { text, look, ...tile }: BoardTile = tiles[index ?? -1] ?? { text: null, look: 'unused' };
    // Tiles of one row are also the board's line of text, which is never late.
    const turn = size.rows > 1 ? (tile.turn ?? 1) : 1;
    const side = turn < 0.5 ? null : text && facing(text, room.direction ?? 'ltr');
    const name = turn < 0.5 ? 'blank' : (look ?? (text === null ? 'blank' : 'found'));
    const breadth = Math.abs(Math.cos(Math.PI * turn));
    const tone = TEXT_TONES[name];
    if (size.width <= 2) canvas.label(column, row, (side ?? HIDDEN) + pin, tone && theme.colours[tone]);
    else drawTile(canvas, { text: side, look: allLooks[name], size, column, row, breadth }, theme);
  }
  if (isCut) canvas.label(width - size.width, height - 1, theme.glyphs.ellipsis.padEnd(size.width));
  return <Picture canvas={canvas} />;
});

function defaultLooks({ colours }: Theme): Record<LookName, TileLook> {
  return {
    blank: { fill: colours.surface, letter: colours.onSurface },
    found: { fill: PALETTE.green, letter: PALETTE.white },
    fresh: { fill: PALETTE.gold, letter: PALETTE.night },
    unfound: { letter: colours.bad },
    typed: { fill: PALETTE.blue, letter: PALETTE.white },
    mark: { letter: colours.quiet },
    unused: { fill: PALETTE.green, letter: PALETTE.white },
  };
}
