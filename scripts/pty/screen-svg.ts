import type { IBufferCell, Terminal } from '@xterm/headless';

/** A column and a row, counted from 0. */
export interface Place {
  readonly x: number;
  readonly y: number;
}

const [WIDTH, HEIGHT] = [9, 18];
const MARGIN = 14;
const [INK, PAPER] = ['#e5e5e5', '#16161e'];
/** The top and the height of each block. A terminal fills them to the cell's edge, where a font leaves seams. */
const BLOCKS: Readonly<Record<string, readonly [number, number]>> = {
  '█': [0, HEIGHT],
  '▀': [0, HEIGHT / 2],
  '▄': [HEIGHT / 2, HEIGHT / 2],
};

const hex = (rgb: number): string => `#${rgb.toString(16).padStart(6, '0')}`;

function cellSvg(cell: IBufferCell, left: number, top: number): string {
  const colours = [cell.isFgRGB() ? hex(cell.getFgColor()) : INK, cell.isBgRGB() ? hex(cell.getBgColor()) : PAPER];
  const [ink, paper] = cell.isInverse() ? colours.reverse() : colours;
  const band = (fill: string | undefined, offset: number, height: number): string =>
    `<rect x="${left}" y="${top + offset}" width="${WIDTH}" height="${height}" fill="${fill}"/>`;
  const background = paper === PAPER ? '' : band(paper, 0, HEIGHT);
  const character = cell.getChars().trim();
  const block = BLOCKS[character];
  if (block) return background + band(ink, ...block);
  if (!character) return background;
  const style = `fill="${ink}" fill-opacity="${cell.isDim() ? 0.6 : 1}" font-weight="${cell.isBold() ? 700 : 400}"`;
  return `${background}<text x="${left}" y="${top + 14}" ${style}>&#${character.codePointAt(0)};</text>`;
}

function pointerSvg({ x, y }: Place): string {
  const tip = `${(x + 0.8) * WIDTH} ${(y + 0.6) * HEIGHT}`;
  return `<path d="M${tip}v20l5-5l4 8l3-1.5l-4-8h7z" fill="#fff" stroke="#000"/>`;
}

/** A picture of a true-colour screen, with a mouse pointer if there is one. */
export function screenSvg({ buffer, cols, rows }: Terminal, pointer?: Place): string {
  const cells = Array.from({ length: cols * rows }, (_, i) => {
    const [x, y] = [i % cols, Math.floor(i / cols)];
    const cell = buffer.active.getLine(y)?.getCell(x);
    return cell ? cellSvg(cell, x * WIDTH, y * HEIGHT) : '';
  });
  const size = `width="${cols * WIDTH + 2 * MARGIN}" height="${rows * HEIGHT + 2 * MARGIN}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="DejaVu Sans Mono" font-size="15">
    <rect ${size} fill="${PAPER}"/>
    <g transform="translate(${MARGIN} ${MARGIN})">${cells.join('')}${pointer ? pointerSvg(pointer) : ''}</g></svg>`;
}
