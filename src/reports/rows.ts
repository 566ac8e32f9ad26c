import type { HangmanView } from '../games/hangman/rules/types.ts';

/** These, like the results and kinds of help, are the same in every language, so that a class's rows sort together. */
export const COLUMNS = ['name', 'word', 'result', 'mistakes', 'help'] as const;

export interface ReportRow {
  readonly name: string;
  readonly word: string;
  /** `unfinished` is for a word that something other than its player ended. */
  readonly result: 'won' | 'lost' | 'unfinished';
  readonly mistakes: number;
  readonly help: string;
}

type Played = Pick<HangmanView, 'status' | 'mistakes' | 'hintsUsed'> & { readonly usedClue?: boolean };

export function reportRow(name: string, word: string, { status, mistakes, hintsUsed, usedClue }: Played): ReportRow {
  const hints = `${hintsUsed} ${hintsUsed === 1 ? 'hint' : 'hints'}`;
  const help = hintsUsed > 0 ? hints : usedClue ? 'clue' : 'none';
  return { name, word, result: status === 'playing' ? 'unfinished' : status, mistakes, help };
}

/** Rows as lines of CSV, without their line breaks. */
export function csvLines(rows: readonly ReportRow[], delimiter: string): string[] {
  return rows.map((row) => COLUMNS.map((column) => csvCell(String(row[column]), delimiter)).join(delimiter));
}

/** Where a spreadsheet could begin a formula: at the start of a cell, even one that it cuts at the wrong delimiter. */
const FORMULA_START = /(^|[,;])(?=[\s"]*[=+\-@＝＋－＠])/g;

function csvCell(text: string, delimiter: string): string {
  const inert = text
    .replace(/[\t\r\n]/g, ' ')
    .replace(FORMULA_START, (before) => (before === delimiter ? before : `${before}'`));
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
