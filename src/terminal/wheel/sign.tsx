import { memo, type ReactNode } from 'react';
import { roundName, titleOf, wedgeName } from '../../games/wheel/narration.ts';
import type { WheelView } from '../../games/wheel/rules/types.ts';
import { opensBoard, type WheelFrame } from '../../games/wheel/timeline.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { Canvas, Picture } from '../art/canvas.tsx';
import { drawSign, type SignFace } from '../art/signs.ts';
import type { Size } from '../hooks/contexts.ts';
import { useElapsed } from '../hooks/use-elapsed.ts';
import { BLACK, type Colour, MYSTERY, PALETTE, PLUM, paper, seatColour } from '../theme/colour.ts';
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
export function propSign(
  { view, moment }: WheelFrame,
  seconds: number | undefined,
  text: Catalogue,
): SignFace | undefined {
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
