import type { ReactNode } from 'react';
import { racePresenter } from '../../games/race/presenter.ts';
import { isGentle, standingsOf } from '../../games/race/view.ts';
import { hintsOf, Stage } from '../components/stage.tsx';
import { WordStage } from '../hangman/word-stage.tsx';
import { useStageSize } from '../hooks/contexts.ts';
import { type GameScreenProps, usePresenter, useRoomOptions } from '../hooks/use-presenter.ts';
import { BARE_FRAME } from '../room/frame.tsx';
import { Podium } from './podium.tsx';
import { RaceBoard, RaceClock } from './race-board.tsx';

const STEPS = 3;

/** A race, for one who races and for one who watches. */
export function RaceScreen(props: GameScreenProps<'race'>): ReactNode {
  const { match, frame = BARE_FRAME } = props;
  const { width } = useStageSize();
  const { shown } = usePresenter(match, racePresenter, useRoomOptions(props));
  const { view, own, notes, actions } = shown;
  if (own) {
    const title = [own.title, view.category].filter(Boolean).join(' · ');
    return (
      <WordStage
        key={view.round}
        shown={{ ...own, title, actions, labels: [...frame.labels, ...own.labels] }}
        scene={isGentle(view) ? 'garden' : undefined}
        keepsClue={view.clue !== ''}
        banner={<RaceClock view={view} now={match.now} width={width} height={1} />}
      />
    );
  }
  const finishers = standingsOf(view);
  return (
    <Stage title={shown.title} labels={frame.labels} hints={hintsOf(actions, frame.hints)}>
      {shown.stage === 'podium' ? (
        <Podium
          finishers={finishers}
          steps={Math.min(STEPS, finishers.filter(({ score }) => score > 0).length)}
          notes={notes}
        />
      ) : (
        <RaceBoard view={view} room={props.room} notes={notes} address={frame.address} now={match.now} />
      )}
    </Stage>
  );
}
