import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type GuestClient, needsName } from '../room/guest.ts';
import { CODE_LENGTH } from '../room/protocol.ts';
import { Notice, Question } from './components/frames.tsx';
import { goToRoom, roomAddress } from './connection.ts';
import { useStore } from './hooks.ts';
import { RoomScreen } from './screens/room-screen.tsx';
import { recall, remember } from './storage.ts';
import { text } from './text.ts';

/** How often one who has asked to come back tries again. */
const ASKING_MS = 2000;

export function App({ guest }: { readonly guest: GuestClient }): VNode {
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
        field={{ defaultValue: recall('name') ?? '', autocomplete: 'off', autocapitalize: 'words' }}
        onAnswer={(name) => {
          remember('name', name);
          if (!isTrying) guest.join(name);
        }}
      />
    );
  }
  const isStale = problem === 'other-protocol';
  return (
    <Notice message={isTrying ? roomStage.connecting : isStale ? say.otherVersion : complaint}>
      <button type="button" class="primary" onClick={() => (isStale ? location.reload() : isTrying || guest.join())}>
        {problem === 'replaced' ? say.playHere : say.tryAgain}
      </button>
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
      <button type="button" class="primary" disabled={hasAsked} onClick={() => setAsked(true)}>
        {text.page.askBack}
      </button>
    </Notice>
  );
}

export function CodeScreen({ complaint = '' }: { readonly complaint?: string }): VNode {
  return (
    <Question
      label={text.page.askCode}
      about={text.page.aboutCode(CODE_LENGTH)}
      complaint={complaint}
      field={{
        class: 'code',
        defaultValue: roomAddress()?.code ?? '',
        autocomplete: 'off',
        autocapitalize: 'characters',
        pattern: ` *([A-Za-z0-9] *){${CODE_LENGTH}}`,
      }}
      onAnswer={(code) => goToRoom(code.replaceAll(' ', '').toUpperCase())}
    />
  );
}
