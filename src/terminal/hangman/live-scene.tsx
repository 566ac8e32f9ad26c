import { memo, type ReactNode } from 'react';
import type { HangmanView } from '../../games/hangman/rules/types.ts';
import { Scene, type SceneProps } from '../components/scene.tsx';
import { progressOf } from './looks.ts';
import { useLatestTurn } from './use-latest-turn.ts';

const DURATIONS = { miss: 360, win: 2000 } as const;

interface LiveSceneProps extends Pick<SceneProps, 'name' | 'width' | 'height'> {
  readonly view: HangmanView;
}

/** The scene, which shakes on a miss and is showered with confetti on a win. */
export const LiveScene = memo(function LiveScene({ view, ...scene }: LiveSceneProps): ReactNode {
  const [moment, share] = useLatestTurn(view, DURATIONS);
  const isShaken = moment === 'miss' && scene.name !== 'garden' && share < 1;
  const swing = Math.cos(4 * Math.PI * share) * (1 - share);
  return (
    <Scene
      {...scene}
      progress={progressOf(view, scene.name)}
      status={view.status}
      shake={isShaken ? Math.round(swing * Math.max(2, scene.height / 6)) : 0}
      confetti={moment === 'win' ? share : 1}
    />
  );
});
