import { memo, type ReactNode } from 'react';
import { Canvas } from '../art/canvas.ts';
import { Picture } from '../art/picture.tsx';
import { drawEnvelope } from '../art/show/envelope.ts';
import { useElapsed } from '../hooks/use-elapsed.ts';
import type { Size } from '../hooks/use-stage-size.ts';
import { useTheme } from '../theme/theme.ts';

const OPENING_MS = 900;

/** Sealed until there is a prize to show. */
export const Envelope = memo(function Envelope({
  prize,
  width,
  height,
}: Size & { prize: number | undefined }): ReactNode {
  const theme = useTheme();
  const opened = useElapsed(prize, OPENING_MS) / OPENING_MS;
  const canvas = new Canvas(width, Math.min(height, Math.round(0.42 * width)));
  drawEnvelope(canvas, prize, opened, theme);
  return <Picture canvas={canvas} />;
});
