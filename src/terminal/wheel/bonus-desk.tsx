import { Box } from 'ink';
import type { ReactNode } from 'react';
import { lettersFor } from '../../core/letters/letters.ts';
import type { BonusView, WheelView } from '../../games/wheel/rules/types.ts';
import { Board, type BoardTile } from '../components/board.tsx';
import type { Size } from '../hooks/contexts.ts';
import type { Countdown } from './clock.tsx';
import { Clock } from './clock.tsx';
import { type Card, ScoreCard } from './score-card.tsx';

interface BonusDeskProps extends Size {
  readonly view: WheelView;
  readonly bonus: BonusView;
  readonly card: Card;
  readonly alphabet: readonly string[];
  readonly countdown: Countdown | undefined;
}

/** The one player who is left, beside the letters that they pick, and then the clock. */
export function BonusDesk({ view, bonus, card, alphabet, countdown, width, height }: BonusDeskProps): ReactNode {
  const { upper } = lettersFor(view);
  const cardWidth = Math.min(44, Math.floor(0.42 * width));
  const room = { width: width - cardWidth - 2, height };
  const slots: BoardTile[] = [
    ...bonus.picks.map((key): BoardTile => ({ text: upper(key), look: 'fresh' })),
    ...Array<BoardTile>(bonus.consonantsLeft + bonus.vowelsLeft).fill({ text: null }),
  ];
  return (
    <Box width={width} alignItems="center" columnGap={2} flexShrink={0}>
      <ScoreCard {...card} digits={Math.max(4, String(card.score).length)} width={cardWidth} height={height} />
      <Box width={room.width} justifyContent="center">
        {countdown ? <Clock {...countdown} {...room} /> : <Board tiles={slots} alphabet={alphabet} {...room} />}
      </Box>
    </Box>
  );
}
