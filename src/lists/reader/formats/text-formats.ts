import { MAX_MARKUP_MEGABYTES, MEGABYTE } from '../limits.ts';
import type { Format } from '../overrides.ts';
import type { Reading } from '../reading.ts';
import type { CellTable } from '../table/table.ts';
import { FileRefusal } from '../word-file-error.ts';
import { isAnki, readAnki } from './anki.ts';
import { readCsv, readSeparated, readText, readUndeclared } from './delimited.ts';
import { readGift } from './gift.ts';
import { isHunspell, readHunspell } from './hunspell.ts';
import { parseJson } from './json.ts';
import { readKvtml } from './kvtml.ts';
import { isMarkdown, parseMarkdown } from './markdown.ts';
import { tablesOfTree } from './nesting.ts';
import { readOneString } from './one-string.ts';
import { tablesOfOutline } from './outline.ts';
import { isSourceArray, parseYaml } from './yaml.ts';

// Narrow enough to leave "[Animals]", "[ ] otter" and "<3" to plain text.
const JSON_START = /^\s*(?:\[\s*(?:["[{]|\](?![ \t]*\S))|\{\s*["}]|[[{] *\n)/;
const XML_START = /^\s*<(?:\?xml|!doctype|!--|kvtml)/i;
const WEB_PAGE_START = /^\s*<(?:!doctype html|html)/i;
// Keys with something indented under them, or a list of records.
const YAML_START = /^(?:(?:#.*|---|[\w ]+:.*)?\n){0,20}?(?:[\w ]+: *\n +(?:- |[\w ]+:)|- +\w+:.*\n +\w+:)/;

const BY_EXTENSION: Record<string, Format | undefined> = {
  '.csv': 'csv',
  '.tsv': 'tsv',
  '.tab': 'tsv',
  '.json': 'json',
  '.jsonl': 'json',
  '.ndjson': 'json',
  '.yml': 'yaml',
  '.yaml': 'yaml',
  '.md': 'markdown',
  '.markdown': 'markdown',
  '.kvtml': 'kvtml',
  '.xml': 'kvtml',
};

/** The tables in a text, in the format that the user names, or that its content or its name points to. */
export function tablesOfText(text: string, extension: string, reading: Reading): CellTable[] {
  const format = reading.options.format ?? formatOf(text, extension);
  reading.format = format ?? 'text';
  if ((format === 'yaml' || format === 'markdown') && isTooLongForMarkup(text))
    throw new FileRefusal({ type: 'markup-too-large' });
  switch (format) {
    case 'text':
      return [readText(text, 'exact', reading)];
    case 'typed':
      return [readText(text, 'typed', reading)];
    case 'csv':
      return [readCsv(text, reading)];
    case 'tsv':
      return [
        text.includes('\t') || reading.options.format ? readSeparated(text, '\t', reading) : readCsv(text, reading),
      ];
    case 'json':
      return tablesOfTree(parseJson(text), reading);
    case 'yaml':
      return tablesOfYaml(text, extension, reading);
    case 'markdown':
      return tablesOfOutline(parseMarkdown(text), reading);
    case 'kvtml':
      return [readKvtml(text, reading)];
    case 'anki':
      return [readAnki(text, reading)];
    case 'hunspell':
      return [readHunspell(text, reading)];
    case undefined:
      return [readGift(text, reading) ?? readOneString(text, reading) ?? readUndeclared(text, reading)];
    default:
      throw new FileRefusal({ type: 'wrong-format', format });
  }
}

function formatOf(text: string, extension: string): Format | undefined {
  const start = text.slice(0, 4000);
  const named = BY_EXTENSION[extension];
  if (WEB_PAGE_START.test(start)) throw new FileRefusal({ type: 'web-page' });
  if (named === 'yaml' || named === 'markdown') return named;
  if (XML_START.test(start)) return 'kvtml';
  if (isSourceArray(start)) return 'yaml';
  if (JSON_START.test(start)) return 'json';
  if (named !== 'json' && named !== 'kvtml' && isAnki(text)) return 'anki';
  if (named) return named;
  if (isHunspell(text, extension)) return 'hunspell';
  if (isTooLongForMarkup(text)) return undefined;
  return isMarkdown(text) ? 'markdown' : YAML_START.test(start) ? 'yaml' : undefined;
}

function isTooLongForMarkup(text: string): boolean {
  return text.length > MAX_MARKUP_MEGABYTES * MEGABYTE;
}

/** Bare lines are one long value to YAML, and a typed list may only look like it. */
function tablesOfYaml(text: string, extension: string, reading: Reading): CellTable[] {
  const isDeclared = reading.options.format ?? BY_EXTENSION[extension] ?? isSourceArray(text);
  try {
    const tree = parseYaml(text);
    if (tree) return tablesOfTree(tree, reading);
  } catch (error) {
    if (isDeclared || !(error instanceof FileRefusal)) throw error;
  }
  return [readUndeclared(text, reading)];
}
