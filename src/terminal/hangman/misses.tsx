import { Text } from 'ink';
import type { ReactNode } from 'react';
import { lettersFor } from '../../core/letters/letters.ts';
import { guessLabel } from '../../games/hangman/narration.ts';
import type { HangmanView } from '../../games/hangman/rules/types.ts';
import { clipped, widthOf } from '../../text/layout.ts';
import { useText } from '../hooks/use-text.ts';
import { useTheme } from '../theme/theme.ts';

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
