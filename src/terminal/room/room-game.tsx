import { Activity, type ComponentType, type ReactNode } from 'react';
import type { RoomView } from '../../room/protocol.ts';
import type { RoomMatch } from '../../room/remote-match.ts';
import { useText } from '../hooks/contexts.ts';
import type { GameScreenProps } from '../hooks/use-presenter.ts';
import { RaceScreen } from '../race/race-screen.tsx';
import { type Frame, FramedStage } from './frame.tsx';
import { RoomWheel } from './room-wheel.tsx';
import { Waiting } from './waiting.tsx';

interface RoomGameProps {
  readonly match: RoomMatch;
  readonly room: RoomView;
  readonly frame: Frame;
}

/** The screen of each game that a room can play. */
const ROOM_SCREENS: { readonly [Name in RoomMatch['game']]: ComponentType<Required<GameScreenProps<Name>>> } = {
  race: RaceScreen,
  wheel: RoomWheel,
};

/** The game in play. A pause hides the board, since the clock has stopped, and keeps what was typed on it. */
export function RoomGame({ match, room, frame }: RoomGameProps): ReactNode {
  const text = useText();
  const say = text.roomStage;
  const Screen = ROOM_SCREENS[match.game];
  return (
    <>
      <Activity key={match.id} mode={room.isPaused ? 'hidden' : 'visible'}>
        <Screen match={match as never} room={room} frame={frame} />
      </Activity>
      {room.isPaused && (
        <FramedStage frame={frame} title={say.paused}>
          <Waiting headline={say.paused} reason={text.room.paused} />
        </FramedStage>
      )}
    </>
  );
}
