import { memo, type ReactNode, useMemo } from 'react';
import { wedgeName } from '../../games/wheel/narration.ts';
import type { Wedge } from '../../games/wheel/rules/types.ts';
import { SPIN_MS } from '../../games/wheel/timeline.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { Canvas, Picture } from '../art/canvas.tsx';
import { drawStrip, drawWheel, type WedgeFace } from '../art/wheel.ts';
import type { Size } from '../hooks/contexts.ts';
import { useText } from '../hooks/contexts.ts';
import { useElapsed } from '../hooks/use-elapsed.ts';
import { BLACK, type Colour, MYSTERY, PALETTE } from '../theme/colour.ts';
import { useTheme } from '../theme/theme.ts';
import { LEAST_DOME_ROWS } from './layout.ts';

interface WheelProps extends Size {
  readonly wedges: readonly Wedge[];
  readonly restsAt: number;
  readonly spinsTo: number | undefined;
  readonly isLanded: boolean;
  /** The share of the usual time that the spin takes. */
  readonly pace?: number | undefined;
}

const FILLS = [PALETTE.red, PALETTE.gold, PALETTE.blue, PALETTE.orange, PALETTE.green, PALETTE.pink];
const SPECIAL_FILLS = { bankrupt: BLACK, 'lose-turn': PALETTE.white, mystery: MYSTERY } as const;
/** Any faster, and the wedges would seem to stand still or run backwards. */
const LEAST_WEDGES_PASSED = 9;
/** A little over 30 frames a second, since timers run late. */
const FRAME_MS = 28;

function faceOf(wedge: Wedge, place: number, text: Catalogue): WedgeFace {
  const name = wedgeName(wedge, text);
  if (typeof wedge === 'number') return { name, lines: [name], fill: FILLS[place % FILLS.length] as Colour };
  return { name, lines: text.wheel.wedgesShort[wedge].split('\n'), fill: SPECIAL_FILLS[wedge] };
}

/** The wheel: whole, or its top, or a strip of its rim, as the room allows. */
export const Wheel = memo(function Wheel({
  wedges,
  restsAt,
  spinsTo,
  isLanded,
  pace = 1,
  width,
  height,
}: WheelProps): ReactNode {
  const theme = useTheme();
  const text = useText();
  const faces = useMemo(() => wedges.map((wedge, place) => faceOf(wedge, place, text)), [wedges, text]);
  const share = useElapsed(spinsTo, pace * SPIN_MS, FRAME_MS) / (pace * SPIN_MS);

  const ahead = (spinsTo ?? restsAt) - restsAt;
  const distance = ahead + Math.ceil((LEAST_WEDGES_PASSED - ahead) / wedges.length) * wedges.length;
  const position = (restsAt + distance * (1 - (1 - share) ** 2.4)) % wedges.length;
  const pose = { faces, position, isLanded: spinsTo === undefined ? isLanded : share === 1 };

  const isRound = height >= LEAST_DOME_ROWS;
  const canvas = new Canvas(width, isRound ? height : Math.min(2, height));
  (isRound ? drawWheel : drawStrip)(canvas, pose, theme);
  return <Picture canvas={canvas} />;
});
