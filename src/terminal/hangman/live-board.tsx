import { memo, type ReactNode } from 'react';
import type { HangmanView } from '../../games/hangman/rules/types.ts';
import { Board, type BoardProps, type BoardTile } from '../components/board.tsx';
import { staggered } from '../hooks/use-elapsed.ts';
import { mix } from '../theme/colour.ts';
import { PALETTE } from '../theme/palette.ts';
import { useTheme } from '../theme/theme.ts';
import { useLatestTurn } from './use-latest-turn.ts';

const DURATIONS = { hit: 360, miss: 360, win: 1000 } as const;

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
  const [moment, share] = useLatestTurn(view, DURATIONS);
  if (share === 1) return <Board {...board} />;
  if (moment === 'miss') {
    const blank = { fill: mix(PALETTE.red, colours.surface, share), letter: colours.onSurface };
    return <Board {...board} looks={{ blank }} />;
  }
  return <Board {...board} tiles={(moment === 'hit' ? turningOver : waving)(board.tiles, share)} />;
});
