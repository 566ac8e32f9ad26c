import type { AnyClient } from '../../core/client.ts';
import { useNavigation } from './use-navigation.ts';
import { useNotices } from './use-notices.ts';
import { useText } from './use-text.ts';
import { useVisit } from './use-visit.ts';

/** Opens the game that follows a finished one. When practice has run out of words, an ordinary game follows. */
export function usePlayAgain(): (last: AnyClient) => void {
  const { visit } = useVisit();
  const { play } = useNavigation();
  const { notify } = useNotices();
  const text = useText();
  return (last) => {
    const next = visit.again(last);
    if (!next) notify(text.notices.nothingToPractise);
    play(next ?? (visit.start('hangman', undefined) as AnyClient));
  };
}
