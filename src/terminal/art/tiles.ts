import { HIDDEN, isLetter, type Tile } from '../../core/letters/tiles.ts';
import { widthOf } from '../../text/layout.ts';
import { asInk, asPaper, type Colour, mix, PALETTE } from '../theme/colour.ts';
import type { ThemeOptions } from '../theme/theme.ts';
import type { Canvas } from './canvas.tsx';
import { covers, FACES, type Face, glyphOf } from './lettering.ts';

export interface TileSize {
  /** In columns and rows. */
  readonly width: number;
  readonly rows: number;
  readonly gap: number;
  readonly rowGap: number;
  /** Without a face, the tile holds an ordinary character. */
  readonly face?: Face;
  readonly scale: number;
}

function block(face: Face, scale: number, width: number, rows: number, gap: number): TileSize {
  return { face, scale, width, rows, gap, rowGap: 1 };
}

function plain(width: number, rows: number, gap: number, rowGap: number): TileSize {
  return { scale: 1, width, rows, gap, rowGap };
}

/** From the largest down. */
export const TILE_SIZES: readonly TileSize[] = [
  block(FACES.large, 2, 24, 17, 2),
  block(FACES.large, 2, 20, 14, 2),
  block(FACES.small, 2, 18, 12, 2),
  block(FACES.small, 2, 14, 12, 2),
  block(FACES.tall, 1, 14, 11, 2),
  block(FACES.large, 1, 12, 9, 2),
  block(FACES.large, 1, 12, 8, 1),
  block(FACES.large, 1, 10, 7, 1),
  block(FACES.tiny, 2, 12, 8, 2),
  block(FACES.small, 1, 9, 6, 1),
  block(FACES.small, 1, 7, 6, 1),
  block(FACES.narrow, 1, 7, 7, 1),
  block(FACES.small, 1, 7, 5, 1),
  block(FACES.tiny, 1, 6, 5, 1),
  block(FACES.tiny, 1, 6, 4, 1),
  block(FACES.tiny, 1, 6, 5, 0),
  plain(11, 5, 2, 1),
  plain(7, 3, 1, 1),
  plain(5, 3, 1, 1),
  plain(5, 3, 1, 0),
  plain(3, 3, 1, 1),
  plain(3, 3, 1, 0),
  plain(3, 1, 1, 1),
  plain(1, 1, 1, 0),
  // The last resort: in many fonts its underscores join into a line.
  plain(1, 1, 0, 0),
];

export const KEY_SIZES: readonly TileSize[] = [
  block(FACES.small, 1, 7, 5, 1),
  plain(7, 3, 1, 1),
  plain(5, 3, 1, 0),
  plain(3, 1, 1, 1),
  plain(3, 1, 1, 0),
  plain(1, 1, 1, 0),
];

export interface TileLook {
  /** Without a fill, a letter is only underlined, which sets it apart even with no colour. A mark is not. */
  readonly fill?: Colour;
  readonly letter: Colour;
}

interface TileDrawing {
  readonly text: Tile;
  readonly look: TileLook;
  readonly size: TileSize;
  readonly column: number;
  readonly row: number;
  /** How much of its width a turning tile shows, from 0 to 1. */
  readonly breadth: number;
}

const FRAMES = { round: '╭─╮│╰╯', ascii: '+-+|++' } as const;

export function drawTile(canvas: Canvas, tile: TileDrawing, theme: ThemeOptions): void {
  const { text, size, look } = tile;
  const isBlock = size.face !== undefined && (text === null || covers(size.face, text));
  // In ASCII, filled tiles with no row between them would run together.
  const isFramed = !isBlock && (theme.colourLevel === 0 || (theme.isAscii && size.rows > 1 && size.rowGap === 0));
  if (isFramed) drawFrame(canvas, tile, theme);
  else drawSlab(canvas, tile, theme);

  if (isBlock) {
    drawBlockLetter(canvas, tile, look.fill ? asPaper(look.letter) : asInk(look.letter));
  } else if (tile.breadth > 0.6 && (text !== null || size.rows === 1 || isFramed)) {
    const shown = text ?? HIDDEN;
    const colour = isFramed ? undefined : look.letter;
    canvas.label(tile.column + ((size.width - widthOf(shown)) >> 1), tile.row + (size.rows >> 1), shown, colour);
  }
}

function drawSlab(canvas: Canvas, { text, look, size, column, row, breadth }: TileDrawing, theme: ThemeOptions): void {
  const width = Math.max(1, Math.round(size.width * breadth));
  const left = column + ((size.width - width) >> 1);
  // Tiles that no row keeps apart give up half a row above and below.
  const inset = size.rows > 1 && size.rowGap === 0 ? 1 : 0;
  const [top, height] = [2 * row + inset, 2 * (size.rows - inset)];
  const edge = theme.isAscii ? 2 : size.scale;
  if (!look.fill) {
    if (size.rows > 1 && isLetter(text ?? '')) canvas.rect(left, top + height - edge, width, edge, asInk(look.letter));
    return;
  }
  const isShaded = size.gap === 0 && Math.floor(column / size.width) % 2 === 1;
  const fill = asInk(isShaded ? mix(look.fill, PALETTE.night, text === null ? 0.45 : 0.2) : look.fill);
  canvas.rect(left, top, width, height, fill);
  if (theme.colourLevel === 0) {
    if (text === null) canvas.rect(left + edge, top + edge, width - 2 * edge, height - 2 * edge, asPaper(fill));
  } else if (size.face && size.rows > 4) {
    canvas.rect(left, top + height - edge, width, edge, mix(fill, PALETTE.night, 0.35));
  }
  // With no gap and no shades, only a mark in each shows how many blanks there are.
  if (size.gap === 0 && text === null && theme.colourLevel === 1)
    canvas.rect(left + 1, top + height - 2, width - 2, 1, look.letter);
}

function drawBlockLetter(canvas: Canvas, { text, size, column, row, breadth }: TileDrawing, colour: Colour): void {
  const { face, scale } = size;
  if (!face || text === null) return;
  const above = Math.floor(((2 * size.rows) / scale - face.capital.height) / 2);
  const pixels = glyphOf(face, text);
  const xs = pixels.map(([x]) => x);
  const middle = (Math.min(...xs) + Math.max(...xs) + 1) / 2;
  for (const [x, y] of pixels) {
    const fromMiddle = (x - middle) * scale * breadth;
    const top = 2 * row + Math.min((above + y) * scale, 2 * size.rows - scale);
    canvas.rect(column + size.width / 2 + fromMiddle, top, scale * breadth, scale, colour);
  }
}

function drawFrame(canvas: Canvas, { look, size, column, row }: TileDrawing, { isAscii }: ThemeOptions): void {
  if (size.rows === 1 || !look.fill) return;
  const [topLeft, rule = '', topRight, wall, bottomLeft, bottomRight] = isAscii ? FRAMES.ascii : FRAMES.round;
  const inner = size.width - 2;
  canvas.label(column, row, `${topLeft}${rule.repeat(inner)}${topRight}`);
  for (let y = 1; y < size.rows - 1; y++) canvas.label(column, row + y, `${wall}${' '.repeat(inner)}${wall}`);
  canvas.label(column, row + size.rows - 1, `${bottomLeft}${rule.repeat(inner)}${bottomRight}`);
}
