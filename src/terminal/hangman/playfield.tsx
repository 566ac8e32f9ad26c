import { Box, Text } from 'ink';
import { memo, type ReactNode, useMemo } from 'react';
import { lettersFor } from '../../core/letters/letters.ts';
import { guessLabel } from '../../games/hangman/narration.ts';
import type { Solving } from '../../games/hangman/rules/typed-guess.ts';
import type { HangmanView } from '../../games/hangman/rules/types.ts';
import type { Ending } from '../../games/hangman/word-presenter.ts';
import { clipped, widthOf, wrapped } from '../../text/layout.ts';
import { fitHeadline } from '../art/lettering.ts';
import { BRIGHTS } from '../art/scenery.ts';
import type { SceneName } from '../art/scenes.ts';
import { BigText } from '../components/big-text.tsx';
import { Board } from '../components/board.tsx';
import { Keyboard, Keypad } from '../components/keyboard.tsx';
import { MistakeCounter } from '../components/mistake-counter.tsx';
import { CentredLines } from '../components/notes.tsx';
import { type Size, useText } from '../hooks/contexts.ts';
import { useIsClicking } from '../hooks/use-keypress.ts';
import { useSame } from '../hooks/use-same.ts';
import { useTheme } from '../theme/theme.ts';
import { LiveBoard, LiveScene } from './animation.tsx';
import { contentsOf, layOut } from './layout.ts';
import { boardTilesOf, keycapsOf } from './looks.ts';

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

  const needsKeypad = useIsClicking() && !layout.keyboard && !ending;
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
      {needsKeypad && <Keypad keys={keys.flat()} width={width} height={panel.height} />}
    </Box>
  );
});

/** The missed letters and then the wrong words, on one line. It keeps its row while it is empty. */
export function Misses({ view, width }: { readonly view: HangmanView; readonly width: number }): ReactNode {
  const { paint, glyphs } = useTheme();
  const { missed } = useText().hangman;
  const labels = (type: 'letter' | 'word'): string[] =>
    view.turns
      .filter((turn) => turn.outcome === 'miss' && turn.type === type)
      .map((turn) => guessLabel(turn, lettersFor(view)));
  const list = [labels('letter').join(' '), labels('word').join(', ')].filter(Boolean).join(` ${glyphs.separator} `);
  if (list === '') return <Text> </Text>;
  const title = widthOf(`${missed}  ${list}`) <= width ? `${missed}  ` : `${glyphs.cross} `;
  return <Text>{paint.quiet(title) + paint.bad(clipped(list, width - widthOf(title)))}</Text>;
}

interface VerdictProps extends Ending, Size {
  readonly isWon: boolean;
}

/** How the game ended, in the keyboard's place. */
export function Verdict({ headline, verdict, lines, isKind, isWon, width, height }: VerdictProps): ReactNode {
  const { colours, glyphs, isAscii, style } = useTheme();
  const colour = isWon ? colours.good : isKind ? colours.accent : colours.bad;
  const mark = isWon ? glyphs.star : isKind ? glyphs.heart : glyphs.cross;
  const sentences = [
    ...wrapped(`${mark} ${verdict}`, width).map((line) => style(line, { colour, isBold: true })),
    ...lines.flatMap((line) => wrapped(line, width)),
  ].slice(0, height);
  const room = { width, height: Math.min(height - sentences.length - 1, Math.max(4, height >> 1)) };
  return (
    <Box flexDirection="column" alignItems="center">
      {headline !== '' && fitHeadline(headline, room.width, room.height, isAscii) && (
        <Box marginBottom={1}>
          <BigText text={headline} colour={isWon || isKind ? BRIGHTS : colours.quiet} {...room} />
        </Box>
      )}
      <CentredLines lines={sentences} />
    </Box>
  );
}
