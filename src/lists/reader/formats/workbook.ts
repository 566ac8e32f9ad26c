import { checkSize, type Section } from '../document.ts';
import { plainWords } from '../traits.ts';

const UNNAMED =
  /^(?:sheet|table|taul|taulukko|folha|planilha|pagina|plan|hoja|tabelle|tabellenblatt|feuil|feuille|blad|ark|foglio|arkusz|лист)\d*$/;
const NOT_WORDS =
  /^(?:instructions?|readme|about|help|info|settings|howto\w*|ohje|ohjeet|instrucoes|instrucciones|anleitung)$/;

export type Cell = readonly [column: number, text: string];

export interface Sheet {
  readonly name: string;
  readonly isHidden: boolean;
  /** Only the filled cells, since a sheet's words may stand thousands of columns in. */
  readonly rows: { readonly line: number; readonly cells: readonly Cell[] }[];
  readonly hiddenColumns: [first: number, last: number][];
}

/** Each sheet is a section, and its name is the category if several count. Hidden sheets and instructions do not. */
export function sectionsOfSheets(all: readonly Sheet[]): Section[] {
  const plain = (name: string): string => plainWords(name).join('');
  const sheets = all.filter(({ rows }) => rows.length > 0);
  const wanted = new Set(sheets.filter(({ name, isHidden }) => !isHidden && !NOT_WORDS.test(plain(name))));
  return sheets.map((sheet) => {
    const group = wanted.size > 1 && !UNNAMED.test(plain(sheet.name)) ? sheet.name : undefined;
    return { ...tableOfSheet(sheet, group), isLeftOut: wanted.size > 0 && !wanted.has(sheet) };
  });
}

export function tableOfSheet({ name, rows, hiddenColumns }: Sheet, group?: string): Section {
  const used = new Set<number>();
  for (const { cells } of rows) for (const [column] of cells) used.add(column);
  checkSize(rows.length, rows.length * used.size);
  const places = [...used]
    .filter((place) => !hiddenColumns.some(([first, last]) => place >= first && place <= last))
    .sort((a, b) => a - b);
  const dense = rows.map(({ line, cells }) => {
    const texts = new Map(cells);
    return { line, cells: places.map((place) => texts.get(place) ?? ''), group };
  });
  return { name, places, rows: dense };
}
