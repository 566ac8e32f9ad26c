import { type Letters, lettersFor } from '../../core/letters/letters.ts';
import { describeHint, guessLabel } from '../../games/hangman/narration.ts';
import type { HangmanView } from '../../games/hangman/rules/types.ts';
import type { Advice } from '../../solver/advice.ts';
import type { ReviewRow } from '../../solver/review.ts';
import { type Verdict, verdictOn } from '../../solver/verdict.ts';
import type { Catalogue } from '../catalogue.ts';
import { bar, clipped, firstFew, percent, type TextLayout, table, wrapped } from '../layout.ts';

/** A guess as a sentence names it. */
function named({ turn }: ReviewRow, letters: Letters): string {
  return turn.type === 'word' ? `"${turn.text}"` : guessLabel(turn, letters);
}

/** The best guess, the worst guess and the words that were left. The last is empty if they were never few. */
export function verdictSentences(
  { best, worst, narrowing, luck }: Verdict,
  letters: Letters,
  { review }: Catalogue,
): { best: string; worst: string; wordsLeft: string } {
  const isCut = best.left > 0 && best.left < best.candidates;
  const describeWorst = (row: ReviewRow): string => {
    const [guess, better] = [named(row, letters), letters.upper(row.best ?? '?')];
    return luck === undefined
      ? review.worst(guess, better)
      : review.worstOdds(guess, percent(row.chance), better, percent(row.bestChance));
  };
  return {
    best: isCut ? review.bestCut(named(best, letters), best.candidates, best.left) : review.best(named(best, letters)),
    worst: worst ? describeWorst(worst) : review.noWorst,
    wordsLeft: narrowing ? review.wordsLeft(named(narrowing, letters), narrowing.wordsLeft) : '',
  };
}

/** A heading, and a row for each guess. */
export function guessTable(rows: readonly ReviewRow[], letters: Letters, text: Catalogue, width: number): string[] {
  const isNarrow = width < 60;
  const { guess, fitted, chance, best } = text.review.columns;
  const lines = rows.map((row) => [
    `${row.turn.outcome === 'hit' ? '✓' : '✗'} ${clipped(guessLabel(row.turn, letters), isNarrow ? 5 : 14)}`,
    String(row.candidates),
    percent(row.chance),
    bar(row.chance, isNarrow ? 5 : width - 44),
    row.best === null ? '' : `${letters.upper(row.best)} ${percent(row.bestChance).padStart(4)}`,
  ]);
  return table([[guess, fitted, chance, '', best], ...lines], isNarrow ? 1 : 2);
}

/** The whole review as text, the verdict first. */
export function reviewReport(
  rows: readonly ReviewRow[],
  ending: HangmanView,
  text: Catalogue,
  { width, manner }: TextLayout,
): string[] {
  const { review } = text;
  const letters = lettersFor(ending);
  const verdict = verdictOn(rows, ending);
  if (!verdict) return [];
  const luck = verdict.luck === undefined ? review.noLuck : review.score(review.luck, verdict.luck);
  const opening = [
    `${review.score(review.skill, verdict.skill)} ${luck}`,
    ...Object.values(verdictSentences(verdict, letters, text)).filter(Boolean),
  ];
  if (manner !== 'spoken') return [...opening, ...guessTable(rows, letters, text, width), review.legend];
  const guesses = rows.map((row) => {
    const { turn, candidates, chance, best, merit } = row;
    const sentence = review.spokenGuess(named(row, letters), turn.outcome === 'hit', candidates, percent(chance));
    return best !== null && merit < 1 ? `${sentence} ${review.spokenBest(letters.upper(best))}` : sentence;
  });
  return [...opening, ...guesses];
}

const MOST_LETTERS = 6;
const MOST_WORDS = 40;

export function solveReport(advice: Advice, letters: Letters, text: Catalogue): string[] {
  const { letter, candidates, alternatives, slots } = advice;
  if (letter === null) return [slots.length === 0 ? text.solve.complete : text.hangman.noHint];
  const { fitted, chance } = text.review.columns;
  const odds = alternatives
    .filter((choice) => candidates === 0 || choice.words > 0)
    .slice(0, MOST_LETTERS)
    .map(({ letter, words, chance }) => [letters.upper(letter), String(words), percent(chance), bar(chance, 16)]);
  return [
    describeHint({ letter, candidates, holding: alternatives[0]?.words ?? 0 }, letters, text),
    '',
    ...table([[text.solve.letter, fitted, chance, ''], ...odds]),
    '',
    ...wrapped(slots.length > 1 ? `${text.solve.order} ${text.solve.phrase}` : text.solve.order, 78),
    ...slots.flatMap(({ pattern, words }) => {
      const lines = wrapped(firstFew(words, MOST_WORDS, text.files.more).join(', '), 76);
      return ['', `${pattern}: ${text.solve.fit(words.length)}`, ...lines.map((line) => `  ${line}`)];
    }),
  ];
}
