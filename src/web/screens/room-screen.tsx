import type { ComponentType, VNode } from 'preact';
import type { RoomView } from '../../room/protocol.ts';
import type { RoomMatch } from '../../room/remote-match.ts';
import type { GameScreenProps } from '../hooks/use-presenter.ts';
import { RaceScreen } from '../race/race-screen.tsx';
import { text } from '../text.ts';
import { WheelScreen } from '../wheel/wheel-screen.tsx';
import { LobbyScreen } from './lobby-screen.tsx';

interface Props {
  readonly room: RoomView;
  readonly match: RoomMatch | null;
  readonly isReconnecting: boolean;
}

/** The screen of each game that a room can play. */
const GAME_SCREENS: { readonly [Name in RoomMatch['game']]: ComponentType<GameScreenProps<Name>> } = {
  race: RaceScreen,
  wheel: WheelScreen,
};

function Game<Name extends RoomMatch['game']>(props: GameScreenProps<Name>): VNode {
  const Screen: ComponentType<GameScreenProps<Name>> = GAME_SCREENS[props.match.game];
  return <Screen {...props} />;
}

/** The lobby or the game, and whatever interrupts it. */
export function RoomScreen({ room, match, isReconnecting }: Props): VNode {
  const say = text.page;
  return (
    <>
      <div class="room" aria-hidden={room.isPaused || undefined}>
        {match ? <Game<RoomMatch['game']> key={match.id} match={match} room={room} /> : <LobbyScreen room={room} />}
      </div>
      <div role="alert">
        {room.isPaused && (
          <div class="curtain">
            <h2>{text.roomStage.paused}</h2>
            <p>{text.room.paused}</p>
          </div>
        )}
        {isReconnecting && <p class="banner">{say.reconnecting}</p>}
      </div>
    </>
  );
}
