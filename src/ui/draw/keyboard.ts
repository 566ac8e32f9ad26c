import type { Turn } from '../../engine/hangman.ts';
import type { Letters } from '../../engine/letters.ts';
import { padEnd, widthOf } from '../../text/layout.ts';
import { type Paint, paint, paintRuns } from './theme.ts';

/** Found letters stand in brackets and missed ones become dots, so the keyboard reads without colour. */
export function drawKeyboard(
  rows: readonly (readonly string[])[],
  turns: readonly Turn[],
  letters: Letters,
  isTight: boolean,
): string[] {
  const outcomeOf = (key: string | undefined): Turn['outcome'] | undefined =>
    turns.find((turn) => turn.type === 'letter' && turn.text === key)?.outcome;
  return rows.map((row, depth) => {
    const cells = row.flatMap((key, i): [string, Paint][] => {
      const capital = letters.upper(key);
      const isHit = outcomeOf(key) === 'hit';
      const [face, brush] =
        outcomeOf(key) === 'miss'
          ? [padEnd('·', widthOf(capital)), paint.quiet]
          : [capital, isHit ? paint.good : paint.plain];
      if (!isTight) return [[isHit ? `[${face}]` : ` ${face} `, brush]];
      // Tight keys share one column between them, so neighbouring hits share their brackets.
      const followsHit = outcomeOf(row[i - 1]) === 'hit';
      const between = isHit === followsHit ? ' ' : isHit ? '[' : ']';
      return [
        [between, between === ' ' ? brush : paint.good],
        [face + (isHit && i === row.length - 1 ? ']' : ''), brush],
      ];
    });
    return ' '.repeat(depth < 3 ? depth : 0) + paintRuns(cells);
  });
}
