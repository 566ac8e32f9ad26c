import type { ReactNode } from 'react';
import { Canvas, Picture } from '../art/canvas.tsx';
import { drawPodium, type Finisher } from '../art/podium.ts';
import type { Size } from '../hooks/contexts.ts';
import { useElapsed } from '../hooks/use-elapsed.ts';
import { useTheme } from '../theme/theme.ts';

const CONFETTI = { ms: 2600, frameMs: 60 } as const;

/** The finishers, best first, on a podium. Confetti falls when it appears. */
export function Steps({ finishers, width, height }: Size & { readonly finishers: readonly Finisher[] }): ReactNode {
  const theme = useTheme();
  const fall = useElapsed('shown', CONFETTI.ms, CONFETTI.frameMs) / CONFETTI.ms;
  const canvas = new Canvas(width, height);
  drawPodium(canvas, finishers, fall, theme);
  return <Picture canvas={canvas} />;
}
