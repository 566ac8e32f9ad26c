// Which format a text is in.

import { type Format, type ReadChoices, ROLES } from '../choices.ts';
import { checkSize, countOf, firstCell, type ListDocument, linesOf, type Row, type Section } from '../document.ts';
import { most } from '../items.ts';
import { MAX_LINES, MAX_MARKUP_MEGABYTES, MEGABYTE } from '../limits.ts';
import { LIST_NAME, namesAList } from '../names.ts';
import { LEADER, splitLines } from '../separators.ts';
import { blankedOut } from '../traits.ts';
import { FileRefusal } from '../word-file-error.ts';
import { isAnki, readAnki, readKvtml } from './cards.ts';
import { readCsv } from './csv.ts';
import { isMarkdown, readMarkdown } from './markdown.ts';
import { readMoodle } from './moodle.ts';
import { parseJson, parseYaml, sectionsOfTree } from './tree.ts';

// Narrow enough to leave "[Animals]", "[ ] otter" and "<3" to plain text.
const JSON_START = /^\s*(?:\[\s*(?:["[{]|\](?![ \t]*\S))|\{\s*["}]|[[{] *\n)/;
const XML_START = /^\s*<(?:\?xml|!doctype|!--|kvtml)/i;
const WEB_PAGE_START = /^\s*<(?:!doctype html|html)/i;
// Keys with something indented under them, or a list of records.
const YAML_START = /^(?:(?:#.*|---|[\w ]+:.*)?\n){0,20}?(?:[\w ]+: *\n +(?:- |[\w ]+:)|- +\w+:.*\n +\w+:)/;
/** What stands before an array in a program's source. */
const ASSIGNMENT =
  /^(?:\s*(?:\/\/|#).*\n)*\s*(?:[\w.:<>[\] ]{1,80}= *(?:new \w+\[\] *)?|export default +|(?=\[\s*'))(?=[[{]\s*["'[{\n])/;
const SPLIT_STRING = /^((?:#.*\n|\n){0,50}(?:\w+ )?\w+ *= *\(?)('''|"""|['"`])([^'"`]*)\2\)?\.split\(/;
const HUNSPELL_COUNT = /^\s*\d+[ \t]*(?:#.*)?\n/;
/** "AC/DC" and "colour/color" have no flags. */
const HUNSPELL_FLAGS = /^[^\s/]*[^\s/A-Z]\/[A-Z\d][A-Z\d,]*[a-z]?$/;
/** Flags, then fields such as po:noun. A slash that is part of the word is written \/. */
const AFTER_HUNSPELL_WORD = /(?<!\\)\/.*|\t.*| [a-z]{2}:.*/s;
const NOT_IN_A_WORD = /[^\p{L}\p{M}\p{N}\n '’_.-]|^ *(?:-|\d+\.)| \d|___/mu;
const COMMENT = /^#.*/gm;
const START_LENGTH = 4000;

const EXTENSIONS: [Format, RegExp][] = [
  ['csv', /^csv$/],
  ['tsv', /^(?:tsv|tab)$/],
  ['json', /^(?:jsonl?|ndjson)$/],
  ['yaml', /^ya?ml$/],
  ['markdown', /^(?:md|markdown)$/],
  ['kvtml', /^(?:kvtml|xml)$/],
];

/** A text in the format that the user names, or that its content or its name points to. */
export function parseText(whole: string, extension: string, choices: ReadChoices): ListDocument {
  // A list copied from a page may be inside a code fence.
  const text = whole.startsWith('```') ? whole.replace(/^```\w*$/gm, '') : whole;
  const start = text.slice(0, START_LENGTH);
  const named = choices.format ?? EXTENSIONS.find(([, names]) => names.test(extension))?.[0];
  const format = choices.format ?? formatOf(start, extension, named);
  const words = format === undefined && text.includes('#') ? text.replace(COMMENT, '') : text;
  if (isOneWordALine(words, format, choices)) {
    const rows = linesOf(words.slice(0, START_LENGTH));
    const sections = [{ rows, names: null, roles: ROLES, separator: 'none' }];
    return { format: format === 'csv' ? format : 'text', sections, words };
  }
  const isMarkup = format === 'yaml' || format === 'markdown';
  if (isMarkup && text.length > MAX_MARKUP_MEGABYTES * MEGABYTE) throw new FileRefusal({ type: 'too-large' });
  const plain = (section?: Section, name: Format = 'text'): ListDocument => ({
    format: name,
    sections: [section ?? { rows: linesOf(text), isTyped: true }],
  });
  const quizOrProgram = (): Section | undefined =>
    choices.separator ? undefined : (readMoodle(text, start) ?? splitString(text));
  switch (format) {
    case undefined:
      return plain(quizOrProgram() ?? readCsv(text, false, choices));
    case 'text':
      return plain(exactLines(text, choices));
    case 'typed':
      return plain(readMoodle(text, start));
    case 'csv':
    case 'tsv':
      return plain(readCsv(text, true, choices), format);
    case 'hunspell':
      return plain(readHunspell(text), format);
    case 'json':
      return { format, sections: sectionsOfTree(parseJson(text)) };
    case 'yaml':
      return readYaml(text, named === format) ?? plain();
    case 'markdown':
      return readMarkdown(text);
    case 'kvtml':
      return readKvtml(text, choices.columns !== undefined);
    case 'anki':
      return readAnki(text);
    default:
      throw new FileRefusal({ type: 'wrong-format', format });
  }
}

function formatOf(start: string, extension: string, named: Format | undefined): Format | undefined {
  const lines = start.split('\n').filter(Boolean);
  if (WEB_PAGE_START.test(start)) throw new FileRefusal({ type: 'other-format', name: 'HTML' });
  if (extension === 'tex' ? start.includes('\\') : most(lines, (line) => /^\s*\{?\\[a-z]+/.test(line)))
    throw new FileRefusal({ type: 'other-format', name: 'LaTeX' });
  if (named === 'yaml' || named === 'markdown') return named;
  if (XML_START.test(start)) return 'kvtml';
  if (ASSIGNMENT.test(start)) return 'yaml';
  if (JSON_START.test(start)) return 'json';
  if (named !== 'json' && named !== 'kvtml' && isAnki(start)) return 'anki';
  if (named) return named;
  const flagged = lines.filter((line) => HUNSPELL_FLAGS.test(line)).length;
  if (HUNSPELL_COUNT.test(start) ? extension === 'dic' || flagged > 0 : flagged > Math.max(1, lines.length / 2))
    return 'hunspell';
  return isMarkdown(start) ? 'markdown' : YAML_START.test(start) ? 'yaml' : undefined;
}

/** Such a list is read exactly, even with a phrase in a hundred lines. Only a CSV file may be headed "Word". */
function isOneWordALine(text: string, format: Format | undefined, choices: ReadChoices): boolean {
  const [first = ''] = text.trimStart().split('\n', 1);
  const isHeaded = namesAList(first) || ((format === 'csv' || format === 'tsv') && LIST_NAME.test(first));
  const isChosen = choices.header || choices.columns || (choices.separator ?? 'none') !== 'none';
  const isPlain = [undefined, 'text', 'typed', 'csv', 'tsv', 'markdown', 'yaml'].includes(format);
  if (!isPlain || isHeaded || isChosen) return false;
  return !NOT_IN_A_WORD.test(text) && !text.includes(LEADER) && countOf(' ', text) <= countOf('\n', text) / 100;
}

/** Each line is an answer as it is, and only tabs divide. */
function exactLines(text: string, { separator = 'tab' }: ReadChoices): Section {
  const rows = linesOf(text).filter((row) => !/^\s*(?:#|$)/.test(firstCell(row)));
  const table = splitLines({ rows }, text.includes('\t') || separator !== 'tab' ? separator : 'none');
  return { ...table, names: null, roles: ROLES };
}

/** An array in a program's source is YAML too, once its name is gone. A typed list may only look like YAML. */
function readYaml(text: string, isNamed: boolean): ListDocument | undefined {
  const name = ASSIGNMENT.exec(text.slice(0, START_LENGTH))?.[0];
  let source = text;
  if (name !== undefined) {
    const body = text.slice(name.length).replace(/(?:^|(?<=,))[ \t]*\/\/.*/gm, '');
    const array = body.slice(0, Math.max(body.lastIndexOf(']'), body.startsWith('{') ? body.lastIndexOf('}') : 0) + 1);
    // Java and C write an array in braces.
    source = blankedOut(name) + (name.includes('[]') ? array.replace(/^\{(.*)\}$/s, '[$1]') : array);
  }
  try {
    const tree = parseYaml(source);
    return tree && { format: 'yaml', sections: sectionsOfTree(tree) };
  } catch (error) {
    if (isNamed || !(error instanceof FileRefusal)) throw error;
    return undefined;
  }
}

/** A program's `words = 'cat dog'.split()`. */
function splitString(text: string): Section | undefined {
  const [, above = '', , words] = SPLIT_STRING.exec(text) ?? [];
  const cells = words?.trim().split(words.includes(',') ? ',' : /\s+/, MAX_LINES + 1);
  checkSize(cells?.length ?? 0, 0);
  return cells && { rows: cells.map((word) => ({ line: countOf('\n', above) + 1, cells: [word] })), names: null };
}

function readHunspell(text: string): Section {
  // Dictionaries keep their licences on lines that start with a space, a # or a slash.
  const lines = linesOf(text.replace(HUNSPELL_COUNT, blankedOut)).filter((row) => !/^[\s#/]/.test(firstCell(row)));
  const wordOf = (row: Row): string => firstCell(row).replace(AFTER_HUNSPELL_WORD, '').replaceAll('\\/', '/');
  return { rows: lines.map((row) => ({ line: row.line, cells: [wordOf(row)] })), names: null, roles: ROLES };
}
