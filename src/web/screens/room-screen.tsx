import type { VNode } from 'preact';
import type { RoomView } from '../../room/protocol.ts';
import type { RoomMatch } from '../../room/remote-match.ts';
import { RaceScreen } from '../race/race-screen.tsx';
import { text } from '../text.ts';
import { WheelScreen } from '../wheel/wheel-screen.tsx';
import { LobbyScreen } from './lobby-screen.tsx';

interface Props {
  readonly room: RoomView;
  readonly match: RoomMatch | null;
  readonly isReconnecting: boolean;
}

/** The lobby or the game, and whatever interrupts it. */
export function RoomScreen({ room, match, isReconnecting }: Props): VNode {
  const say = text.page;
  return (
    <>
      <div class="room" inert={room.isPaused}>
        {!match && <LobbyScreen room={room} />}
        {match?.game === 'race' && <RaceScreen key={match.id} match={match} />}
        {match?.game === 'wheel' && <WheelScreen key={match.id} match={match} room={room} />}
      </div>
      <div role="alert">
        {room.isPaused && (
          <div class="curtain">
            <h2>{say.paused}</h2>
            <p>{say.aboutPause}</p>
          </div>
        )}
        {isReconnecting && <p class="banner">{say.reconnecting}</p>}
      </div>
    </>
  );
}
