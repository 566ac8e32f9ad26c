import type { RoundReport } from '../../core/match.ts';
import { hangman } from '../hangman/rules/game.ts';
import { wordResult } from '../hangman/word-result.ts';
import type { QuizTypes } from './rules.ts';

export function quizReport({ setup: { sheet }, word, place }: QuizTypes['state']): RoundReport {
  // The clue is part of the question, so it is no help.
  const board = { ...hangman.view(word, 0), usedClue: false };
  const results = board.answer === null ? [] : [{ seat: 0, ...wordResult(sheet.name ?? '', board.answer, board) }];
  return { file: sheet.report, round: place, results };
}
