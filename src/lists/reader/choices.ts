import type { WordList } from './word-list.ts';

const TEXT_FORMATS = ['text', 'typed', 'csv', 'tsv', 'json', 'yaml', 'markdown', 'kvtml', 'anki', 'hunspell'] as const;
export const FORMATS = [...TEXT_FORMATS, 'xlsx', 'ods', 'docx', 'odt'] as const;
export type Format = (typeof FORMATS)[number];

/** What the user has said of a file. Whatever is left out is judged from the file. */
export interface ReadChoices {
  readonly format?: Format | undefined;
  readonly encoding?: string | undefined;
  /** As `parseColumns` takes it. */
  readonly columns?: string | undefined;
  /** Whether the first row is a header or a title, and so not played. */
  readonly header?: boolean | undefined;
  /** The text at which lines split, or a `NamedSeparator`. */
  readonly separator?: string | undefined;
  /** The `id` of each section that counts. */
  readonly sections?: string[] | undefined;
  /** The language whose letter rules the list is played under. */
  readonly lang?: string | undefined;
}

/**
 * `any` is each line's own first sign, `spaces` a run of them, `script` a change of script,
 * and `lines` puts each clue on the line below its answer.
 */
export type NamedSeparator = 'none' | 'any' | 'tab' | 'space' | 'spaces' | 'bracket' | 'question' | 'script' | 'lines';

/** The separators of CSV and its kin, and the text of each. */
export const DELIMITERS: Record<string, string | undefined> = { tab: '\t', ';': ';', '|': '|', ',': ',' };

/** Any choice but the language shows that the user has looked at the file, and so settles every doubt. */
export function isSettled({ format, encoding, columns, header, separator, sections }: ReadChoices): boolean {
  return [format, encoding, columns, header, separator, sections].some((choice) => choice !== undefined);
}

export const ROLES = ['answer', 'clue', 'category'] as const;
export type Role = (typeof ROLES)[number];

/** A column by its number from 1, its letter or its name. */
interface ColumnChoice {
  readonly role: Role;
  readonly column: string;
}

const FORMAT_ALIASES: Record<string, Format> = { txt: 'text', plain: 'text', md: 'markdown', yml: 'yaml' };
const ROLE_ALIASES: Record<string, Role> = { word: 'answer', hint: 'clue' };
const PASSED_OVER = ['', '-', '_', 'skip'];
const COLUMNS_HELP =
  'Say what each column is, as in clue,-,answer, or give numbers or names, as in answer=3,clue=Meaning.';

export function parseFormat(text: string): Format {
  const name = text.toLowerCase();
  const format = FORMATS.find((known) => known === (FORMAT_ALIASES[name] ?? name));
  if (!format) throw new RangeError(`Choose one of: ${FORMATS.join(', ')}.`);
  return format;
}

export function parseSeparator(text: string): string {
  if (text === '') return 'none';
  if (text === '\t' || text === '\\t') return 'tab';
  return text.trim() || (text === ' ' ? 'space' : 'spaces');
}

/** Reads `clue,-,answer` (what each column is), `answer=3,clue=Meaning`, or `3,1` (the answer's, then the clue's). */
export function parseColumns(text: string): ColumnChoice[] {
  const parts = text.split(',').map((part) => part.trim());
  const isPassedOver = (part: string): boolean => PASSED_OVER.includes(part.toLowerCase());
  const isInFileOrder = parts.every((part) => isPassedOver(part) || roleNamed(part));
  const choices = parts.flatMap((part, position) => {
    if (isPassedOver(part)) return [];
    if (isInFileOrder) return { role: roleNamed(part), column: String(position + 1) };
    const [name = '', column] = part.split('=').map((side) => side.trim());
    return column === undefined ? { role: ROLES[position], column: part } : { role: roleNamed(name), column };
  });
  const isSound = choices.every(({ role, column }) => role && !/^(0*|-\d+)$/.test(column));
  const countOf = (role: Role): number => choices.filter((choice) => choice.role === role).length;
  if (!isSound || countOf('answer') === 0 || countOf('clue') > 1 || countOf('category') > 1)
    throw new RangeError(COLUMNS_HELP);
  return choices as ColumnChoice[];
}

function roleNamed(name: string): Role | undefined {
  const lower = name.toLowerCase();
  return ROLES.find((role) => role === (ROLE_ALIASES[lower] ?? lower));
}

/** Choices that give this reading again and settle it, for a user who has seen it and agrees. */
export function acceptedChoices(list: WordList, choices: ReadChoices): ReadChoices {
  return { ...choices, encoding: list.encoding };
}
