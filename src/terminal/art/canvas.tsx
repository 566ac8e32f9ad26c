import { Box, Text } from 'ink';
import { memo, type ReactNode } from 'react';
import { graphemes } from '../../core/letters/tiles.ts';
import { widthOf } from '../../text/layout.ts';
import { type Colour, colourCode } from '../theme/colour.ts';
import { type ThemeOptions, useTheme } from '../theme/theme.ts';

export type Point = readonly [x: number, y: number];

/** A colour, or one for each pixel. Where it gives none, the pixel stays as it was. */
export type Fill = Colour | ((x: number, y: number) => Colour | undefined);

interface Label {
  /** Empty in the second cell of a wide character. */
  readonly text: string;
  readonly colour: Colour | undefined;
}

/**
 * A picture of square pixels: one to a column and two to a row. Shapes take fractions, cover the pixels whose centres
 * they hold, and are cut at the edge. What is never painted shows the terminal's own background.
 */
export class Canvas {
  readonly width: number;
  readonly height: number;
  readonly rows: number;
  readonly #pixels: (Colour | undefined)[];
  readonly #labels: (Label | undefined)[];

  constructor(columns: number, rows: number) {
    this.width = columns;
    this.height = 2 * rows;
    this.rows = rows;
    this.#pixels = Array(this.width * this.height).fill(undefined);
    this.#labels = Array(columns * rows).fill(undefined);
  }

  pixelAt(x: number, y: number): Colour | undefined {
    return this.#pixels[y * this.width + x];
  }

  labelAt(column: number, row: number): Label | undefined {
    return this.#labels[row * this.width + column];
  }

  dot(x: number, y: number, fill: Fill): void {
    this.rect(Math.floor(x), Math.floor(y), 1, 1, fill);
  }

  rect(left: number, top: number, width: number, height: number, fill: Fill): void {
    const start = Math.max(0, Math.round(left));
    const end = Math.max(start, Math.min(this.width, Math.round(left + width)));
    const bottom = Math.min(this.height, Math.round(top + height));
    for (let y = Math.max(0, Math.round(top)); y < bottom; y++) {
      const row = y * this.width;
      if (typeof fill !== 'function') this.#pixels.fill(fill, row + start, row + end);
      else for (let x = start; x < end; x++) this.#pixels[row + x] = fill(x, y) ?? this.#pixels[row + x];
    }
  }

  ellipse(x: number, y: number, radiusX: number, radiusY: number, fill: Fill): void {
    const holds = (px: number, py: number): boolean => ((px - x) / radiusX) ** 2 + ((py - y) / radiusY) ** 2 <= 1;
    this.#shape([[x, y]], Math.max(radiusX, radiusY), holds, fill);
  }

  /** A stroke with round ends. At a thickness of one or less it is a thin, unbroken line. */
  line(from: Point, to: Point, thickness: number, fill: Fill): void {
    const [x, y] = from;
    const [dx, dy] = [to[0] - x, to[1] - y];
    if (thickness <= 1) {
      const steps = Math.max(1, Math.ceil(Math.max(Math.abs(dx), Math.abs(dy))));
      for (let step = 0; step <= steps; step++) this.dot(x + (dx * step) / steps, y + (dy * step) / steps, fill);
      return;
    }
    const holds = (px: number, py: number): boolean => {
      const along = Math.max(0, Math.min(1, ((px - x) * dx + (py - y) * dy) / (dx * dx + dy * dy || 1)));
      return (px - x - along * dx) ** 2 + (py - y - along * dy) ** 2 <= (thickness / 2) ** 2;
    };
    this.#shape([from, to], thickness / 2, holds, fill);
  }

  polygon(corners: readonly Point[], fill: Fill): void {
    const holds = (px: number, py: number): boolean =>
      corners.reduce((isInside, [x, y], i) => {
        const [lastX, lastY] = corners.at(i - 1) as Point;
        const crosses = y > py !== lastY > py && px < x + ((py - y) * (lastX - x)) / (lastY - y);
        return isInside !== crosses;
      }, false);
    this.#shape(corners, 0, holds, fill);
  }

  /** Ordinary characters over the pixels, placed by cell. Each takes the colour under it as its background. */
  label(column: number, row: number, text: string, colour?: Colour): void {
    let at = column;
    for (const character of graphemes(text)) {
      const width = widthOf(character);
      const before = this.labelAt(at - 1, row);
      if (width === 0 && before) this.#labels[row * this.width + at - 1] = { ...before, text: before.text + character };
      if (at >= 0 && at + width <= this.width) {
        for (let i = 0; i < width; i++) this.#labels[row * this.width + at + i] = { text: i ? '' : character, colour };
      }
      at += width;
    }
  }

