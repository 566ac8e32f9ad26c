import type { VNode } from 'preact';
import type { RoomView } from '../../room/protocol.ts';
import { hue, Wordmark } from '../components/decorations.tsx';
import { Scene } from '../components/scene.tsx';
import { useFocus } from '../hooks/elements.ts';
import { text } from '../text.ts';

export function LobbyScreen({ room: { game, guests, you } }: { readonly room: RoomView }): VNode {
  const say = text.page;
  return (
    <main class="sheet lobby">
      <Wordmark />
      <Scene lives={7} most={7} status="playing" />
      <h2 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1}>
        {say.welcome(guests.find(({ id }) => id === you)?.name ?? '')}
      </h2>
      <p>{say.games[game]}</p>
      <p class="quiet" role="status">
        {say.players(guests.length)} · {say.waitForStart}
      </p>
      <ul class="guests">
        {guests.map(({ id, name, isPresent }) => (
          <li key={id} style={hue(id)} data-away={!isPresent || undefined}>
            <bdi>{name}</bdi>
            {(id === you || !isPresent) && <small> {id === you ? say.you : say.away}</small>}
          </li>
        ))}
      </ul>
    </main>
  );
}
