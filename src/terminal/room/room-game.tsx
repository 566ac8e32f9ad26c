import { Activity, type ReactNode } from 'react';
import type { RoomView } from '../../room/protocol.ts';
import type { RoomMatch } from '../../room/remote-match.ts';
import { useText } from '../hooks/use-text.ts';
import { type Frame, FramedStage } from './frame.tsx';
import { RaceScreen } from './race/race-screen.tsx';
import { RoomWheel } from './room-wheel.tsx';
import { Waiting } from './waiting.tsx';

interface RoomGameProps {
  readonly match: RoomMatch;
  readonly room: RoomView;
  readonly frame: Frame;
}

/** The game in play. A pause hides the board, since the clock has stopped, and keeps what was typed on it. */
export function RoomGame({ match, room, frame }: RoomGameProps): ReactNode {
  const text = useText();
  const say = text.roomStage;
  return (
    <>
      <Activity key={match.id} mode={room.isPaused ? 'hidden' : 'visible'}>
        {match.game === 'race' ? (
          <RaceScreen match={match} frame={frame} />
        ) : (
          <RoomWheel match={match} room={room} frame={frame} />
        )}
      </Activity>
      {room.isPaused && (
        <FramedStage frame={frame} title={say.paused}>
          <Waiting headline={say.paused} reason={text.room.paused} />
        </FramedStage>
      )}
    </>
  );
}