  #shape(around: readonly Point[], reach: number, holds: (x: number, y: number) => boolean, fill: Fill): void {
    const [xs, ys] = [around.map(([x]) => x), around.map(([, y]) => y)];
    const [left, top] = [Math.min(...xs) - reach - 1, Math.min(...ys) - reach - 1];
    this.rect(left, top, Math.max(...xs) + reach + 1 - left, Math.max(...ys) + reach + 1 - top, (x, y) => {
      if (!holds(x + 0.5, y + 0.5)) return undefined;
      return typeof fill === 'function' ? fill(x, y) : fill;
    });
  }
}

/** Shows a canvas at its own size. Make the canvas in `useMemo`, and its rows are built only when it changes. */
export const Picture = memo(function Picture({ canvas }: { readonly canvas: Canvas }): ReactNode {
  const rows = renderCanvas(canvas, useTheme());
  return (
    <Box width={canvas.width} height={canvas.rows} flexShrink={0}>
      <Text>{rows.join('\n')}</Text>
    </Box>
  );
});

/** By which halves of a cell are drawn: neither, the top, the bottom, both. */
const HALVES = { blocks: ' ▀▄█', ascii: ' ",#' } as const;
const DEFAULT = { text: '39', background: '49' } as const;

/** A canvas as rows of text, each as wide as the canvas and each closing the colours that it opens. */
export function renderCanvas(canvas: Canvas, theme: ThemeOptions): string[] {
  const renderRow = theme.colourLevel === 0 ? monochromeRows(canvas, theme) : colourRows(canvas, theme);
  return Array.from({ length: canvas.rows }, (_, row) => renderRow(row));
}

function monochromeRows(canvas: Canvas, { isAscii }: ThemeOptions): (row: number) => string {
  const halves = isAscii ? HALVES.ascii : HALVES.blocks;
  return (row) => {
    let line = '';
    for (let x = 0; x < canvas.width; x++) {
      const drawn = (canvas.pixelAt(x, 2 * row)?.isInk ? 1 : 0) + (canvas.pixelAt(x, 2 * row + 1)?.isInk ? 2 : 0);
      line += canvas.labelAt(x, row)?.text ?? halves[drawn];
    }
    return line;
  };
}

function colourRows(canvas: Canvas, { colourLevel, isAscii }: ThemeOptions): (row: number) => string {
  const coder = (layer: keyof typeof DEFAULT): ((colour: Colour | undefined) => string) => {
    const known = new Map<Colour | undefined, string>([[undefined, DEFAULT[layer]]]);
    return (colour) => {
      if (colour && !known.has(colour)) known.set(colour, colourCode(colour, colourLevel, layer));
      return known.get(colour) as string;
    };
  };
  const [textCode, backgroundCode] = [coder('text'), coder('background')];

  return (row) => {
    let line = '';
    let text: string = DEFAULT.text;
    let background: string = DEFAULT.background;
    let run: Colour | undefined | null = null;
    const put = (character: string, wantedBackground: string, wantedText: string = text): void => {
      if (wantedBackground !== background) line += `\x1b[${wantedBackground}m`;
      if (wantedText !== text) line += `\x1b[${wantedText}m`;
      background = wantedBackground;
      text = wantedText;
      line += character;
    };
    for (let x = 0; x < canvas.width; x++) {
      const top = canvas.pixelAt(x, 2 * row);
      const bottom = canvas.pixelAt(x, 2 * row + 1);
      const label = canvas.labelAt(x, row);
      // Most cells are plain and like the one before, and need no codes looked up.
      const isPlain = !label && top === bottom;
      const isRun = isPlain && top === run;
      run = isPlain ? top : null;
      if (isRun) line += ' ';
      else if (label) put(label.text, backgroundCode(top ?? bottom), textCode(label.colour));
      else if (backgroundCode(top) === backgroundCode(bottom)) put(' ', backgroundCode(top));
      // ASCII has no half cell, so a pixel of ink takes the whole cell from one of paper.
      else if (isAscii) put(' ', backgroundCode(top?.isInk || !bottom ? top : bottom));
      else if (!top || (bottom && backgroundCode(top) === background)) put('▄', backgroundCode(top), textCode(bottom));
      else put('▀', backgroundCode(bottom), textCode(top));
    }
    put('', DEFAULT.background, DEFAULT.text);
    return line;
  };
}
