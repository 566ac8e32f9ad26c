import { memo, type ReactNode, useEffect, useReducer } from 'react';
import type { Timer } from '../../games/wheel/rules/types.ts';
import { Canvas, Picture } from '../art/canvas.tsx';
import { writeLarge } from '../art/signs.ts';
import type { Size } from '../hooks.ts';
import { useText } from '../hooks.ts';
import { useTheme } from '../theme/theme.ts';

const HURRY_SECONDS = 5;
const LABEL_WIDTH = 6;

/** A bar that runs down, under the seconds in large digits where there is room. */
export const Clock = memo(function Clock({ seconds, total, width, height }: Countdown & Size): ReactNode {
  const theme = useTheme();
  const { studio } = useText();
  const { colours, glyphs } = theme;
  const colour = seconds <= HURRY_SECONDS ? colours.bad : colours.warning;
  const canvas = new Canvas(width, height < 4 ? 1 : height);
  const row = canvas.rows - 1;
  const length = width - LABEL_WIDTH;
  const lit = Math.ceil((length * seconds) / total);
  if (row > 0) writeLarge(canvas, seconds, { column: 0, row: 0, width, height: row }, colour, theme);
  canvas.label(0, row, studio.seconds(seconds).padStart(LABEL_WIDTH - 1), colour);
  canvas.label(LABEL_WIDTH, row, glyphs.square.repeat(lit), colour);
  canvas.label(LABEL_WIDTH + lit, row, glyphs.separator.repeat(length - lit), colours.quiet);
  return <Picture canvas={canvas} />;
});

export interface Countdown {
  readonly seconds: number;
  readonly total: number;
}

/** The whole seconds that are left on a timer. A clock is no animation, so it runs under --no-animation too. */
export function useCountdown(timer: Timer | null, now: () => number): Countdown | undefined {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  const left = timer ? Math.max(0, Math.min(timer.until - now(), timer.until - timer.from)) : 0;
  useEffect(() => {
    if (left === 0) return undefined;
    const timeout = setTimeout(tick, Math.max(100, left % 1000 || 1000));
    return () => clearTimeout(timeout);
  });
  if (!timer) return undefined;
  return { seconds: Math.ceil(left / 1000), total: Math.ceil((timer.until - timer.from) / 1000) };
}
