import type { VNode } from 'preact';
import { countPlayers, ownGuest } from '../../room/news.ts';
import type { RoomView } from '../../room/protocol.ts';
import { hue, Wordmark } from '../components/decorations.tsx';
import { Scene } from '../components/scene.tsx';
import { useFocus } from '../hooks/elements.ts';
import { text } from '../text.ts';

export function LobbyScreen({ room, news }: { readonly room: RoomView; readonly news: string }): VNode {
  const { page: say, roomStage } = text;
  const you = ownGuest(room);
  return (
    <main class="sheet lobby">
      <Wordmark />
      <Scene lives={7} most={7} status="playing" />
      <h2 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1}>
        {say.welcome(you?.name ?? '')}
      </h2>
      <p>{say.games[room.game]}</p>
      <p class="quiet" role="status">
        {countPlayers(room, text)} · {roomStage.hostStarts}
      </p>
      <p class="accent" role="status">
        {you?.isNameHeld ? text.room.yourNameHeld(you.name) : news}
      </p>
      <ul class="guests">
        {room.guests.map(({ id, name, isPresent }) => (
          <li key={id} style={hue(id)} data-away={!isPresent || undefined}>
            <bdi>{name}</bdi>
            {(id === room.you || !isPresent) && <small> ({id === room.you ? roomStage.you : roomStage.away})</small>}
          </li>
        ))}
      </ul>
    </main>
  );
}
