import type { MatchClient } from '../../core/client.ts';
import type { DailyFacts } from '../../games/hangman/daily.ts';
import { shareText } from '../../games/hangman/daily-narration.ts';
import { useNotices } from '../hooks/use-notices.ts';
import { useTerminal } from '../hooks/use-terminal.ts';
import { useText } from '../hooks/use-text.ts';
import { useTheme } from '../theme/theme.ts';

/** A finished daily game's result as text, and a way to copy it. Nothing, until the game is over. */
export function useShare(
  match: MatchClient<'hangman'>,
  facts: DailyFacts,
): { readonly text: string; copy(): void } | undefined {
  const catalogue = useText();
  const { isAscii } = useTheme();
  const { copy, keep } = useTerminal();
  const { notify } = useNotices();
  const { view, isOver } = match.snapshot();
  if (!isOver) return undefined;
  const text = shareText(view, facts, catalogue, isAscii ? 'ascii' : 'drawn');
  return {
    text,
    copy() {
      copy(text);
      // A terminal does not say whether it copied, so the result is printed on leaving as well.
      keep(text);
      notify(catalogue.notices.copied);
    },
  };
}
