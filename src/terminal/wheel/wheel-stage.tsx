import { type ReactNode, useMemo } from 'react';
import { bonusChoices, roundName } from '../../games/wheel/narration.ts';
import type { KeyHint } from '../components/key-hints.tsx';
import { Notes } from '../components/notes.tsx';
import { Stage } from '../components/stage.tsx';
import { useStageSize } from '../hooks/use-stage-size.ts';
import { useText } from '../hooks/use-text.ts';
import { BonusChoice } from './bonus-choice.tsx';
import { notesOn } from './notes.ts';
import { Podium } from './podium.tsx';
import { hintsFor, Prompt } from './prompt.tsx';
import { Studio, useStudioPlan } from './studio.tsx';
import { type ControlOptions, useControls } from './use-controls.ts';
import { useCountdown } from './use-countdown.ts';

export interface WheelStageProps extends ControlOptions {
  /** More for the header, such as a room's address. */
  readonly labels?: readonly string[];
  /** For keys that the owner handles. */
  readonly hints?: readonly KeyHint[];
  /** The keys that work on the podium. */
  readonly endingHints: readonly KeyHint[];
  /** The evening's score, as a sentence for the podium. */
  readonly series?: string | undefined;
}

/** One game of the wheel, whether it runs here or in a room. Give each match a `key` of its own. */
export function WheelStage(props: WheelStageProps): ReactNode {
  const text = useText();
  const { width, height } = useStageSize();
  const controls = useControls(props);
  const { input, scene, moves } = controls;
  const { view } = scene;
  const plan = useStudioPlan(view, { width, height });
  const countdown = useCountdown(view.phase === 'toss-up' ? null : view.timer, props.match.now);
  const told = useMemo(() => notesOn(scene, text), [scene, text]);

  const remark = input === 'skip' || input === 'standings' ? undefined : moves.remark;
  const notes = remark ? told.toSpliced(remark.tone === 'quiet' ? -1 : told.length, 0, remark) : told;
  const isOver = input === 'ending';
  return (
    <Stage
      title={isOver ? text.wheel.ranking : roundName(view, text)}
      labels={[!isOver && plan.puzzle.banner === 'none' && view.category, ...(props.labels ?? [])]}
      hints={[
        ...(isOver ? props.endingHints : hintsFor(controls, text)),
        ...(props.hints ?? []),
        ['esc', moves.isOptional ? text.keys.back : text.keys.menu],
      ]}
    >
      {isOver ? (
        <Podium view={view} told={scene.told} series={props.series} width={width} height={height} />
      ) : view.phase === 'bonus-choice' ? (
        <>
          <BonusChoice
            choices={bonusChoices(view, text)}
            selected={input === 'choice' ? controls.selected : undefined}
            width={width}
            height={height - 3}
          />
          <Notes notes={notes} width={width} height={2} />
          <Prompt controls={controls} width={width} />
        </>
      ) : (
        <Studio
          scene={scene}
          plan={plan}
          buzzers={controls.buzzers}
          solving={input === 'move' ? moves.solving : undefined}
          countdown={countdown}
          notes={notes}
          prompt={(room) => <Prompt controls={controls} width={room} />}
          width={width}
          height={height}
        />
      )}
    </Stage>
  );
}
