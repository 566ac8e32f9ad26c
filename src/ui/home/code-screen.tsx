import type { ReactNode } from 'react';
import { decodeChallenge } from '../../modes/dealing/challenge-code.ts';
import { Question } from '../components/question.tsx';
import { useNavigation } from '../hooks/use-navigation.ts';
import { useText } from '../hooks/use-text.ts';
import { useVisit } from '../hooks/use-visit.ts';

const MAX_CODE_LENGTH = 5000;

export function CodeScreen(): ReactNode {
  const { menu, challenge: say } = useText();
  const { visit } = useVisit();
  const { play } = useNavigation();

  function onAnswer(typed: string): string | undefined {
    // Friends send the whole command.
    const challenge = decodeChallenge(typed.replace(/.*--code/, ''));
    const match = challenge && visit.start('challenge', challenge);
    if (!match) return say.mistyped;
    play(match);
    return undefined;
  }

  return <Question title={menu.code} question={say.askCode} maxLength={MAX_CODE_LENGTH} onAnswer={onAnswer} />;
}
