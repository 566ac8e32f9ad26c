import type { ComponentType, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type GuestClient, needsName } from '../room/guest.ts';
import { CODE_LENGTH, type RoomView } from '../room/protocol.ts';
import { countPlayers, ownGuest, type RoomMatch, showNews } from '../room/room-client.ts';
import { Button } from './components/controls.tsx';
import { hue, Scene, Wordmark } from './components/decorations.tsx';
import { Headline, mount, Notice, Question } from './components/frames.tsx';
import { connect, goToRoom, roomAddress } from './connection.ts';
import { type GameScreenProps, Paused, useStore } from './hooks.ts';
import { RaceScreen } from './race-screen.tsx';
import { recall, remember } from './storage.ts';
import { text } from './text.ts';
import { WheelScreen } from './wheel-screen.tsx';

/** How often one who has asked to come back tries again. */
const ASKING_MS = 2000;

function App({ guest }: { readonly guest: GuestClient }): VNode {
  const { status, problem: latest, room } = useStore(guest.subscribe, guest.state);
  const isTrying = status === 'connecting';
  // While the room is asked again, the screen that asked stays.
  const shown = useRef(latest);
  if (!isTrying) shown.current = latest;
  const problem = shown.current;
  const { page: say, roomStage } = text;

  if (!problem) return room ? <RoomScreen guest={guest} room={room} /> : <Notice message={roomStage.connecting} />;
  const complaint = text.room.problems[problem];
  if (problem === 'wrong-code') return <CodeScreen complaint={complaint} />;
  if (problem === 'removed') return <Removed guest={guest} />;
  if (needsName(problem)) {
    return (
      <Question
        label={roomStage.setUp.name.label}
        about={say.aboutName}
        complaint={problem === 'name-needed' || isTrying ? '' : complaint}
        field={{ defaultValue: recall('name') ?? '', autocapitalize: 'words' }}
        onAnswer={(name) => {
          remember('name', name);
          if (!isTrying) guest.join(name);
        }}
      />
    );
  }
  const isStale = problem === 'other-protocol';
  const tryAgain = (): unknown => (isStale ? location.reload() : isTrying || guest.join());
  return (
    <Notice message={isTrying ? roomStage.connecting : isStale ? say.otherVersion : complaint}>
      <Button label={problem === 'replaced' ? say.playHere : say.tryAgain} class="primary" onClick={tryAgain} />
    </Notice>
  );
}

/** The host hears of the first try to come back. The later ones find out whether they have agreed. */
function Removed({ guest }: { readonly guest: GuestClient }): VNode {
  const [hasAsked, setAsked] = useState(false);
  useEffect(() => {
    if (!hasAsked) return;
    guest.join();
    const timer = setInterval(() => guest.state().status === 'out' && guest.join(), ASKING_MS);
    return () => clearInterval(timer);
  }, [guest, hasAsked]);
  return (
    <Notice message={hasAsked ? text.page.askedBack : text.room.problems.removed}>
      <Button label={text.page.askBack} class="primary" disabled={hasAsked} onClick={() => setAsked(true)} />
    </Notice>
  );
}

function CodeScreen({ complaint = '' }: { readonly complaint?: string }): VNode {
  const pattern = ` *([A-Za-z0-9] *){${CODE_LENGTH}}`;
  return (
    <Question
      label={text.page.askCode}
      about={text.page.aboutCode(CODE_LENGTH)}
      complaint={complaint}
      field={{ class: 'code', defaultValue: roomAddress()?.code ?? '', autocapitalize: 'characters', pattern }}
      onAnswer={(code) => goToRoom(code.replaceAll(' ', '').toUpperCase())}
    />
  );
}

/** The screen of each game that a room can play. */
const GAME_SCREENS: { readonly [Name in RoomMatch['game']]: ComponentType<GameScreenProps<Name>> } = {
  race: RaceScreen,
  wheel: WheelScreen,
};

/** The lobby or the game, and whatever interrupts it. */
function RoomScreen({ guest, room }: { readonly guest: GuestClient; readonly room: RoomView }): VNode {
  const { match, status } = guest.state();
  const Game = GAME_SCREENS[room.game];
  const [news, setNews] = useState('');
  useLayoutEffect(() => showNews(guest, text.room, setNews), [guest]);
  return (
    <Paused.Provider value={room.isPaused}>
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
    </Paused.Provider>
  );
}

function LobbyScreen({ room, news }: { readonly room: RoomView; readonly news: string }): VNode {
  const { page: say, roomStage } = text;
  const you = ownGuest(room);
  return (
    <main class="sheet column">
      <Wordmark />
      <Scene lives={7} most={7} status="playing" />
      <Headline>{say.welcome(you?.name ?? '')}</Headline>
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

const address = roomAddress();
mount(address ? <App guest={connect(address)} /> : <CodeScreen />);
