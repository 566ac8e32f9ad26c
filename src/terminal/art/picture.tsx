import { Box, Text } from 'ink';
import { memo, type ReactNode } from 'react';
import { type Colour, colourCode } from '../theme/colour.ts';
import { type ThemeOptions, useTheme } from '../theme/theme.ts';
import type { Canvas } from './canvas.ts';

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
