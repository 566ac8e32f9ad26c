import chalk from 'chalk';
import type { Note } from '../screen.ts';

export type Paint = (text: string) => string;

/** A mid-tone that reads on dark and on light, or its nearest kin on a terminal of 16 colours. */
function tone(code: number, basic: Paint): Paint {
  return (text) => (chalk.level > 1 ? chalk.ansi256(code)(text) : basic(text));
}

export const paint: Readonly<Record<Note['tone'] | 'strong', Paint>> = {
  plain: (text) => text,
  strong: (text) => chalk.bold(text),
  quiet: tone(244, chalk.dim),
  good: tone(35, chalk.green),
  bad: tone(167, chalk.red),
  warning: tone(172, chalk.magenta),
  accent: tone(32, chalk.cyan),
};

/** Paints a row of cells, with one pair of codes for each run of cells that share a paint. */
export function paintRuns(cells: readonly (readonly [text: string, paint: Paint])[]): string {
  const runs: [string, Paint][] = [];
  for (const [text, brush] of cells) {
    const last = runs.at(-1);
    if (last?.[1] === brush) last[0] += text;
    else runs.push([text, brush]);
  }
  return runs.map(([text, brush]) => brush(text)).join('');
}
