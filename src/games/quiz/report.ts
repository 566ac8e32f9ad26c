import type { RoundReport } from '../../core/match.ts';
import { hangman } from '../hangman/rules/game.ts';
import { spellingOf } from '../hangman/rules/recall.ts';
import { wordResult } from '../hangman/word-result.ts';
import type { QuizTypes } from './rules.ts';

export function quizReport({ setup: { sheet }, word, recall, place }: QuizTypes['state']): RoundReport {
  // The clue is part of the question, so it is no help.
  const board = { ...hangman.view(word, 0), usedClue: false };
  if (board.answer === null) return { file: sheet.report, round: place, results: [] };
  // A word that counts despite its accents or marks is a misspelling all the same.
  const slip = recall && spellingOf(board) !== 'right' && { mistakes: 1, typed: board.turns[0]?.text ?? '' };
  const result = { seat: 0, ...wordResult(sheet.name ?? '', board.answer, board), ...slip };
  return { file: sheet.report, round: place, results: [result] };
}
