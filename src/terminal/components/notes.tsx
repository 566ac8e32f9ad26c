import { Box, type BoxProps, Text } from 'ink';
import type { ReactNode } from 'react';
import type { Note } from '../../core/presenter.ts';
import { clipped, wrapped } from '../../text/layout.ts';
import type { Size } from '../hooks/contexts.ts';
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
    const own = wrapped(note.text, width);
    const room = height - lines.length;
    if (own.length > room && lines.length > 0) continue;
    const fitted = own.length > room ? [...own.slice(0, room - 1), clipped(own.slice(room - 1).join(' '), width)] : own;
    lines.unshift(...fitted.map(paint[note.tone]));
  }
  return <CentredLines lines={lines} justifyContent="flex-end" height={height} flexShrink={0} />;
}

/** Painted lines, each centred. */
export function CentredLines({ lines, ...box }: BoxProps & { readonly lines: readonly string[] }): ReactNode {
  return (
    <Box flexDirection="column" alignItems="center" {...box}>
      {lines.map((line, i) => (
        <Text key={i}>{line}</Text>
      ))}
    </Box>
  );
}

export function rowsOfNotes(notes: readonly Note[], width: number): number {
  return notes.flatMap((note) => wrapped(note.text, width)).length;
}

interface CaptionProps {
  readonly text: string | undefined;
  readonly width: number;
  /** It takes exactly this many rows, so that a change of text moves nothing else. */
  readonly height: number;
  readonly tone?: Tone;
}

/** A sentence or two, centred, and cut short if they are too long. */
export function Caption({ text = '', width, height, tone = 'quiet' }: CaptionProps): ReactNode {
  const { paint } = useTheme();
  const lines = wrapped(text, width);
  const fitted = [...lines.slice(0, height - 1), clipped(lines.slice(height - 1).join(' '), width)];
  return <CentredLines lines={fitted.map(paint[tone])} width={width} height={height} flexShrink={0} />;
}
