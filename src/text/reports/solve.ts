import type { Letters } from '../../core/letters/letters.ts';
import { describeHint } from '../../games/hangman/narration.ts';
import type { Advice } from '../../solver/advice.ts';
import type { Catalogue } from '../catalogue.ts';
import { bar, firstFew, percent, table, wrapped } from '../layout.ts';

const MOST_LETTERS = 6;
const MOST_WORDS = 40;

export function solveReport(advice: Advice, letters: Letters, text: Catalogue): string[] {
  const { letter, candidates, alternatives, slots } = advice;
  if (letter === null) return [slots.length === 0 ? text.solve.complete : text.hangman.noHint];
  const { fitted, chance } = text.review.columns;
  const odds = alternatives
    .filter((choice) => candidates === 0 || choice.words > 0)
    .slice(0, MOST_LETTERS)
    .map((choice) => [
      letters.upper(choice.letter),
      String(choice.words),
      percent(choice.chance),
      bar(choice.chance, 16),
    ]);
  return [
    describeHint({ letter, candidates, holding: alternatives[0]?.words ?? 0 }, letters, text),
    '',
    ...table([[text.solve.letter, fitted, chance, ''], ...odds]),
    '',
    ...wrapped(slots.length > 1 ? `${text.solve.order} ${text.solve.phrase}` : text.solve.order, 78),
    ...slots.flatMap(({ pattern, words }) => {
      const count = words.length;
      const listed = firstFew(words, MOST_WORDS, text.files.more);
      return ['', `${pattern}: ${text.solve.fit(count)}`, ...wrapped(listed.join(', '), 76).map((line) => `  ${line}`)];
    }),
  ];
}
