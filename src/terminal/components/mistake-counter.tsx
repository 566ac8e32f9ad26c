import { Text } from 'ink';
import { memo, type ReactNode } from 'react';
import { widthOf } from '../../text/layout.ts';
import { Canvas, Picture } from '../art/canvas.tsx';
import { type Size, useText } from '../hooks.ts';
import { PALETTE } from '../theme/colour.ts';
import { type Theme, useTheme } from '../theme/theme.ts';
import { CentredLines, Column } from './text.tsx';

interface MistakeCounterProps extends Size {
  readonly mistakes: number;
  readonly lives: number;
  /** The lives at the start: one more than the limit. */
  readonly hearts: number;
}

const WHOLE_HEART = ['.##.##.', '#######', '#######', '.#####.', '..###..', '...#...'];
const EMPTY_HEART = ['.##.##.', '#..#..#', '#.....#', '.#...#.', '..#.#..', '...#...'];
const BIG_HEART = { pitch: 9, rows: 3 } as const;
export const BIG_COUNTER_ROWS = BIG_HEART.rows + 2;

/** The hearts, the lives in words and the mistakes. With too many hearts for the room, one stands for them all. */
export const MistakeCounter = memo(function MistakeCounter(props: MistakeCounterProps): ReactNode {
  const { mistakes, lives, hearts, width, height } = props;
  const theme = useTheme();
  const { paint, glyphs } = theme;
  const say = useText().hangman;
  const livesText = theme.style(say.lives(lives), { isBold: true, colour: lives > 1 ? undefined : theme.colours.bad });
  const mistakesText = say.mistakes(mistakes);
  const words = `${livesText}   ${mistakesText}`;

  if (height >= BIG_COUNTER_ROWS && hearts * BIG_HEART.pitch - 2 <= width && !theme.isAscii) {
    return (
      <Column rowGap={1}>
        <Picture canvas={bigHearts(props, theme)} />
        <Text>{words}</Text>
      </Column>
    );
  }

  const run = (from: number, to: number, gap: string): string => {
    const whole = Math.max(0, Math.min(lives, to) - from);
    const repeated = (glyph: string, count: number): string => Array(count).fill(glyph).join(gap);
    const parts = [
      paint.bad(repeated(glyphs.heart, whole)),
      paint.quiet(repeated(glyphs.lostHeart, to - from - whole)),
    ];
    return parts.filter(Boolean).join(gap);
  };
  const rowsOf = (gap: string): string[] => {
    const across = Math.ceil(hearts / Math.ceil((hearts * (1 + gap.length)) / width));
    const count = Math.ceil(hearts / across);
    return Array.from({ length: count }, (_, i) => run(i * across, Math.min(hearts, (i + 1) * across), gap));
  };
  const one = run(0, 1, '');
  const choices = [
    [`${run(0, hearts, ' ')}  ${words}`],
    [...rowsOf(' '), words],
    [`${run(0, hearts, '')} ${livesText}  ${mistakesText}`],
    [...rowsOf(''), words],
    [`${one} ${livesText}  ${mistakesText}`],
  ];
  const fitting = choices.find((lines) => lines.length <= height && lines.every((line) => widthOf(line) <= width));
  return <CentredLines lines={fitting ?? [`${one} ${lives}  ${mistakesText}`]} />;
});

function bigHearts({ lives, hearts }: MistakeCounterProps, { colours }: Theme): Canvas {
  const canvas = new Canvas(hearts * BIG_HEART.pitch - 2, BIG_HEART.rows);
  for (let i = 0; i < hearts; i++) {
    const [shape, colour] = i < lives ? [WHOLE_HEART, PALETTE.red] : [EMPTY_HEART, { ...colours.surface, isInk: true }];
    const left = i * BIG_HEART.pitch;
    canvas.rect(left, 0, BIG_HEART.pitch, canvas.height, (x, y) => (shape[y]?.[x - left] === '#' ? colour : undefined));
    if (i < lives) canvas.dot(left + 1, 1, PALETTE.pink);
  }
  return canvas;
}
