import { seatLabel } from '../../games/wheel/narration.ts';
import type { WheelFrame } from '../../games/wheel/timeline.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import type { Card } from './score-card.tsx';

/** Each seat's card. In a toss-up, its foot has the seat's buzzer. */
export function cardsOf(
  { view, isTurning }: WheelFrame,
  buzzers: ReadonlyMap<number, string>,
  text: Catalogue,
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
      if (key) return [studio.buzzWith(key), `[${key}]`];
      // A blank foot keeps a bot's score level with the others.
      if (view.tossUp) return [' ', ''];
      return hasPurse ? [`${text.wheel.banked} ${number(bank)}`, `(${number(bank)})`] : ['', ''];
    };
    const [footer, shortFooter] = footers();
    return {
      seat,
      name,
      mark: seatLabel(player, text).slice(name.length).trim(),
      score: hasPurse ? (view.roundScores[seat] ?? 0) : bank,
      footer,
      shortFooter,
      isCurrent: seat === view.current && view.phase !== 'toss-up' && !isOut,
      isOut,
    };
  });
}
