import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import { seatLabel } from '../../games/wheel/narration.ts';
import type { WheelFrame } from '../../games/wheel/timeline.ts';
import type { RoomView } from '../../room/protocol.ts';
import { ownGuest, seatStatus } from '../../room/room-client.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { distinctName } from '../../text/names.ts';
import { Pressable } from '../components/pressable.tsx';
import type { Size } from '../hooks/contexts.ts';
import { type Card, ScoreCard } from './score-card.tsx';

interface ScoreCardsProps extends Size {
  readonly cards: readonly Card[];
}

const WIDTHS = { leastLine: 18, leastCard: 11, fourDigits: 15, roomyCard: 19, most: 44, besideName: 10 } as const;

/** The rows that cards need as single lines. */
export function leastCardRows(count: number, width: number): number {
  return Math.ceil(count / Math.max(1, Math.floor((width + 1) / (WIDTHS.leastLine + 1))));
}

/** In one row if they can be read so, or else in two, or else as lines. */
function arrange(count: number, { width, height }: Size): { readonly rows: number; readonly cardRows: number } {
  const widthIn = (rows: number): number => Math.floor((width + 1) / Math.ceil(count / rows)) - 1;
  const hasTwoRows = widthIn(1) < WIDTHS.leastCard || (widthIn(1) < WIDTHS.roomyCard && count > 3 && height >= 8);
  const rows = hasTwoRows ? 2 : 1;
  const cardRows = Math.floor(height / rows);
  return cardRows >= 2 ? { rows, cardRows } : { rows: leastCardRows(count, width), cardRows: 1 };
}

/** Every seat's card. With too few rows for all, the row of the player whose turn it is stays. */
export const ScoreCards = memo(function ScoreCards({ cards, ...room }: ScoreCardsProps): ReactNode {
  const { rows, cardRows } = arrange(cards.length, room);
  const across = Math.ceil(cards.length / rows);
  const gap = room.width >= 30 * across ? 2 : 1;
  const width = Math.min(WIDTHS.most, Math.floor((room.width + gap) / across) - gap);
  const lines = Array.from({ length: rows }, (_, row) => cards.slice(row * across, (row + 1) * across));
  const current = lines.findIndex((line) => line.some(({ isCurrent }) => isCurrent));
  const first = Math.max(0, Math.min(current, rows - room.height));
  // Room is kept for four digits where there is any, so that the first thousand does not shrink them.
  const digits = Math.max(width < WIDTHS.fourDigits ? 3 : 4, ...cards.map(({ score }) => String(score).length));
  return (
    <Box flexDirection="column" alignItems="center" justifyContent="space-between" flexShrink={0}>
      {lines.slice(first, first + room.height).map((line, row) => (
        <Box key={row} columnGap={gap}>
          {line.map((card) => (
            <Pressable key={card.seat} press={card.isBuzzer && { type: 'action', id: `buzz ${card.seat}` }}>
              <ScoreCard
                {...card}
                name={distinctName(card.name, cards, width - WIDTHS.besideName)}
                digits={digits}
                width={width}
                height={cardRows}
              />
            </Pressable>
          ))}
        </Box>
      ))}
    </Box>
  );
});

/** Each seat's card. In a toss-up, its foot has the seat's buzzer. */
export function cardsOf(
  { view, isTurning }: WheelFrame,
  buzzers: ReadonlyMap<number, string>,
  text: Catalogue,
  room: RoomView | undefined,
): Card[] {
  const { studio, number } = text;
  const isRoundOn = isTurning || view.tiles.includes(null);
  const hasPurse = view.traits.hasRoundPurses && !view.tossUp && !view.bonus && isRoundOn;
  return view.seats.map((player, seat) => {
    const { name } = player;
    const bank = view.scores[seat] ?? 0;
    const isOut = view.tossUp?.lockedOut.includes(seat) ?? false;
    const key = view.tossUp && view.isTimed ? buzzers.get(seat) : undefined;
    const footers = (): [string, string] => {
      if (isOut) return [studio.lockedOut, ''];
      const status = seatStatus(room, seat, text);
      if (status) return [status, status.replace(/:.*/, '')];
      if (key) return [studio.buzzWith(key), `[${key}]`];
      // A blank foot keeps a bot's score level with the others.
      if (view.tossUp) return [' ', ''];
      return hasPurse ? [`${text.wheel.banked} ${number(bank)}`, `(${number(bank)})`] : ['', ''];
    };
    const [footer, shortFooter] = footers();
    return {
      seat,
      name,
      mark:
        seat === ownGuest(room)?.seat ? `(${text.roomStage.you})` : seatLabel(player, text).slice(name.length).trim(),
      score: hasPurse ? (view.roundScores[seat] ?? 0) : bank,
      footer,
      shortFooter,
      isCurrent: seat === view.current && view.phase !== 'toss-up' && !isOut,
      isOut,
      isBuzzer: key !== undefined && view.phase === 'toss-up' && !isOut,
    };
  });
}
