import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { GuestClient } from '../room/guest.ts';
import { Notice } from './components/frames.tsx';
import { useStore } from './hooks/use-presenter.ts';
import { CodeScreen } from './screens/code-screen.tsx';
import { NameScreen } from './screens/name-screen.tsx';
import { RoomScreen } from './screens/room-screen.tsx';
import { text } from './text.ts';

export function App({ guest }: { readonly guest: GuestClient }): VNode {
  const { status, problem: latest, room, match } = useStore(guest.subscribe, guest.state);
  // While the room is asked again, the screen that asked stays.
  const shown = useRef(latest);
  if (status !== 'connecting') shown.current = latest;
  const problem = shown.current;
  const isAsking = status === 'connecting';
  const say = text.page;

  switch (problem) {
    case null:
      if (!room) return <Notice message={say.connecting} />;
      return <RoomScreen room={room} match={match} isReconnecting={status === 'reconnecting'} />;
    case 'name-needed':
    case 'name-taken':
    case 'name-blank':
    case 'name-too-long': {
      const complaint = problem === 'name-needed' || isAsking ? '' : say.problems[problem];
      return <NameScreen complaint={complaint} onName={(name) => isAsking || guest.join(name)} />;
    }
    case 'wrong-code':
      return <CodeScreen complaint={say.problems[problem]} />;
    case 'removed':
      return <Notice message={say.problems[problem]} />;
    default:
      return (
        <Notice message={isAsking ? say.connecting : say.problems[problem]}>
          <button
            type="button"
            class="primary"
            onClick={() => (problem === 'other-protocol' ? location.reload() : isAsking || guest.join())}
          >
            {problem === 'replaced' ? say.playHere : say.tryAgain}
          </button>
        </Notice>
      );
  }
}
