import { Box } from 'ink';
import { memo, type ReactNode, useMemo } from 'react';
import type { HangmanView } from '../../games/hangman/rules/types.ts';
import type { Ending } from '../../games/hangman/word-presenter.ts';
import type { Solving } from '../../games/wheel/rules/solving.ts';
import type { SceneName } from '../art/scenes/index.ts';
import { Board } from '../components/board.tsx';
import { Keyboard } from '../components/keyboard.tsx';
import { MistakeCounter } from '../components/mistake-counter.tsx';
import { useSame } from '../hooks/use-same.ts';
import type { Size } from '../hooks/use-stage-size.ts';
import { useTheme } from '../theme/theme.ts';
import { contentsOf, layOut } from './layout.ts';
import { LiveBoard } from './live-board.tsx';
import { LiveScene } from './live-scene.tsx';
import { boardTilesOf, keycapsOf } from './looks.ts';
import { Misses } from './misses.tsx';
import { Verdict } from './verdict.tsx';

interface PlayfieldProps extends Size {
  readonly view: HangmanView;
  readonly scene: SceneName;
  readonly ending: Ending | undefined;
  readonly solving: Solving | undefined;
}

/** The board, the scene, the counter and the keyboard. Typing at the prompt draws none of it again. */
export const Playfield = memo(function Playfield({
  view,
  scene,
  ending,
  solving,
  width,
  height,
}: PlayfieldProps): ReactNode {
  const theme = useTheme();
  const tiles = useSame(boardTilesOf(view, solving));
  const keys = useSame(keycapsOf(view));
  const contents = useSame(contentsOf(boardTilesOf(view), keys));
  const layout = useMemo(() => layOut(contents, { width, height }, theme), [contents, width, height, theme]);
  const { panel, arrangement, counterRows } = layout;
  const board = { tiles, width, alphabet: contents.alphabet, direction: view.direction };

  const isStrip = arrangement === 'strip';
  const counter = (
    <MistakeCounter
      mistakes={view.mistakes}
      lives={view.lives}
      hearts={view.limit + 1}
      width={isStrip ? width : panel.width}
      height={counterRows}
    />
  );
  const verdictRows = panel.height - (isStrip ? 0 : counterRows);
  return (
    <Box flexDirection="column" alignItems="center" justifyContent="space-evenly" height={height} flexShrink={0}>
      <Box flexDirection="column" alignItems="center">
        <LiveBoard view={view} {...board} height={layout.boardRows} />
        {layout.lineRows > 0 && <Board {...board} height={layout.lineRows} isText />}
      </Box>
      <Box flexDirection="column" alignItems="center">
        {isStrip && counter}
        {panel.height > 0 && (
          <Box flexDirection={arrangement === 'stacked' ? 'column' : 'row'} alignItems="center" gap={layout.gap}>
            {layout.scene && (
              <LiveScene view={view} name={scene} width={layout.scene.width} height={layout.scene.height} />
            )}
            <Box flexDirection="column" alignItems="center" justifyContent="space-around" {...panel}>
              {!isStrip && counter}
              {ending ? (
                <Verdict {...ending} isWon={view.status === 'won'} width={panel.width} height={verdictRows} />
              ) : (
                <>
                  {layout.keyboard && (
                    <Keyboard rows={keys} width={layout.keyboard.width} height={layout.keyboard.height} />
                  )}
                  <Misses view={view} width={panel.width} />
                </>
              )}
            </Box>
          </Box>
        )}
      </Box>
    </Box>
  );
});
