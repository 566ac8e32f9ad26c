import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GuestClient } from '../../room/guest.ts';
import { showNews } from '../../room/news.ts';
import type { RoomView } from '../../room/protocol.ts';
import type { RoomMatch } from '../../room/remote-match.ts';
import type { GameScreenProps } from '../hooks/use-presenter.ts';
import { RaceScreen } from '../race/race-screen.tsx';
import { text } from '../text.ts';
import { WheelScreen } from '../wheel/wheel-screen.tsx';
import { LobbyScreen } from './lobby-screen.tsx';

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
export function RoomScreen({ guest, room }: { readonly guest: GuestClient; readonly room: RoomView }): VNode {
  const { match, status } = guest.state();
  const [news, setNews] = useState('');
  useLayoutEffect(() => showNews(guest, text.room, setNews), [guest]);
  return (
    <>
      <div class="room" aria-hidden={room.isPaused || undefined}>
        {match ? (
          <Game<RoomMatch['game']> key={match.id} match={match} room={room} />
        ) : (
          <LobbyScreen room={room} news={news} />
        )}
      </div>
      <p class="news" role="status">
        {match && news}
      </p>
      <div role="alert">
        {room.isPaused && (
          <div class="curtain">
            <h2>{text.roomStage.paused}</h2>
            <p>{text.room.paused}</p>
          </div>
        )}
        {status === 'reconnecting' && <p class="banner">{text.page.reconnecting}</p>}
      </div>
    </>
  );
}
