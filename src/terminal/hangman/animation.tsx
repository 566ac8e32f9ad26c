import { memo, type ReactNode, useState } from 'react';
import type { HangmanView } from '../../games/hangman/rules/types.ts';
import { Board, type BoardProps, type BoardTile } from '../components/board.tsx';
import { Scene, type SceneProps } from '../components/scene.tsx';
import { staggered, useElapsed } from '../hooks/use-elapsed.ts';
import { mix, PALETTE } from '../theme/colour.ts';
import { useTheme } from '../theme/theme.ts';
import { progressOf } from './looks.ts';

export type Moment = 'hit' | 'miss' | 'win';

/**
 * What the latest guess brought, and how far its animation has come, from 0 to 1. It is 1 for a moment that has no
 * duration here, and for a guess from before the screen opened.
 */
export function useLatestTurn(
  { turns, status }: HangmanView,
  durations: Partial<Record<Moment, number>>,
): [moment: Moment, share: number] {
  const [turnsAtFirst] = useState(turns.length);
  const moment = status === 'won' ? 'win' : turns.at(-1)?.outcome === 'hit' ? 'hit' : 'miss';
  const duration = durations[moment];
  const elapsed = useElapsed(duration && turns.length > turnsAtFirst ? turns.length : undefined, duration ?? 1);
  return [moment, elapsed / (duration ?? 1)];
}

const BOARD_MS = { hit: 360, miss: 360, win: 1000 } as const;

function turningOver(tiles: readonly BoardTile[], share: number): BoardTile[] {
  const fresh = tiles.filter(({ look }) => look === 'fresh');
  return tiles.map((tile) =>
    tile.look === 'fresh' ? { ...tile, turn: staggered(share, fresh.indexOf(tile), fresh.length, 0.7) } : tile,
  );
}

/** A golden wave runs along the word. Each tile turns edge on and back, and so never hides its letter for long. */
function waving(tiles: readonly BoardTile[], share: number): BoardTile[] {
  return tiles.map((tile, i) => {
    const own = staggered(share, i, tiles.length, 0.4);
    return tile.look === 'found' && own > 0 && own < 1
      ? { ...tile, look: 'fresh', turn: Math.max(own, 1 - own) }
      : tile;
  });
}

/** The board, whose tiles turn on a hit, flush red on a miss, and ripple on a win. */
export const LiveBoard = memo(function LiveBoard({ view, ...board }: BoardProps & { view: HangmanView }): ReactNode {
  const { colours } = useTheme();
  const [moment, share] = useLatestTurn(view, BOARD_MS);
  if (share === 1) return <Board {...board} />;
  if (moment === 'miss') {
    const blank = { fill: mix(PALETTE.red, colours.surface, share), letter: colours.onSurface };
    return <Board {...board} looks={{ blank }} />;
  }
  return <Board {...board} tiles={(moment === 'hit' ? turningOver : waving)(board.tiles, share)} />;
});

const SCENE_MS = { miss: 360, win: 2000 } as const;

interface LiveSceneProps extends Pick<SceneProps, 'name' | 'width' | 'height'> {
  readonly view: HangmanView;
}

/** The scene, which shakes on a miss and is showered with confetti on a win. */
export const LiveScene = memo(function LiveScene({ view, ...scene }: LiveSceneProps): ReactNode {
  const [moment, share] = useLatestTurn(view, SCENE_MS);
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
