import { Text } from 'ink';
import { memo, type ReactNode } from 'react';
import { lettersFor } from '../../core/letters/letters.ts';
import { keyStateOf } from '../../games/wheel/moves.ts';
import type { WheelView } from '../../games/wheel/rules/types.ts';
import { spentKeys } from '../../games/wheel/rules/view.ts';
import { clipped, widthOf } from '../../text/layout.ts';
import { inRows, Keyboard, type Keycap } from '../components/keyboard.tsx';
import { type Size, useText } from '../hooks/contexts.ts';
import { useTheme } from '../theme/theme.ts';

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
