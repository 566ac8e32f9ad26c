import type { AnyClient } from '../../core/client.ts';
import { useNavigation } from './use-navigation.ts';
import { useNotices } from './use-notices.ts';
import { usePlayer } from './use-player.ts';
import { useText } from './use-text.ts';

/** Opens the game that follows a finished one. When practice has run out of words, an ordinary game follows. */
export function usePlayAgain(): (last: AnyClient) => void {
  const { player } = usePlayer();
  const { play } = useNavigation();
  const { notify } = useNotices();
  const text = useText();
  return (last) => {
    const next = player.games.again(last);
    if (!next) notify(text.notices.nothingToPractise);
    play(next ?? (player.games.start('hangman', undefined) as AnyClient));
  };
}
