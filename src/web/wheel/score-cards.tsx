import type { VNode } from 'preact';
import { seatLabel } from '../../games/wheel/narration.ts';
import type { WheelView } from '../../games/wheel/rules/types.ts';
import { hue } from '../components/decorations.tsx';
import { text } from '../text.ts';

export function ScoreCards({ view, ownSeat }: { readonly view: WheelView; readonly ownSeat: number | null }): VNode {
  const { seats, scores, roundScores, traits, roundKind, phase, current, tossUp } = view;
  const hasPurse = traits.hasRoundPurses && roundKind !== 'toss-up' && roundKind !== 'bonus';
  return (
    <ul class="cards" aria-label={text.room.standings} data-count={seats.length}>
      {seats.map((seat, i) => {
        const isLockedOut = tossUp?.lockedOut.includes(i);
        const banked = hasPurse ? `${text.wheel.banked} ${text.number(scores[i] ?? 0)}` : '';
        return (
          <li
            key={i}
            style={hue(i)}
            aria-current={(i === current && phase !== 'toss-up') || undefined}
            data-away={isLockedOut || undefined}
          >
            <p>
              <bdi>{seatLabel(seat, text)}</bdi>
              {i === ownSeat && ` (${text.page.you})`}
            </p>
            <b>{text.number((hasPurse ? roundScores : scores)[i] ?? 0)}</b>
            <small>{isLockedOut ? text.studio.lockedOut : banked}</small>
          </li>
        );
      })}
    </ul>
  );
}
