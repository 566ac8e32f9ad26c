import { HIDDEN, type Tile } from '../../engine/tiles.ts';
import { centred, widthOf } from '../../text/layout.ts';
import type { Size } from '../screen.ts';
import { type Paint, paint, paintRuns } from './theme.ts';

export interface BoardTile {
  readonly text: Tile;
  /** `fresh` was turned by the last move; `unfound` is shown only because the game is lost. */
  readonly look?: 'fresh' | 'unfound' | 'won' | undefined;
}

interface TileStyle {
  readonly frame: 'own' | 'shared' | 'none';
  readonly inner: number;
  readonly gap: number;
  /** The columns of a blank between words. */
  readonly blank: number;
}

/** From the grandest down. */
const STYLES: readonly TileStyle[] = [
  { frame: 'own', inner: 5, gap: 0, blank: 4 },
  { frame: 'own', inner: 3, gap: 0, blank: 3 },
  { frame: 'shared', inner: 3, gap: 0, blank: 2 },
  { frame: 'shared', inner: 1, gap: 0, blank: 2 },
  { frame: 'none', inner: 1, gap: 1, blank: 3 },
  { frame: 'none', inner: 1, gap: 0, blank: 1 },
];
const GRAND_FROM_WIDTH = 90;

type Word = readonly BoardTile[];

/** The board in the largest tiles that fit with no word split, or undefined if none do. */
export function drawBoard(tiles: readonly BoardTile[], room: Size): string[] | undefined {
  const words = wordsOf(tiles);
  for (const style of stylesFor(tiles, room)) {
    if (words.some((word) => wordWidth(word.length, style) > room.width)) continue;
    const rows = wrapWords(words, style, room.width);
    if (rows.length * (style.frame === 'none' ? 1 : 3) <= room.height) return drawRows(rows, style, room.width);
  }
  return undefined;
}

/** The board at any cost: words run over the ends of lines, and what still does not fit is cut. */
export function squeezeBoard(tiles: readonly BoardTile[], room: Size): string[] {
  let lines: string[] = [];
  for (const style of stylesFor(tiles, room).filter(({ frame }) => frame === 'none')) {
    const perRow = Math.floor((room.width + style.gap) / (style.inner + style.gap));
    const rowCount = Math.ceil(tiles.length / perRow);
    const length = Math.ceil(tiles.length / rowCount);
    const rows = Array.from({ length: rowCount }, (_, row) => [tiles.slice(row * length, (row + 1) * length)]);
    lines = drawRows(rows, style, room.width);
    if (lines.length <= room.height) break;
  }
  return lines.slice(0, room.height);
}

export function fitsSqueezed(tiles: readonly BoardTile[], room: Size): boolean {
  return stylesFor(tiles, room).some(({ inner }) => tiles.length <= Math.floor(room.width / inner) * room.height);
}

function stylesFor(tiles: readonly BoardTile[], room: Size): TileStyle[] {
  const widest = Math.max(...tiles.map(({ text }) => widthOf(text ?? HIDDEN)));
  return STYLES.slice(room.width < GRAND_FROM_WIDTH ? 1 : 0).map((style) => ({
    ...style,
    inner: Math.max(style.inner, widest),
  }));
}

function wordsOf(tiles: readonly BoardTile[]): Word[] {
  const words: BoardTile[][] = [[]];
  for (const tile of tiles) {
    if (tile.text === ' ') words.push([]);
    else words.at(-1)?.push(tile);
  }
  return words.filter((word) => word.length > 0);
}

function wordWidth(length: number, { frame, inner, gap }: TileStyle): number {
  if (frame === 'own') return length * (inner + 2);
  return frame === 'shared' ? length * (inner + 1) + 1 : length * (inner + gap) - gap;
}

function wrapWords(words: readonly Word[], style: TileStyle, width: number): Word[][] {
  const rows: Word[][] = [];
  let used = Infinity;
  for (const word of words) {
    const size = wordWidth(word.length, style);
    used += style.blank + size;
    if (used <= width) {
      rows.at(-1)?.push(word);
    } else {
      rows.push([word]);
      used = size;
    }
  }
  return rows;
}

function drawRows(rows: readonly (readonly Word[])[], style: TileStyle, width: number): string[] {
  return rows.flatMap((row) => {
    const words = row.map((word) => drawWord(word, style));
    const size = row.reduce((sum, word) => sum + style.blank + wordWidth(word.length, style), -style.blank);
    const indent = ' '.repeat((width - size) >> 1);
    return (words[0] ?? []).map((_, line) => indent + words.map((word) => word[line]).join(' '.repeat(style.blank)));
  });
}

const LOOKS = { fresh: paint.good, won: paint.good, unfound: paint.bad } as const;

function drawWord(word: Word, { frame, inner, gap }: TileStyle): string[] {
  const face = ({ text, look }: BoardTile): string => {
    const content = centred(text ?? HIDDEN, inner);
    return text === null ? content : paint.strong(look ? LOOKS[look](content) : content);
  };
  if (frame === 'none') return [word.map(face).join(' '.repeat(gap))];

  const rule = ({ look }: BoardTile): string => (look === 'unfound' ? '╌' : '─').repeat(inner);
  if (frame === 'shared') {
    const edge = word[0]?.look === 'won' ? paint.good : paint.accent;
    const wall = edge('│');
    return [
      edge(`╭${word.map(rule).join('┬')}╮`),
      wall + word.map(face).join(wall) + wall,
      edge(`╰${word.map(rule).join('┴')}╯`),
    ];
  }
  const edgeOf = ({ text, look }: BoardTile): Paint =>
    look ? LOOKS[look] : text === null ? paint.quiet : paint.accent;
  return [
    paintRuns(word.map((tile) => [`╭${rule(tile)}╮`, edgeOf(tile)])),
    word.map((tile) => edgeOf(tile)('│') + face(tile) + edgeOf(tile)('│')).join(''),
    paintRuns(word.map((tile) => [`╰${rule(tile)}╯`, edgeOf(tile)])),
  ];
}
