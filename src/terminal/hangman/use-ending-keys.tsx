import type { MatchClient } from '../../core/client.ts';
import { useNavigation } from '../hooks/use-navigation.ts';
import { usePlayAgain } from '../hooks/use-play-again.ts';
import { useTerminal } from '../hooks/use-terminal.ts';
import { useText } from '../hooks/use-text.ts';
import { isCharacter } from '../tty/keys.ts';
import type { HangmanStageProps } from './hangman-stage.tsx';

/** Play again, review and leave. */
export function useEndingKeys(match: MatchClient<'hangman'>): Pick<HangmanStageProps, 'endingHints' | 'onEndingKey'> {
  const { keys } = useText();
  const { push } = useNavigation();
  const { leave } = useTerminal();
  const playAgain = usePlayAgain();
  return {
    endingHints: [
      ['enter', keys.playAgain],
      ['r', keys.review],
      ['q', keys.leave],
    ],
    onEndingKey(key) {
      if (key.name === 'enter') playAgain(match);
      else if (isCharacter(key, 'q')) leave();
      else if (isCharacter(key, 'r')) {
        const game = { view: match.snapshot().view, about: match.about };
        push(import('./review-screen.tsx').then(({ ReviewScreen }) => <ReviewScreen {...game} />));
      }
    },
  };
}
