import type { ReactNode } from 'react';
import type { MatchClient } from '../../../core/client.ts';
import type { RaceView } from '../../../games/race/types.ts';
import { useEndingGuard } from '../../hooks/use-ending-guard.ts';
import { useKeypress } from '../../hooks/use-keypress.ts';
import { useMatch } from '../../hooks/use-match.ts';
import { useText } from '../../hooks/use-text.ts';
import { BARE_FRAME, type Frame, FramedStage } from '../frame.tsx';
import { usePatientMatch } from '../use-patient-match.ts';
import { RaceBoard } from './race-board.tsx';
import { RacePodium } from './race-podium.tsx';
import { RacerStage } from './racer-stage.tsx';
import { useDelayed } from './use-delayed.ts';

interface RaceScreenProps {
  readonly match: MatchClient<'race'>;
  readonly frame?: Frame;
}

/** Whoever finishes last still sees how their word ended. */
const OWN_ENDING_MS = 1800;
const LAST_ANSWER_MS = 7000;

/** A race, for one who races and for one who watches. */
export function RaceScreen({ frame = BARE_FRAME, ...props }: RaceScreenProps): ReactNode {
  const match = usePatientMatch(props.match);
  const { view } = useMatch(match);
  return <Word key={view.round} match={match} view={view} frame={frame} />;
}

function Word({ match, view, frame }: Required<RaceScreenProps> & { readonly view: RaceView }): ReactNode {
  const { room, keys, wheel } = useText();
  const { word, phase } = view;
  const [isEndingSeen] = useDelayed(phase !== 'guessing', OWN_ENDING_MS);
  const isOnOwnBoard = word !== null && (phase === 'guessing' || (word.status !== 'playing' && !isEndingSeen));
  const isLastAnswer = phase === 'over' && !isOnOwnBoard;
  const [isOnPodium, showPodium] = useDelayed(isLastAnswer, LAST_ANSWER_MS);

  const isAnswerGuarded = useEndingGuard(isLastAnswer);
  const isPodiumGuarded = useEndingGuard(isOnPodium);
  useKeypress(
    (key) => {
      if (key.name !== 'enter' || isAnswerGuarded(key) || isPodiumGuarded(key)) return;
      if (isOnPodium) frame.playAgain?.();
      else showPodium();
    },
    { isActive: isLastAnswer },
  );

  if (isOnOwnBoard) return <RacerStage match={match} view={view} word={word} frame={frame} />;
  if (isOnPodium) {
    return (
      <FramedStage frame={frame} title={wheel.ranking} hints={[frame.playAgain && ['enter', keys.playAgain]]}>
        <RacePodium view={view} outlook={frame.playAgain ? undefined : room.waitingForHost} />
      </FramedStage>
    );
  }
  return (
    <FramedStage
      frame={frame}
      title={room.word(view.round + 1, view.rounds)}
      hints={[isLastAnswer && ['enter', keys.next]]}
    >
      <RaceBoard view={view} address={frame.address} now={match.now} />
    </FramedStage>
  );
}
