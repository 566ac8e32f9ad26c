import type { Reading } from '../reading.ts';
import { isNumberOrDate } from '../table/cell-kinds.ts';
import { type CellTable, type Row, tableOf } from '../table/table.ts';
import { hasLetter } from '../tidy.ts';
import { plainWords } from '../traits.ts';

export interface Sheet {
  readonly name: string;
  readonly isHidden: boolean;
  /** Without the empty ones. */
  readonly rows: Row[];
}

const UNNAMED =
  /^(?:sheet|table|taul|taulukko|folha|planilha|pagina|plan|hoja|tabelle|tabellenblatt|feuil|feuille|blad|ark|foglio|arkusz|лист)\d*$/;
const NOT_WORDS =
  /^(?:instructions?|readme|about|help|info|notes|settings|howto\w*|ohje|ohjeet|instrucoes|instrucciones|anleitung)$/;

/** Each sheet is a table of its own, and its name is the category if there are several. */
export function tablesOfSheets(all: readonly Sheet[], reading: Reading): CellTable[] {
  const plain = (name: string): string => plainWords(name).join('');
  const filled = all.filter(({ rows }) => rows.length > 0);
  const wanted = filled.filter(
    ({ name, isHidden, rows }) =>
      !isHidden && !NOT_WORDS.test(plain(name)) && rows.some(({ cells }) => cells.some(hasLetter)),
  );
  const sheets = wanted.length > 0 ? wanted : filled;
  const kept = new Set(sheets);
  for (const sheet of filled) if (!kept.has(sheet)) reading.decide('part-left-out', sheet.name);
  return sheets.map(({ name, rows }) => {
    if (sheets.length === 1 || UNNAMED.test(plain(name)) || (!hasLetter(name) && isNumberOrDate(name)))
      return tableOf(rows, 'spreadsheet');
    reading.decide('sheets');
    return tableOf(
      rows.map((row) => ({ ...row, group: name })),
      'spreadsheet',
    );
  });
}
