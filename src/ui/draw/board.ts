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

const SPACED: TileStyle = { frame: 'none', inner: 1, gap: 1, blank: 3 };
/** The last resort: in many fonts its underscores join into a line. */
const TIGHT: TileStyle = { frame: 'none', inner: 1, gap: 0, blank: 1 };
/** From the grandest down. */
const STYLES: readonly TileStyle[] = [
  { frame: 'own', inner: 5, gap: 0, blank: 4 },
  { frame: 'own', inner: 3, gap: 0, blank: 3 },
  { frame: 'shared', inner: 3, gap: 0, blank: 2 },
  { frame: 'shared', inner: 1, gap: 0, blank: 2 },
  SPACED,
];
const GRAND_FROM_WIDTH = 90;

type Word = readonly BoardTile[];

/** The board in the largest tiles that fit, or undefined if none do. Only a word too long for any tiles is split. */
export function drawBoard(tiles: readonly BoardTile[], room: Size): string[] | undefined {
  const words = wordsOf(tiles);
  const styles = STYLES.slice(room.width < GRAND_FROM_WIDTH ? 1 : 0).map((style) => widened(style, tiles));
  const holdsEveryWord = (style: TileStyle): boolean =>
    words.every((word) => wordWidth(word.length, style) <= room.width);
  for (const style of styles.some(holdsEveryWord) ? styles.filter(holdsEveryWord) : styles) {
    const lines = drawWrapped(words, style, room);
    if (lines) return lines;
  }
  return undefined;
}

/** The board at any cost. Only what does not fit with no gaps at all is cut, and then it ends in a mark. */
export function squeezeBoard(tiles: readonly BoardTile[], room: Size): string[] {
  const tight = widened(TIGHT, tiles);
  const unbroken = drawBoard(tiles, room) ?? drawWrapped(wordsOf(tiles), tight, room);
  if (unbroken) return unbroken;
  const rows = split(tiles, tight, room.width).map((part) => [part]);
  const lines = drawRows(rows, tight, room.width);
  return lines.length > room.height ? [...lines.slice(0, room.height - 1), centred('…', room.width)] : lines;
}

export function leastBoardRows(tiles: readonly BoardTile[], width: number): number {
  return split(tiles, widened(TIGHT, tiles), width).length;
}

/** Every tile is as wide as the widest character, so that the board stays aligned. */
function widened(style: TileStyle, tiles: readonly BoardTile[]): TileStyle {
  return { ...style, inner: Math.max(style.inner, ...tiles.map(({ text }) => widthOf(text ?? HIDDEN))) };
}

function drawWrapped(words: readonly Word[], style: TileStyle, { width, height }: Size): string[] | undefined {
  const rows = wrapWords(
    words.flatMap((word) => split(word, style, width)),
    style,
    width,
  );
  return rows.length * (style.frame === 'none' ? 1 : 3) <= height ? drawRows(rows, style, width) : undefined;
}

/** A word in the fewest even parts that fit the width. */
function split(word: Word, style: TileStyle, width: number): Word[] {
  let parts = 1;
  while (parts < word.length && wordWidth(Math.ceil(word.length / parts), style) > width) parts++;
  const length = Math.ceil(word.length / parts);
  return Array.from({ length: Math.ceil(word.length / length) }, (_, part) =>
    word.slice(part * length, (part + 1) * length),
  );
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
