import { Text } from 'ink';
import { memo, type ReactNode } from 'react';
import { Canvas } from '../art/canvas.ts';
import { drawHeadline, fitHeadline } from '../art/headline.ts';
import { Picture } from '../art/picture.tsx';
import type { Colour } from '../theme/colour.ts';
import { useTheme } from '../theme/theme.ts';

export interface BigTextProps {
  readonly text: string;
  /** The most columns and rows that it may take. Block letters need three rows. */
  readonly width: number;
  readonly height: number;
  /** One colour, or several for the letters in turn. */
  readonly colour?: Colour | readonly Colour[];
}

/** A score or a title in the largest block capitals that fit, or else in bold. */
export const BigText = memo(function BigText({ text, width, height, colour }: BigTextProps): ReactNode {
  const theme = useTheme();
  const colours = [colour ?? theme.colours.accent].flat();
  const headline = fitHeadline(text, width, height, theme.isAscii);
  if (!headline) return <Text>{theme.style(text, { colour: colours[0], isBold: true })}</Text>;

  const canvas = new Canvas(headline.width, Math.ceil(headline.height / 2));
  drawHeadline(canvas, headline, [0, 0], (letter) => ({
    ...(colours[letter % colours.length] as Colour),
    isInk: true,
  }));
  return <Picture canvas={canvas} />;
});
