import type { ReactNode } from 'react';
import { accept, readCode } from '../../player/codes.ts';
import { Question } from '../components/question.tsx';
import { useNavigation } from '../hooks/use-navigation.ts';
import { usePlayer } from '../hooks/use-player.ts';
import { useText } from '../hooks/use-text.ts';

const MAX_CODE_LENGTH = 10_000;

export function CodeScreen(): ReactNode {
  const { menu, challenge: say } = useText();
  const { player } = usePlayer();
  const { play } = useNavigation();

  function onAnswer(typed: string): string | undefined {
    const invitation = readCode(typed, player.platform);
    if (typeof invitation === 'string') return say[invitation];
    play(accept(player, invitation));
    return undefined;
  }

  return <Question title={menu.code} question={say.askCode} maxLength={MAX_CODE_LENGTH} onAnswer={onAnswer} />;
}
