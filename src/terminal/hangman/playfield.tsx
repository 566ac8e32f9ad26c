import { Box, Text } from 'ink';
import { memo, type ReactNode, useMemo, useState } from 'react';
import { lettersFor } from '../../core/letters/letters.ts';
import { countHidden } from '../../core/letters/tiles.ts';
import { guessLabel } from '../../games/hangman/narration.ts';
import type { Solving } from '../../games/hangman/rules/typed-guess.ts';
import type { HangmanView } from '../../games/hangman/rules/types.ts';
import { type Ending, freshPlaces, keyStatesOf } from '../../games/hangman/word-presenter.ts';
import { clipped, widthOf, wrapped } from '../../text/layout.ts';
import { fitHeadline } from '../art/lettering.ts';
import { BRIGHTS } from '../art/scenery.ts';
import type { SceneName } from '../art/scenes.ts';
import { Board, type BoardProps, type BoardTile } from '../components/board.tsx';
import { Keyboard, Keypad, type KeyRows } from '../components/keyboard.tsx';
import { MistakeCounter } from '../components/mistake-counter.tsx';
import { Scene } from '../components/scene.tsx';
import { BigText, CentredLines, Column } from '../components/text.tsx';
import { type Size, staggered, useElapsed, useIsClicking, useSame, useText } from '../hooks.ts';
import { mix, PALETTE } from '../theme/colour.ts';
import { type Theme, useTheme } from '../theme/theme.ts';
import { contentsOf, layOut } from './layout.ts';

interface PlayfieldProps extends Size {
  readonly view: HangmanView;
  readonly scene: SceneName;
  readonly ending: Ending | undefined;
  readonly solving: Solving | undefined;
}

/** The board, the scene, the counter and the keyboard. Typing at the prompt draws none of it again. */
export const Playfield = memo(function Playfield(props: PlayfieldProps): ReactNode {
  const { view, scene, ending, solving, width, height } = props;
  const theme = useTheme();
  const tiles = useSame(boardTilesOf(view, solving));
  const keys = useSame(keycapsOf(view));
  const contents = useSame(contentsOf(boardTilesOf(view), keys));
  const layout = useMemo(() => layOut(contents, { width, height }, theme), [contents, width, height, theme]);
  const { panel, arrangement, counterRows } = layout;
  const board = { tiles, width, alphabet: contents.alphabet, direction: view.direction };

  const needsKeypad = useIsClicking() && !layout.keyboard && !ending;
  const isStrip = arrangement === 'strip';
  const counts = { mistakes: view.mistakes, lives: view.lives, hearts: view.limit + 1 };
  const counterWidth = isStrip ? width : panel.width;
  const counter = <MistakeCounter {...counts} width={counterWidth} height={counterRows} />;
  const verdictRows = panel.height - (isStrip ? 0 : counterRows);
  return (
    <Column justifyContent="space-evenly" height={height} flexShrink={0}>
      <Column>
        <LiveBoard view={view} {...board} height={layout.boardRows} />
        {layout.lineRows > 0 && <Board {...board} height={layout.lineRows} isText />}
      </Column>
      <Column>
        {isStrip && counter}
        {panel.height > 0 && (
          <Box flexDirection={arrangement === 'stacked' ? 'column' : 'row'} alignItems="center" gap={layout.gap}>
            {layout.scene && <LiveScene view={view} name={scene} {...layout.scene} />}
            <Column justifyContent="space-around" {...panel}>
              {!isStrip && counter}
              {ending ? (
                <Verdict {...ending} isWon={view.status === 'won'} width={panel.width} height={verdictRows} />
              ) : (
                <>
                  {layout.keyboard && <Keyboard rows={keys} {...layout.keyboard} />}
                  <Misses view={view} width={panel.width} />
                </>
              )}
            </Column>
          </Box>
        )}
      </Column>
      {needsKeypad && <Keypad keys={keys.flat()} width={width} height={panel.height} />}
    </Column>
  );
});

