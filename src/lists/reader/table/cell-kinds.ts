import { hasLetter } from '../tidy.ts';
import { nearlyAll } from '../traits.ts';

/** `signs` have no letters but may be clues, as emoji and sums are. `technical` cells are for programs. */
export type Kind = 'empty' | 'numbers' | 'technical' | 'signs' | 'text';

const MONTHS =
  'jan feb mar apr may jun jul aug sep oct nov dec ene abr ago dic fev mai set out dez okt maj ' +
  'tammi helmi maalis huhti touko kesä heinä elo syys loka marras joulu';
const MONTH = `(?:${MONTHS.replaceAll(' ', '|')})[a-zçäé]{0,7}\\.?`;
const DAY = '\\d{1,2}(?:st|nd|rd|th|\\.|º)?';
const NUMBER = /^[-+−#(~]?(?:R?[$€£¥])? ?[.,]?\d[\d.,'\s]*(?:e[-+]?\d+|[%€$)]|st|nd|rd|th| ?(?:s|sec|min|kg|km|cm))?$/i;
const SERIAL = /^[a-z]{0,4}[-_]?\d+(?:[-_.]\d+)*$/i;
const FIGURES_DATE = /^\d{1,4}[-/.:]\d[\d\-/.:,+ TZ]*(?:[ap]m|utc|gmt)?$/i;
const WORDS_DATE = new RegExp(
  `^(?:[a-z]{3,9},? )?(?:${DAY}[ /-](?:de |of )?${MONTH}|${MONTH}[ /-](?:${DAY}|\\d{4}))(?:,?[ /-](?:de )?\\d{2,4})?(?:,? \\d\\d?:.*)?$`,
  'i',
);
const TECHNICAL =
  /^(?:https?:\/\/|www\.|\[sound:|<img )|\.(?:png|jpe?g|gif|svg|webp|mp3|ogg|wav|html?)$|^[\da-f-]{16,}$|^#[\da-f]{6}$|^\/[^/]+\/$|^(?:true|false|yes|no|y|n|x|null|n\/a)$/i;

export function isNumberOrDate(cell: string): boolean {
  if (cell.length > 50 || !/\d/.test(cell)) return false;
  return [NUMBER, SERIAL, FIGURES_DATE, WORDS_DATE].some((pattern) => pattern.test(cell));
}

/** What a column's filled cells hold. */
export function kindOf(cells: readonly string[]): Kind {
  if (cells.length === 0) return 'empty';
  const values = cells.filter((cell) => !/^(?:[-–?]|n\/?a|null)$/i.test(cell));
  if (nearlyAll(values, isNumberOrDate)) return 'numbers';
  if (nearlyAll(cells, (cell) => TECHNICAL.test(cell))) return 'technical';
  // One label above a column of signs does not make it text.
  return cells.filter(hasLetter).length > (cells.length > 3 ? 1 : 0) ? 'text' : 'signs';
}
