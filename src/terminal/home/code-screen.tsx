import type { ReactNode } from 'react';
import { accept, readCode } from '../../player/codes.ts';
import { Question } from '../components/question.tsx';
import { useNavigation } from '../hooks/use-navigation.ts';
import { useText } from '../hooks/use-text.ts';
import { useVisit } from '../hooks/use-visit.ts';

const MAX_CODE_LENGTH = 10_000;

export function CodeScreen(): ReactNode {
  const { menu, challenge: say } = useText();
  const { visit } = useVisit();
  const { play } = useNavigation();

  function onAnswer(typed: string): string | undefined {
    const invitation = readCode(typed);
    if (typeof invitation === 'string') return say[invitation];
    play(accept(visit, invitation));
    return undefined;
  }

  return <Question title={menu.code} question={say.askCode} maxLength={MAX_CODE_LENGTH} onAnswer={onAnswer} />;
}
