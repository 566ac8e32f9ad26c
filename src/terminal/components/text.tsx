import { Box, type BoxProps, Text } from 'ink';
import { type ComponentProps, memo, type ReactNode } from 'react';
import type { Note } from '../../core/presenter.ts';
import { clipped, wrapped } from '../../text/layout.ts';
import { Canvas, Picture } from '../art/canvas.tsx';
import { drawHeadline, fitHeadline } from '../art/lettering.ts';
import { type Size, useStageSize } from '../hooks.ts';
import type { Colour } from '../theme/colour.ts';
import { type Tone, useTheme } from '../theme/theme.ts';

export interface NotesProps extends Size {
  /** In rising order of importance. */
  readonly notes: readonly (Note | false | undefined)[];
}

/** Centred sentences at the foot of a fixed room. When they do not all fit, the later ones win. */
export function Notes({ notes, width, height }: NotesProps): ReactNode {
  const { paint } = useTheme();
  const lines: string[] = [];
  for (const note of notes.toReversed()) {
    if (!note) continue;
    const room = height - lines.length;
    if (lines.length > 0 && wrapped(note.text, width).length > room) continue;
    lines.unshift(...cutToFit(note.text, { width, height: room }).map(paint[note.tone]));
  }
  return <CentredLines lines={lines} justifyContent="flex-end" height={height} flexShrink={0} />;
}

function cutToFit(text: string, { width, height }: Size): string[] {
  const lines = wrapped(text, width);
  if (lines.length <= height) return lines;
  return [...lines.slice(0, height - 1), clipped(lines.slice(height - 1).join(' '), width)];
}

/** Things one under another, each centred. */
export function Column(box: ComponentProps<typeof Box>): ReactNode {
  return <Box flexDirection="column" alignItems="center" {...box} />;
}

/** Painted lines, each centred. */
export function CentredLines({ lines, ...box }: BoxProps & { readonly lines: readonly string[] }): ReactNode {
  const texts = lines.map((line, i) => <Text key={i}>{line}</Text>);
  return <Column {...box}>{texts}</Column>;
}

export function rowsOfNotes(notes: readonly Note[], width: number): number {
  return notes.flatMap((note) => wrapped(note.text, width)).length;
}

/** A sentence or two, centred and cut to fit. It takes its whole room, so that a change of text moves nothing else. */
export function Caption({
  text = '',
  width,
  height,
  tone = 'quiet',
}: Size & { text?: string; tone?: Tone }): ReactNode {
  const { paint } = useTheme();
  const lines = cutToFit(text, { width, height }).map(paint[tone]);
  return <CentredLines lines={lines} width={width} height={height} flexShrink={0} />;
}

interface BigTextProps extends Size {
  readonly text: string;
  /** One colour, or several for the letters in turn. */
  readonly colour?: Colour | readonly Colour[];
}

/** A score or a title in the largest block capitals that fit, or else in bold. They need three rows. */
export const BigText = memo(function BigText({ text, width, height, colour }: BigTextProps): ReactNode {
  const theme = useTheme();
  const colours = [colour ?? theme.colours.accent].flat();
  const headline = fitHeadline(text, width, height, theme.isAscii);
  if (!headline) return <Text>{theme.style(text, { colour: colours[0], isBold: true })}</Text>;

  const canvas = new Canvas(headline.width, Math.ceil(headline.height / 2));
  const inkOf = (letter: number): Colour => ({ ...(colours[letter % colours.length] as Colour), isInk: true });
  drawHeadline(canvas, headline, [0, 0], inkOf);
  return <Picture canvas={canvas} />;
});

const ROWS = { least: 6, most: 10 } as const;

/** The rows that a heading takes of those that a screen can spare, with the gap beneath it. */
export function headingHeight(spareRows: number): number {
  return spareRows < ROWS.least ? 0 : Math.min(spareRows, ROWS.most);
}

/** A screen's title in block letters, for a window that would otherwise stand empty. */
export function Heading({ text, height }: { readonly text: string; readonly height: number }): ReactNode {
  const { width } = useStageSize();
  if (height === 0) return null;
  return (
    <Box height={height} paddingBottom={1} alignItems="center" flexShrink={0}>
      <BigText text={text} width={width} height={height - 1} />
    </Box>
  );
}
