import { type Direction, isLetter, type Tile, visualOrder, wordPlaces } from '../../core/letters/tiles.ts';
import { widthOf } from '../../text/layout.ts';
import { covers } from './lettering.ts';
import { TILE_SIZES, type TileSize } from './tiles.ts';

export interface BoardRoom {
  /** The most columns and rows that the board may take. */
  readonly width: number;
  readonly height: number;
  /** The capitals that may turn up, so that the tiles keep one size through a game and give nothing away. */
  readonly alphabet?: readonly string[] | undefined;
  readonly direction?: Direction | undefined;
  /** As on television: a framed grid with at least this many lines, in which a space is an unused tile. */
  readonly gridLines?: number | undefined;
  /** Only the tiles of one row, which are the board as a line of text. */
  readonly isText?: boolean | undefined;
}

interface Place {
  /** Which tile stands here. Nothing, for an unused place in a grid. */
  readonly index: number | undefined;
  readonly column: number;
  readonly row: number;
}

export interface BoardPlan {
  readonly size: TileSize;
  readonly width: number;
  readonly height: number;
  readonly places: readonly Place[];
  /** Whether the room was too small for every tile. */
  readonly isCut: boolean;
}

/** Tiles by their index, with nothing for the space between two words. */
type Line = readonly (number | undefined)[];

/** Where each tile goes, in the largest size that fits. A word is split only if no size can hold it whole. */
export function planBoard(tiles: readonly Tile[], room: BoardRoom, isAscii: boolean): BoardPlan {
  const sizes = sizesFor(tiles, room, isAscii);
  const words = wordPlaces(tiles);
  const longest = Math.max(1, ...words.map((word) => word.length));
  const inOrder = (line: Line): Line => {
    const row = line.map((index) => (index === undefined ? ' ' : (tiles[index] ?? null)));
    return visualOrder(row, room.direction ?? 'ltr').map((at) => line[at]);
  };
  const fitting = (size: TileSize): BoardPlan | undefined => {
    const lines = wrapEvenly(words, size, room);
    return heightOf(lines.length, size, room) <= room.height ? place(lines.map(inOrder), size, room) : undefined;
  };
  // Split over two lines, a word reads better than with no gaps.
  const spaced = sizes.slice(0, -1);
  const whole = spaced.filter((size) => longest <= capacity(size, room));
  // One long line is no television board, so a grid first tries the block letters that leave room for two.
  const twoHigh = whole.filter((size) => room.gridLines && size.face && heightOf(2, size, room) <= room.height);
  for (const size of [...twoHigh, ...whole, ...sizes.filter(({ rows }) => rows === 1)]) {
    const plan = fitting(size);
    if (plan) return plan;
  }
  const size = sizes.at(-1) as TileSize;
  const bare = { ...room, gridLines: undefined };
  const runOn = words.flatMap((word) => [undefined, ...word]).slice(1);
  const lines = split(runOn, capacity(size, bare));
  return {
    ...place(lines.slice(0, Math.max(1, room.height)).map(inOrder), size, bare),
    isCut: lines.length > room.height,
  };
}

function sizesFor(tiles: readonly Tile[], room: BoardRoom, isAscii: boolean): TileSize[] {
  const { alphabet = [], isText, gridLines } = room;
  const characters = [...new Set([...alphabet, ...tiles.filter((tile) => tile !== null)])];
  const letters = characters.filter(isLetter);
  const widest = Math.max(1, ...characters.map((character) => widthOf(character)));
  return TILE_SIZES.filter(({ face, scale, width, gap }) => {
    if (isText) return width === 1;
    if (gridLines && face && gap === 0) return false;
    return !face || (!(isAscii && scale === 1) && letters.every((letter) => covers(face, letter)));
  }).map((size) => (size.face ? size : { ...size, width: size.width + widest - 1 }));
}

/** The frame of a grid, in columns and rows. Tiles of one row have no room for one. */
function frameOf(size: TileSize, { gridLines }: BoardRoom): readonly [number, number] {
  return gridLines && size.rows > 1 ? [2, 1] : [0, 0];
}

function capacity(size: TileSize, room: BoardRoom): number {
  return Math.max(1, Math.floor((room.width - 2 * frameOf(size, room)[0] + size.gap) / (size.width + size.gap)));
}

function heightOf(lines: number, size: TileSize, room: BoardRoom): number {
  return lines * (size.rows + size.rowGap) - size.rowGap + 2 * frameOf(size, room)[1];
}

function split(word: Line, most: number): Line[] {
  const length = Math.ceil(word.length / Math.ceil(word.length / most));
  return Array.from({ length: Math.ceil(word.length / length) }, (_, i) => word.slice(i * length, (i + 1) * length));
}

function wrap(words: readonly Line[], most: number): Line[] {
  const lines: Line[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last && last.length + 1 + word.length <= most) lines[lines.length - 1] = [...last, undefined, ...word];
    else lines.push(word);
  }
  return lines;
}

/** The fewest lines, and those as short as they can be, so that no word is left alone under a long line. */
function wrapEvenly(words: readonly Line[], size: TileSize, room: BoardRoom): Line[] {
  let most = capacity(size, room);
  const parts = words.flatMap((word) => split(word, most));
  const fewest = wrap(parts, most);
  if (fewest.length === 1) return fewest;
  while (most > 1 && wrap(parts, most - 1).length === fewest.length) most--;
  return wrap(parts, most);
}

function place(lines: readonly Line[], size: TileSize, room: BoardRoom): BoardPlan {
  const [left, top] = frameOf(size, room);
  const pitch = size.width + size.gap;
  const longest = Math.max(1, ...lines.map((line) => line.length));
  const shown = left > 0 ? onGrid(lines, Math.min(capacity(size, room), Math.max(longest + 2, 14)), size, room) : lines;
  const across = Math.max(longest, shown[0]?.length ?? 0);
  const places = shown.flatMap((line, y) => {
    const indent = left + (((across - line.length) * pitch) >> 1);
    return line
      .map((index, x) => ({ index, column: indent + x * pitch, row: top + y * (size.rows + size.rowGap) }))
      .filter(({ index }) => left > 0 || index !== undefined);
  });
  const height = heightOf(Math.max(1, shown.length), size, room);
  return { size, places, width: across * pitch - size.gap + 2 * left, height, isCut: false };
}

/** The lines in the middle of a grid, with as many of its spare lines as there is room for. */
function onGrid(lines: readonly Line[], across: number, size: TileSize, room: BoardRoom): Line[] {
  let count = Math.max(lines.length, room.gridLines ?? 0);
  while (count > lines.length && heightOf(count, size, room) > room.height) count--;
  return Array.from({ length: count }, (_, y) => {
    const line = lines[y - ((count - lines.length) >> 1)] ?? [];
    return Array.from({ length: across }, (_, x) => line[x - ((across - line.length) >> 1)]);
  });
}
