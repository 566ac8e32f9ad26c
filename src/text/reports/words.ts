import { ROLES, type Role } from '../../lists/reader/choices.ts';
import { tidyText } from '../../lists/reader/tidy.ts';
import { type ListWarning, WARNINGS } from '../../lists/reader/warnings.ts';
import type { WordList } from '../../lists/reader/word-list.ts';
import { categoriesOf } from '../../lists/word-source.ts';
import { type Catalogue, languageName } from '../catalogue.ts';
import { clipped, firstFew, padEnd, widthOf } from '../layout.ts';

const MOST_LISTED = 50;
const ENTRIES_SHOWN = 5;
const WARNINGS_OF_A_TYPE = 10;
const CLUE_WIDTH = 44;
const FORMAT_NAMES: Partial<Record<WordList['format'], string>> = {
  markdown: 'Markdown',
  anki: 'Anki',
  hunspell: 'Hunspell',
};

type Say = Catalogue['files'];

type Decision = { type: Role | 'separator' | 'unused' | 'part-left-out'; detail: string };

export interface CheckedFile {
  readonly file: string;
  readonly list: WordList;
  /** The language that the list is played in. */
  readonly lang: string;
  readonly warnings: readonly ListWarning[];
}

/** The facts of a file, its first entries, how it was read, and what is in doubt or looks wrong. */
export function fileReport(checked: CheckedFile, text: Catalogue): string[] {
  const { files: say } = text;
  const { list, warnings } = checked;
  const skipped = firstFew(
    list.skipped,
    MOST_LISTED,
    say.more,
    ({ line, reason }) => `${say.line(line)}: ${say.skipReasons[reason]}`,
  );
  return [
    ...facts(checked, text),
    ...section(say.headings.entries, firstEntries(list, say)),
    ...section(say.headings.doubts, list.doubts.map(say.doubt)),
    ...section(say.headings.warnings, warningLines(warnings, say)),
    ...section(say.headings.skipped, skipped),
    ...(decisionsOf(list).length > 0 ? ['', say.overriding] : []),
  ];
}

/** The separator, the columns of each role and the parts that are left out. */
export function decisionsOf({ layout: { columns, separator = 'none', sections } }: WordList): Decision[] {
  const decide = (type: Decision['type'], names: string[]): Decision[] =>
    names.length > 0 ? [{ type, detail: names.slice(0, MOST_LISTED).join(', ') }] : [];
  const labelsOf = (role: Role | undefined): string[] =>
    columns
      .filter((column) => column.role === role)
      .map(({ number, name }) => (name ? `${number} (${name})` : `${number}`));
  return [
    ...decide('separator', separator === 'none' ? [] : [tidyText(separator)]),
    ...(columns.length > 1 ? [...ROLES, undefined] : []).flatMap((role) => decide(role ?? 'unused', labelsOf(role))),
    ...decide(
      'part-left-out',
      sections.flatMap(({ name, isCounted }) => (isCounted ? [] : name)),
    ),
  ];
}

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ['', heading, ...lines.map((line) => `  ${line}`)];
}

function facts({ file, list, lang, warnings }: CheckedFile, { files: say, preview }: Catalogue): string[] {
  const { entries, format, delimiter, header } = list;
  const formatName = format === 'text' ? say.plainText : (FORMAT_NAMES[format] ?? format.toUpperCase());
  const all: Record<Exclude<keyof Say['labels'], 'leftOut'>, string | number | null> = {
    file: tidyText(file),
    title: list.title,
    format: delimiter && delimiter !== '\t' ? `${formatName} (${delimiter})` : formatName,
    encoding: list.encoding,
    language: languageName(lang) === lang ? lang : `${languageName(lang)} (${lang})`,
    header: header?.join(', ') ?? say.none,
    entries: entries.length,
    duplicates: warnings.reduce((count, { lines }) => count + lines.length - 1, 0),
    clues: entries.filter((entry) => entry.clue).length,
    categories:
      firstFew([...categoriesOf(entries)], MOST_LISTED, say.more, ([name, size]) => `${name} (${size})`).join(', ') ||
      0,
    skipped: list.skipped.length,
  };
  const known = Object.entries(all).filter(([, fact]) => fact !== null);
  const labels = {
    ...preview.roles,
    separator: preview.separator.label,
    unused: preview.roles.none,
    'part-left-out': say.labels.leftOut,
  };
  return aligned([
    ...known.map(([name, fact]) => [say.labels[name as keyof typeof all], String(fact)]),
    ...decisionsOf(list).map(({ type, detail }) => [
      labels[type].replace(/^./, (first) => first.toUpperCase()),
      detail,
    ]),
  ]);
}

function firstEntries({ entries }: WordList, say: Say): string[] {
  const rows = entries
    .slice(0, ENTRIES_SHOWN)
    .map(({ answer, alternatives = [], clue, category }) => [
      [answer, ...alternatives].join(' / '),
      clipped(clue, CLUE_WIDTH),
      category && `[${category}]`,
    ]);
  return [...aligned(rows), ...(entries.length > ENTRIES_SHOWN ? [say.more(entries.length - ENTRIES_SHOWN)] : [])];
}

function warningLines(warnings: readonly ListWarning[], say: Say): string[] {
  const describe = ({ answer, lines }: ListWarning): string =>
    `${lines.length > 1 ? say.lines(firstFew(lines, WARNINGS_OF_A_TYPE, say.more).join(', ')) : say.line(lines[0] ?? 0)}: ${answer}`;
  return WARNINGS.flatMap((type) => {
    const examples = firstFew(
      warnings.filter((warning) => warning.type === type),
      WARNINGS_OF_A_TYPE,
      say.more,
      describe,
    );
    return examples.length === 0 ? [] : [`${say.warnings[type]}:`, ...examples.map((example) => `  ${example}`)];
  });
}

/** Columns to the left, without those that are empty. */
function aligned(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => widthOf(row[column] ?? ''))));
  return rows.map((row) =>
    row
      .map((cell, column) => (widths[column] ? padEnd(cell, widths[column] + 2) : ''))
      .join('')
      .trimEnd(),
  );
}
