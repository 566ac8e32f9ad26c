import { Box, Text } from 'ink';
import { memo, type ReactNode, useMemo } from 'react';
import { lettersFor } from '../../core/letters/letters.ts';
import { boardText } from '../../core/letters/tiles.ts';
import { keyStateOf } from '../../games/wheel/moves.ts';
import type { WheelPresentation } from '../../games/wheel/presenter.ts';
import type { WheelView } from '../../games/wheel/rules/types.ts';
import { spentKeys } from '../../games/wheel/rules/view.ts';
import { turningMs, type WheelFrame } from '../../games/wheel/timeline.ts';
import { clipped, widthOf } from '../../text/layout.ts';
import type { TileLook } from '../art/tiles.ts';
import { Board, type BoardTile, type LookName } from '../components/board.tsx';
import { inRows, Keyboard, type Keycap } from '../components/keyboard.tsx';
import { Column } from '../components/text.tsx';
import { type Size, staggered, useElapsed, useText } from '../hooks.ts';
import { ink, PALETTE } from '../theme/colour.ts';
import { type TextStyle, useTheme } from '../theme/theme.ts';
import { backdropOf } from './centrepiece.tsx';
import { GRID_LINES, type PuzzleLayout } from './layout.ts';

interface PuzzleProps {
  readonly frame: WheelFrame;
  readonly solving: WheelPresentation['solving'];
  readonly layout: PuzzleLayout;
  readonly width: number;
}

const WHITE_TILE: TileLook = { fill: PALETTE.white, letter: PALETTE.night };
const LOOKS: Partial<Record<LookName, TileLook>> = {
  blank: WHITE_TILE,
  found: WHITE_TILE,
  mark: WHITE_TILE,
  unused: { fill: ink(0x147553, 'green'), letter: PALETTE.white },
};

/** The banner, and a selected button. */
export const GILDED: TextStyle = { background: PALETTE.gold, colour: PALETTE.night, isBold: true };

/** A category as the banner shows it: spaced out, if it is short and in an alphabet that bears it. */
export function bannerText(category: string, width: number): string {
  if (category === '') return '';
  const capitals = category.toUpperCase();
  const isSpaced = width >= 100 && /^[ -\u052f]{1,24}$/.test(capitals);
  return ` ${clipped(isSpaced ? ` ${[...capitals].join(' ')} ` : capitals, width - 2)} `;
}

/** As on television, the tiles light up together and then turn one by one. */
function turning(tiles: readonly BoardTile[], fresh: readonly number[], share: number): BoardTile[] {
  const own = Math.max(0.3, 1 / fresh.length);
  return tiles.map((tile, place) => {
    if (!fresh.includes(place)) return tile;
    const turn = staggered(share, fresh.indexOf(place), fresh.length, own);
    return turn > 0 ? { ...tile, turn } : { text: null, look: 'typed' };
  });
}

/** The television board, the category's banner, and the board once more as a line of text. */
export const Puzzle = memo(function Puzzle({ frame, solving, layout, width }: PuzzleProps): ReactNode {
  const { view, fresh, isTurning, pace = 1 } = frame;
  const { style, colourLevel } = useTheme();
  const { boardRows, lineRows } = layout;
  const alphabet = useMemo(() => view.alphabet.map(lettersFor(view).upper), [view]);
  const tiles = useMemo(() => {
    const { upper } = lettersFor(view);
    const isSolved = !view.tiles.includes(null);
    return view.tiles.map((tile, i): BoardTile => {
      if (tile !== null) return { text: upper(tile), look: fresh.includes(i) && !isSolved ? 'fresh' : 'found' };
      const letter = solving?.tiles[i];
      return { text: letter ? upper(letter) : null, look: letter || i === solving?.cursor ? 'typed' : 'blank' };
    });
  }, [view, fresh, solving]);
  const ms = pace * turningMs(fresh.length);
  const share = useElapsed(isTurning ? fresh : undefined, ms) / ms;

  const board = { width, alphabet, direction: view.direction };
  const line = boardText(tiles.map(({ text }) => text));
  const banner = layout.banner === 'none' ? '' : bannerText(view.category, width);

  return (
    <Column flexShrink={0}>
      <Board
        {...board}
        tiles={share < 1 ? turning(tiles, fresh, share) : tiles}
        height={boardRows}
        gridLines={GRID_LINES}
        backdrop={backdropOf(frame)}
        looks={layout.isFramed ? LOOKS : undefined}
      />
      <Box flexDirection={layout.banner === 'beside-line' ? 'row' : 'column'} alignItems="center" columnGap={3}>
        {banner && <Text>{colourLevel === 0 ? `[${banner.slice(1, -1)}]` : style(banner, GILDED)}</Text>}
        {lineRows > 0 &&
          (view.tiles.includes(null) || view.direction === 'rtl' || widthOf(line) > width ? (
            <Board {...board} tiles={tiles} height={lineRows} isText />
          ) : (
            <Text bold>{line}</Text>
          ))}
      </Box>
    </Column>
  );
});

/** Every key of the game, in alphabetical order, and after them the marks that have been called. */
function keysOf(view: WheelView): string[] {
  const { alphabet, isLetter } = lettersFor(view);
  const ordered = alphabet.filter((key) => view.alphabet.includes(key));
  return [...new Set([...ordered, ...view.alphabet.filter(isLetter), ...spentKeys(view)])];
}

export function keycapsOf(view: WheelView, keys: readonly string[] = keysOf(view)): Keycap[] {
  return keys.map((key) => {
    const state = keyStateOf(view, key);
    return { label: lettersFor(view).upper(key), text: key, state: state === 'sent' ? 'hit' : state };
  });
}

/** The alphabet with the called letters marked, or where it does not fit, those letters alone. */
export const UsedLetters = memo(function UsedLetters({ view, ...room }: Size & { view: WheelView }): ReactNode {
  const theme = useTheme();
  const { wheel } = useText();
  const keycaps = keycapsOf(view);
  const rows = inRows(keycaps, room, theme);
  if (rows) return <Keyboard rows={rows} {...room} />;

  const used = keycaps.filter(({ state }) => state).map(({ label }) => label);
  const width = room.width - widthOf(wheel.called) - 1;
  const list = widthOf(used.join(' ')) <= width ? used.join(' ') : clipped(used.join(''), width);
  return <Text>{`${theme.paint.quiet(wheel.called)} ${list || '–'}`}</Text>;
});
