import { Box } from 'ink';
import { memo, type ReactNode, useMemo } from 'react';
import { roundName, titleOf, wedgeName } from '../../games/wheel/narration.ts';
import type { Wedge, WheelView } from '../../games/wheel/rules/types.ts';
import { opensBoard, SPIN_MS, type WheelFrame } from '../../games/wheel/timeline.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { Canvas, Picture } from '../art/canvas.tsx';
import { drawEnvelope, drawSign, type SignFace } from '../art/signs.ts';
import { drawStrip, drawWheel, type WedgeFace } from '../art/wheel.ts';
import { type Size, useElapsed, useText } from '../hooks.ts';
import { BLACK, type Colour, MYSTERY, PALETTE, PLUM, paper, seatColour } from '../theme/colour.ts';
import { useTheme } from '../theme/theme.ts';
import { LEAST_DOME_ROWS } from './layout.ts';

interface CentrepieceProps extends Size {
  readonly frame: WheelFrame;
  readonly seconds?: number | undefined;
}

const TALLEST_SIGN = 20;

/** The wheel, or what is played for instead: a toss-up's prize, the mystery wedge, the final value or the envelope. */
export const Centrepiece = memo(function Centrepiece({ frame, seconds, ...room }: CentrepieceProps): ReactNode {
  const text = useText();
  const { view, spinsTo, pace, told } = frame;
  const sign = propSign(frame, seconds, text);
  const latest = told.at(-1)?.event.type;
  const spin = { spinsTo, pace, isLanded: view.phase === 'guess' || latest === 'spun' || latest === 'bankrupt' };
  return (
    <Box {...room} alignItems="center" justifyContent="center" flexShrink={0}>
      {view.bonus?.hasEnvelope && room.height >= LEAST_DOME_ROWS ? (
        <Envelope prize={view.bonus.prize ?? undefined} {...room} width={Math.min(room.width - 2, 3 * room.height)} />
      ) : sign ? (
        <Sign {...sign} width={room.width} height={Math.min(TALLEST_SIGN, room.height - (room.height > 12 ? 2 : 0))} />
      ) : (
        <Wheel wedges={view.wedges} restsAt={view.wedgeIndex ?? 0} {...spin} {...room} />
      )}
    </Box>
  );
});

const OPENING_MS = 900;

/** Sealed until there is a prize to show. */
export const Envelope = memo(function Envelope({ prize, width, height }: Size & { prize?: number }): ReactNode {
  const theme = useTheme();
  const opened = useElapsed(prize, OPENING_MS) / OPENING_MS;
  const canvas = new Canvas(width, Math.min(height, Math.round(0.42 * width)));
  drawEnvelope(canvas, prize, opened, theme);
  return <Picture canvas={canvas} />;
});

const CHASE = { ms: 1800, stepMs: 120 } as const;

/** A lit sign. Its bulbs chase for a moment when it goes up, and then rest. */
export const Sign = memo(function Sign({ width, height, ...face }: SignFace & Size): ReactNode {
  const theme = useTheme();
  const elapsed = useElapsed(face.fill, CHASE.ms, CHASE.stepMs);
  const canvas = new Canvas(width, height);
  drawSign(canvas, face, Math.round(elapsed / CHASE.stepMs), theme);
  return <Picture canvas={canvas} />;
});

const BACKDROPS: Readonly<Record<WheelView['roundKind'], Colour>> = {
  spin: PALETTE.navy,
  mystery: PALETTE.navy,
  final: paper(0x5c1424, 'red'),
  'toss-up': paper(0x0b3f52, 'blue'),
  bonus: PLUM,
};
const WON = paper(0xe0a526, 'yellow');
const WRONG = paper(0xb3262c, 'redBright');

/** Each kind of round has a colour of its own behind the board. A win gilds it, and a wrong solution flushes it. */
export function backdropOf({ view, told, moment }: WheelFrame): Colour {
  if (moment?.type === 'wrong-solve' || moment?.type === 'time-up') return WRONG;
  const isWon = told.some(({ event }) => event.type.endsWith('-won') || event.type === 'bonus-solved');
  return isWon ? WON : BACKDROPS[view.roundKind];
}

/** The title that covers a new board for a moment. */
export function titleSign({ view, moment }: WheelFrame, text: Catalogue): SignFace | undefined {
  if (!moment || !opensBoard(moment)) return undefined;
  const { studio, number } = text;
  const headline = titleOf(view, text);
  const below = view.bonus
    ? view.seats[view.current]?.name
    : studio[view.tossUp ? 'playedFor' : 'atLeast'](number(view.prize));
  const isNumbered = view.roundKind === 'mystery' || view.roundKind === 'final';
  return { fill: BACKDROPS[view.roundKind], headline, above: isNumbered ? roundName(view, text) : undefined, below };
}

/** The news that covers the cards for a moment. */
export function newsSign({ view, moment }: WheelFrame, text: Catalogue): SignFace | undefined {
  switch (moment?.type) {
    case 'bankrupt':
      return { fill: BLACK, headline: wedgeName('bankrupt', text) };
    case 'spun':
      return { fill: PALETTE.white, headline: text.wheel.wedgesShort['lose-turn'].replace('\n', ' ') };
    case 'time-up':
      return { fill: WRONG, headline: text.studio.timeUp };
    case 'toss-up-won':
    case 'round-won':
    case 'bonus-won':
      return { fill: seatColour(moment.seat), headline: moment.points, above: view.seats[moment.seat]?.name };
    case 'bonus-solved':
      return { fill: seatColour(moment.seat), headline: text.studio.solved };
    default:
      return undefined;
  }
}

/** What stands in the wheel's place while the wheel is not in play. */
function propSign({ view, moment }: WheelFrame, seconds: number | undefined, text: Catalogue): SignFace | undefined {
  const { studio, number } = text;
  const { mystery, roundKind, bonus } = view;
  const fill = BACKDROPS[roundKind];
  const above = titleOf(view, text);
  if (moment?.type === 'mystery-turned') {
    const isLucky = moment.points > 0;
    const headline = isLucky ? moment.points : wedgeName('bankrupt', text);
    return { fill: isLucky ? PALETTE.gold : BLACK, headline, above: studio.mysteryWedge };
  }
  if (mystery)
    return { fill: MYSTERY, headline: '?', above: studio.mysteryWedge, below: studio.gamble(number(mystery.prize)) };
  if (bonus) return { fill, headline: bonus.prize ?? '?', above };
  if (view.tossUp) {
    if (seconds === undefined) return { fill, headline: view.prize, above };
    return { fill: seatColour(view.current), headline: seconds, above: view.seats[view.current]?.name };
  }
  if (roundKind !== 'final' || view.value === null) return undefined;
  return { fill, headline: view.value, above, below: studio.eachConsonant };
}

interface WheelProps extends Size {
  readonly wedges: readonly Wedge[];
  readonly restsAt?: number;
  readonly spinsTo?: number | undefined;
  readonly isLanded?: boolean;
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
export const Wheel = memo(function Wheel(props: WheelProps): ReactNode {
  const { wedges, restsAt = 0, spinsTo, isLanded = false, pace = 1, width, height } = props;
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
