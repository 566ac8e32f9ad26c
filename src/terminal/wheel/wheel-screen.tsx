import { type ReactNode, useState } from 'react';
import { resultsOf } from '../../games/module.ts';
import { bonusChoices, finishersOf } from '../../games/wheel/narration.ts';
import { wheelPresenter } from '../../games/wheel/presenter.ts';
import { Notes } from '../components/notes.tsx';
import { hintsOf, type KeyHint, Stage } from '../components/stage.tsx';
import { useStageSize, useText } from '../hooks/contexts.ts';
import { type GameScreenProps, usePresenter, useRoomOptions } from '../hooks/use-presenter.ts';
import { Podium } from '../race/podium.tsx';
import { BonusChoice } from './bonus.tsx';
import { useCountdown } from './clock.tsx';
import { PromptRow } from './prompt.tsx';
import { useWheelLayout, WheelTable } from './table.tsx';

/** One game of the wheel, whether it runs here or in a room. */
export function WheelScreen(props: GameScreenProps<'wheel'>): ReactNode {
  const { match } = props;
  const text = useText();
  const size = useStageSize();
  const { shown } = usePresenter(match, wheelPresenter, {
    ...useRoomOptions(props),
    history: (player) => () => resultsOf('wheel', player.saves.finishedNow),
  });
  const { frame, notes, actions } = shown;
  const { view } = frame;
  const plan = useWheelLayout(view, size);
  const countdown = useCountdown(view.phase === 'toss-up' ? null : view.timer, match.now);
  const isOver = shown.input === 'ending';
  const selected = actions.findIndex(({ isSelected }) => isSelected);
  const [marksTurn, setMarksTurn] = useState<unknown>();
  const canCallMarks = shown.typed === 'call' && view.traits.hidesMarks;
  const isOnMarks = canCallMarks && marksTurn === view;
  const flip: KeyHint = ['', isOnMarks ? 'ABC' : '123 ?!', undefined, () => setMarksTurn(!isOnMarks && view)];
  return (
    <Stage
      title={shown.title}
      labels={[!isOver && plan.puzzle.banner === 'none' && view.category, ...(props.frame?.labels ?? [])]}
      hints={hintsOf(actions, [canCallMarks && flip, ...(props.frame?.hints ?? [])])}
    >
      {isOver ? (
        <Podium finishers={finishersOf(view, text)} steps={view.seats.length} notes={notes} />
      ) : view.phase === 'bonus-choice' ? (
        <>
          <BonusChoice
            choices={bonusChoices(view, text)}
            selected={selected < 0 ? undefined : selected}
            width={size.width}
            height={size.height - 3}
          />
          <Notes notes={notes} width={size.width} height={2} />
          <PromptRow shown={shown} width={size.width} />
        </>
      ) : (
        <WheelTable
          {...shown}
          room={props.room}
          plan={plan}
          isOnMarks={isOnMarks}
          countdown={countdown}
          prompt={(width) => <PromptRow shown={shown} width={width} />}
          {...size}
        />
      )}
    </Stage>
  );
}
