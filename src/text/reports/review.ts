import type { Letters } from '../../engine/letters.ts';
import type { ReviewRow } from '../../solver/review.ts';
import type { Catalogue } from '../catalogue.ts';
import { guessLabel } from '../hangman.ts';
import { bar, clipped, percent, table } from '../layout.ts';

export function reviewReport(
  rows: readonly ReviewRow[],
  letters: Letters,
  { review }: Catalogue,
  width: number,
): string[] {
  const isNarrow = width < 60;
  const { guess, fitted, chance, best } = review.columns;
  const lines = rows.map((row) => [
    `${row.turn.outcome === 'hit' ? '✓' : '✗'} ${clipped(guessLabel(row.turn, letters), isNarrow ? 5 : 14)}`,
    String(row.candidates),
    percent(row.chance),
    bar(row.chance, isNarrow ? 5 : 16),
    row.best === null ? '' : `${letters.upper(row.best)} ${percent(row.bestChance).padStart(4)}`,
  ]);
  const hits = rows.filter((row) => row.turn.outcome === 'hit').length;
  const expected = rows.reduce((sum, row) => sum + row.chance, 0);
  const letterRows = rows.filter((row) => row.turn.type === 'letter');
  const agreed = letterRows.filter((row) => row.turn.text === row.best).length;
  return [
    ...table([[guess, fitted, chance, '', best], ...lines], isNarrow ? 1 : 2),
    '',
    review.luck(hits, expected),
    ...(letterRows.length > 0 ? [review.skill(agreed, letterRows.length)] : []),
    '',
    review.legend,
  ];
}
