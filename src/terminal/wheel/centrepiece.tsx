import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import type { WheelFrame } from '../../games/wheel/timeline.ts';
import { Canvas, Picture } from '../art/canvas.tsx';
import { drawEnvelope } from '../art/signs.ts';
import { type Size, useText } from '../hooks/contexts.ts';
import { useElapsed } from '../hooks/use-elapsed.ts';
import { useTheme } from '../theme/theme.ts';
import { LEAST_DOME_ROWS } from './layout.ts';
import { propSign, Sign } from './sign.tsx';
import { Wheel } from './wheel.tsx';

interface CentrepieceProps extends Size {
  readonly frame: WheelFrame;
  readonly seconds: number | undefined;
}

const TALLEST_SIGN = 20;

/** The wheel, or what is played for instead: a toss-up's prize, the mystery wedge, the final value or the envelope. */
export const Centrepiece = memo(function Centrepiece({ frame, seconds, ...room }: CentrepieceProps): ReactNode {
  const text = useText();
  const { view, spinsTo, told } = frame;
  const sign = propSign(frame, seconds, text);
  const latest = told.at(-1)?.event.type;
  return (
    <Box {...room} alignItems="center" justifyContent="center" flexShrink={0}>
      {view.bonus?.hasEnvelope && room.height >= LEAST_DOME_ROWS ? (
        <Envelope prize={view.bonus.prize ?? undefined} {...room} width={Math.min(room.width - 2, 3 * room.height)} />
      ) : sign ? (
        <Sign {...sign} width={room.width} height={Math.min(TALLEST_SIGN, room.height - (room.height > 12 ? 2 : 0))} />
      ) : (
        <Wheel
          wedges={view.wedges}
          restsAt={view.wedgeIndex ?? 0}
          spinsTo={spinsTo}
          pace={frame.pace}
          isLanded={view.phase === 'guess' || latest === 'spun' || latest === 'bankrupt'}
          {...room}
        />
      )}
    </Box>
  );
});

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
