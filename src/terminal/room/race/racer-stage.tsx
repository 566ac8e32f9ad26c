import { type ReactNode, useMemo } from 'react';
import type { MatchClient } from '../../../core/client.ts';
import type { HangmanView } from '../../../games/hangman/rules/types.ts';
import type { RaceMove, RaceView } from '../../../games/race/types.ts';
import { HangmanStage } from '../../hangman/hangman-stage.tsx';
import { usePlayer } from '../../hooks/use-player.ts';
import { useSame } from '../../hooks/use-same.ts';
import { useStageSize } from '../../hooks/use-stage-size.ts';
import { useText } from '../../hooks/use-text.ts';
import type { Frame } from '../frame.tsx';
import { RaceClock } from './race-clock.tsx';

interface RacerStageProps {
  readonly match: MatchClient<'race'>;
  readonly view: RaceView;
  readonly word: HangmanView;
  readonly frame: Frame;
}

/** A racer's own board. */
export function RacerStage({ match, view, frame, ...props }: RacerStageProps): ReactNode {
  const text = useText();
  const { roomStage: say, room } = text;
  const { settings } = usePlayer();
  const { width } = useStageSize();
  // Each message brings a new copy, which would be drawn and animated again.
  const word = useSame(props.word);
  const isWaiting = view.phase === 'guessing' && word.moves.length === 0;
  const reason = { won: room.waiting, lost: say.answerLater, playing: `${room.ownEnding.playing} ${room.waiting}` }[
    word.status
  ];
  const ending = useMemo(
    () => ({ verdict: room.ownEnding[word.status], ...(word.status === 'won' && { headline: say.found }) }),
    [word.status, room, say],
  );
  return (
    <HangmanStage
      view={word}
      // A race's board lists no hint, so none is sent.
      send={(move) => match.send(move as RaceMove)}
      scene={settings.art}
      hasInstantKeys={settings.instant}
      title={[room.word(view.round + 1, view.rounds), view.category].filter(Boolean).join(' · ')}
      labels={[...frame.labels, view.round > 0 && say.points(view.you?.score ?? 0)]}
      banner={<RaceClock view={view} now={match.now} width={width} height={1} />}
      notes={isWaiting ? [{ text: reason, tone: 'plain' }] : []}
      menuLabel={text.keys.menu}
      ending={ending}
      endingHints={[]}
      onEndingKey={() => {}}
    />
  );
}
