import { Text } from 'ink';
import type { ReactNode } from 'react';
import { offered, type PlayerAction } from '../../core/presenter.ts';
import { widthOf } from '../../text/layout.ts';
import { useTheme } from '../theme/theme.ts';

/** A key, what it does, and perhaps a shorter way to say so. */
export type KeyHint = readonly [key: string, action: string, shortAction?: string];

interface Fitted {
  readonly hints: readonly KeyHint[];
  readonly gap: string;
}

/** As many hints as fit. The last, which is the way out, loses its label first but always stays. */
function fit(hints: readonly KeyHint[], width: number, separator: string): Fitted {
  const short = hints.map(([key, action, shortAction]): KeyHint => [key, shortAction ?? action]);
  const terse = short.map(([key, action], i): KeyHint => [key, i < short.length - 1 ? action : '']);
  const fitted = [
    { hints, gap: ` ${separator} ` },
    { hints: short, gap: ` ${separator} ` },
    { hints: short, gap: '  ' },
    { hints: terse, gap: '  ' },
  ].find(({ hints, gap }) => widthOf(hints.map(([key, action]) => `${key} ${action}`.trim()).join(gap)) <= width);
  return fitted ?? (hints.length > 1 ? fit(hints.toSpliced(-2, 1), width, separator) : { hints: terse, gap: '' });
}

export function KeyHints({ hints, width }: { readonly hints: readonly KeyHint[]; readonly width: number }): ReactNode {
  const { paint, glyphs } = useTheme();
  const fitted = fit(hints, width, glyphs.separator);
  const shown = fitted.hints.map(([key, action]) => paint.strong(key) + (action && ` ${paint.quiet(action)}`));
  return <Text>{shown.join(paint.quiet(fitted.gap))}</Text>;
}

/** The hints of the actions that have a key, with `more` before the way out. Alternatives are drawn elsewhere. */
export function hintsOf(actions: readonly PlayerAction[], more: readonly (KeyHint | false)[] = []): KeyHint[] {
  const hints = actions.flatMap(({ key, label, short, isSelected }): KeyHint[] =>
    key && isSelected === undefined ? [[key, label, short]] : [],
  );
  return hints.toSpliced(-1, 0, ...offered(...more));
}