/** The missed letters and then the wrong words, on one line. It keeps its row while it is empty. */
function Misses({ view, width }: { readonly view: HangmanView; readonly width: number }): ReactNode {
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

/** How the game ended, in the keyboard's place. */
function Verdict(props: Ending & Size & { readonly isWon: boolean }): ReactNode {
  const { headline, verdict, lines, isKind, isWon, width, height } = props;
  const { colours, glyphs, isAscii, style } = useTheme();
  const colour = isWon ? colours.good : isKind ? colours.accent : colours.bad;
  const mark = isWon ? glyphs.star : isKind ? glyphs.heart : glyphs.cross;
  const sentences = [
    ...wrapped(`${mark} ${verdict}`, width).map((line) => style(line, { colour, isBold: true })),
    ...lines.flatMap((line) => wrapped(line, width)),
  ].slice(0, height);
  const room = { width, height: Math.min(height - sentences.length - 1, Math.max(4, height >> 1)) };
  return (
    <Column>
      {headline !== '' && fitHeadline(headline, room.width, room.height, isAscii) && (
        <Box marginBottom={1}>
          <BigText text={headline} colour={isWon || isKind ? BRIGHTS : colours.quiet} {...room} />
        </Box>
      )}
      <CentredLines lines={sentences} />
    </Column>
  );
}

/** The tiles in capitals, with the answer filled in after a loss. */
function boardTilesOf(view: HangmanView, solving?: Solving): BoardTile[] {
  const letters = lettersFor(view);
  const answer = letters.tiles(view.answer ?? '');
  const fresh = freshPlaces(view);
  // A child is given the missing letters in gold, and not in red.
  const unfound = view.isGentle ? 'fresh' : 'unfound';
  return view.tiles.map((tile, i): BoardTile => {
    const typed = tile === null && solving?.tiles[i];
    if (typed || solving?.cursor === i) return { text: typed ? letters.upper(typed) : null, look: 'typed' };
    if (tile === null) return answer[i] ? { text: letters.upper(answer[i]), look: unfound } : { text: null };
    if (!letters.isLetter(tile)) return { text: tile, look: 'mark' };
    return { text: letters.upper(tile), look: fresh.includes(i) ? 'fresh' : 'found' };
  });
}

function keycapsOf(view: HangmanView): KeyRows {
  const { upper } = lettersFor(view);
  const states = keyStatesOf(view);
  return view.keyboard.map((row) => row.map((key) => ({ label: upper(key), text: key, state: states.get(key) })));
}

/** The garden grows with the letters that are found. Every other scene follows the mistakes. */
function progressOf(view: HangmanView, scene: SceneName): number {
  if (scene !== 'garden') return view.mistakes / (view.limit + 1);
  const found = view.turns.reduce((sum, turn) => sum + turn.found, 0);
  return found / (found + countHidden(view.tiles));
}

/** Hits and misses as coloured squares, each with its mark, `width` columns to a square. */
export function squares(cells: readonly ('hit' | 'miss')[], { style, glyphs }: Theme, width: 2 | 3): string {
  const square = (cell: 'hit' | 'miss'): string => {
    const [mark, background] = cell === 'hit' ? [glyphs.tick, PALETTE.green] : [glyphs.cross, PALETTE.red];
    return style(`${mark} `.padStart(width), { colour: PALETTE.white, background, isBold: true });
  };
  return cells.map(square).join(width > 2 ? ' ' : '');
}

type Moment = 'hit' | 'miss' | 'win';

/**
 * What the latest guess brought, and how far its animation has come, from 0 to 1. It is 1 for a moment that has no
 * duration here, and for a guess from before the screen opened.
 */
function useLatestTurn(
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
const LiveBoard = memo(function LiveBoard({ view, ...board }: BoardProps & { view: HangmanView }): ReactNode {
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

type LiveSceneProps = Size & { readonly name: SceneName; readonly view: HangmanView };

/** The scene, which shakes on a miss and is showered with confetti on a win. */
const LiveScene = memo(function LiveScene({ view, ...scene }: LiveSceneProps): ReactNode {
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
