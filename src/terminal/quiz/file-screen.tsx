import type { ReactNode } from 'react';
import { quizOfFile, quizOfList } from '../../node/quiz-file.ts';
import { Question } from '../components/question.tsx';
import { useNavigation } from '../hooks/use-navigation.ts';
import { usePlayer } from '../hooks/use-player.ts';
import { useText } from '../hooks/use-text.ts';

const MAX_PATH_LENGTH = 500;

/** Asks which list to quiz on. Enter alone takes the one in play. */
export function FileScreen(): ReactNode {
  const text = useText();
  const { player } = usePlayer();
  const { play } = useNavigation();
  const { words } = player.supply.own;

  async function onAnswer(typed: string): Promise<string | undefined> {
    if (typed.trim() === '' && !words) return undefined;
    const quiz = words && typed.trim() === '' ? quizOfList(player, words, text) : await quizOfFile(player, typed, text);
    if (typeof quiz === 'string') return quiz;
    play(quiz);
    return undefined;
  }

  const question = words ? `${text.quiz.askFile} ${text.quiz.orListInPlay}` : text.quiz.askFile;
  return <Question title={text.modes.quiz.label} question={question} maxLength={MAX_PATH_LENGTH} onAnswer={onAnswer} />;
}
