import type { VNode } from 'preact';
import { seatLabel } from '../../games/wheel/narration.ts';
import type { WheelView } from '../../games/wheel/rules/types.ts';
import type { RoomView } from '../../room/protocol.ts';
import { membersOf, ownGuest, seatStatus } from '../../room/room-client.ts';
import { distinctName } from '../../text/names.ts';
import { hue } from '../components/decorations.tsx';
import { text } from '../text.ts';

/** How much of a name is sure to be seen on a phone, beside "(you)". */
const NAME_ROOM = 7;

export function ScoreCards({ view, room }: { readonly view: WheelView; readonly room: RoomView }): VNode {
  const { seats, scores, roundScores, traits, roundKind, phase, current, tossUp } = view;
  const hasPurse = traits.hasRoundPurses && roundKind !== 'toss-up' && roundKind !== 'bonus';
  return (
    <ul class="cards line" aria-label={text.room.standings} data-count={seats.length}>
      {seats.map((seat, i) => {
        const isLockedOut = tossUp?.lockedOut.includes(i);
        const banked = hasPurse ? `${text.wheel.banked} ${text.number(scores[i] ?? 0)}` : '';
        const status = seatStatus(room, i, text);
        const mates = membersOf(room, i).flatMap(({ name }) => (name === seat.name ? [] : name));
        const isUp = i === current && phase !== 'toss-up';
        return (
          <li
            key={i}
            class={isUp ? 'rounded bright' : 'rounded'}
            style={hue(i)}
            aria-current={isUp || undefined}
            data-away={isLockedOut || undefined}
          >
            <p class="bright line">
              <bdi class="cut">{seatLabel({ ...seat, name: distinctName(seat.name, seats, NAME_ROOM) }, text)}</bdi>
              {i === ownGuest(room)?.seat && ` (${text.roomStage.you})`}
            </p>
            <b>{text.number((hasPurse ? roundScores : scores)[i] ?? 0)}</b>
            <small class="cut">{isLockedOut ? text.studio.lockedOut : status || banked}</small>
            {mates.length > 0 && <small class="cut">{mates.join(', ')}</small>}
          </li>
        );
      })}
    </ul>
  );
}
