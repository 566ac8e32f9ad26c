import { memo, type ReactNode } from 'react';
import { Canvas } from '../art/canvas.ts';
import { Picture } from '../art/picture.tsx';
import { drawSign, type SignFace } from '../art/show/sign.ts';
import { useElapsed } from '../hooks/use-elapsed.ts';
import type { Size } from '../hooks/use-stage-size.ts';
import { useTheme } from '../theme/theme.ts';

const CHASE = { ms: 1800, stepMs: 120 } as const;

/** A lit sign. Its bulbs chase for a moment when it goes up, and then rest. */
export const Sign = memo(function Sign({ width, height, ...face }: SignFace & Size): ReactNode {
  const theme = useTheme();
  const elapsed = useElapsed(face.fill, CHASE.ms, CHASE.stepMs);
  const canvas = new Canvas(width, height);
  drawSign(canvas, face, Math.round(elapsed / CHASE.stepMs), theme);
  return <Picture canvas={canvas} />;
});
