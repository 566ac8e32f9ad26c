import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GuestClient } from '../../room/guest.ts';
import type { RoomView } from '../../room/protocol.ts';
import type { RoomMatch } from '../../room/room-client.ts';
import { countPlayers, ownGuest, showNews } from '../../room/room-client.ts';
import { hue, Scene, Wordmark } from '../components/decorations.tsx';
import type { GameScreenProps } from '../hooks.ts';
import { useFocus } from '../hooks.ts';
import { RaceScreen } from '../race/race-screen.tsx';
import { text } from '../text.ts';
import { WheelScreen } from '../wheel/wheel-screen.tsx';

/** The screen of each game that a room can play. */
const GAME_SCREENS: { readonly [Name in RoomMatch['game']]: ComponentType<GameScreenProps<Name>> } = {
  race: RaceScreen,
  wheel: WheelScreen,
};

/** The lobby or the game, and whatever interrupts it. */
export function RoomScreen({ guest, room }: { readonly guest: GuestClient; readonly room: RoomView }): VNode {
  const { match, status } = guest.state();
  const Game = GAME_SCREENS[room.game];
  const [news, setNews] = useState('');
  useLayoutEffect(() => showNews(guest, text.room, setNews), [guest]);
  return (
    <>
      <p class="news bright rounded fine" role="status">
        {match && news}
      </p>
      <div class="room" aria-hidden={room.isPaused || undefined}>
        {match ? <Game key={match.id} match={match as never} room={room} /> : <LobbyScreen room={room} news={news} />}
      </div>
      <div role="alert">
        {room.isPaused && (
          <div class="curtain middle">
            <h2>{text.roomStage.commands.pause.label}</h2>
            <p>{text.room.paused}</p>
          </div>
        )}
        {status === 'reconnecting' && <p class="banner bright rounded fine">{text.page.reconnecting}</p>}
      </div>
    </>
  );
}

function LobbyScreen({ room, news }: { readonly room: RoomView; readonly news: string }): VNode {
  const { page: say, roomStage } = text;
  const you = ownGuest(room);
  return (
    <main class="sheet column lobby">
      <Wordmark />
      <Scene lives={7} most={7} status="playing" />
      <h2 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1}>
        {say.welcome(you?.name ?? '')}
      </h2>
      <p>{roomStage.setUp.aboutGames[room.game]}</p>
      <p class="quiet" role="status">
        {countPlayers(room, text)} · {roomStage.hostStarts}
      </p>
      <p class="accent" role="status">
        {you?.isNameHeld ? text.room.yourNameHeld(you.name) : news}
      </p>
      <ul class="guests line">
        {room.guests.map(({ id, name, isPresent }) => (
          <li key={id} class="bright pill" style={hue(id)} data-away={!isPresent || undefined}>
            <bdi>{name}</bdi>
            {(id === room.you || !isPresent) && <small> ({id === room.you ? roomStage.you : roomStage.away})</small>}
          </li>
        ))}
      </ul>
    </main>
  );
}
