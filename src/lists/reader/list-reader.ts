import { isLanguageTag, isWrittenIn } from '../../core/letters/languages.ts';
import { scriptOfText } from '../../core/letters/scripts.ts';
import { isSettled, type ReadChoices, ROLES } from './choices.ts';
import { type Decoded, decodeText } from './decode.ts';
import { firstCell, forEachLine, type ListDocument, linesOf, type Row } from './document.ts';
import { EntryList } from './entries.ts';
import { type TextFile, type Unpacked, unpack } from './formats/archive.ts';
import { parseText } from './formats/text-formats.ts';
import { MAX_CLUE_LENGTH, SAMPLE_ROWS } from './limits.ts';
import { chooseSections } from './sections.ts';
import { DELIMITERS, separatorsIn, splitLines } from './separators.ts';
import { readTable } from './table.ts';
import { tidyCategory, tidyText } from './tidy.ts';
import { readTyped } from './typed.ts';
import { FileRefusal, WordFileError } from './word-file-error.ts';
import type { Decision, ListLayout, WordList } from './word-list.ts';

const SOURCE_ROWS = 60;
const MOST_NAMES_LISTED = 12;

/** A file's bytes, which can be read again and again as a preview's choices change. Nothing is parsed twice. */
export class ListReader {
  /** It gives the extension, and names the file in errors. */
  readonly name: string;
  readonly #bytes: Uint8Array;
  #unpacked: Unpacked | undefined;
  #decoded: { key: string | undefined; decoded: Decoded } | undefined;
  #parsed: { key: string; document: ListDocument } | undefined;

  constructor(bytes: Uint8Array, name: string) {
    this.#bytes = bytes;
    this.name = name;
  }

  /** The list may have doubts, and may have no entries: see `sureList`. Throws a WordFileError if it cannot be parsed. */
  read(choices: ReadChoices = {}): WordList {
    try {
      this.#unpacked ??= unpack(this.#bytes, this.name);
      if ('bytes' in this.#unpacked) return this.#readText(this.#unpacked, choices);
      const { format = this.#unpacked.format } = choices;
      if (format !== this.#unpacked.format) throw new FileRefusal({ type: 'wrong-format', format });
      return interpret(this.#unpacked, undefined, choices);
    } catch (error) {
      if (error instanceof FileRefusal) throw new WordFileError(this.name, error.problem);
      throw new WordFileError(this.name, { type: 'unreadable', code: 'UNKNOWN' }, { cause: error });
    }
  }

  #readText({ bytes, extension }: TextFile, choices: ReadChoices): WordList {
    const { format, encoding, separator, header, columns } = choices;
    if (!this.#decoded || this.#decoded.key !== encoding)
      this.#decoded = { key: encoding, decoded: decodeText(bytes, encoding) };
    const { decoded } = this.#decoded;
    const key = JSON.stringify([format, encoding, separator, header, columns === undefined]);
    if (this.#parsed?.key !== key) this.#parsed = { key, document: parseText(decoded.text, extension, choices) };
    return interpret(this.#parsed.document, decoded, choices);
  }
}

function interpret(document: ListDocument, decoded: Decoded | undefined, choices: ReadChoices): WordList {
  const typed = document.sections.map((section) =>
    section.isTyped ? readTyped(section, choices) : { sections: [section], title: undefined },
  );
  const all = typed.flatMap(({ sections }) => sections);
  const { counted, offered } = chooseSections(all, choices.sections);
  const split = counted.flatMap((section) => (section.isTyped ? splitLines(section, choices) : section));
  const tables = split.map((section) => readTable(section, choices));
  const missing = tables.every((table) => table.missingColumn) && tables[0];
  if (missing)
    throw new FileRefusal({
      type: 'no-such-column',
      column: missing.missingColumn ?? '',
      count: missing.columns.at(-1)?.number ?? 1,
    });

  const list = new EntryList();
  if (document.words) forEachLine(document.words, (word, line) => list.add(line, word));
  else for (const table of tables) list.addTable(table, choices.format === 'text');
  const { entries, lines, skipped } = list;

  const doubts = [decoded, ...all, ...split, ...tables].map((part) => part?.doubt);
  if (!document.words) doubts.push(list.doubt());
  const firstDoubts = doubts
    .filter((doubt) => doubt !== undefined)
    .filter((doubt, at, found) => found.findIndex(({ cause }) => cause === doubt.cause) === at);
  const [first] = tables;
  const separator = split[0]?.separator;
  const delimiter = DELIMITERS[separator ?? ''] ?? null;
  const title = [document, ...typed, ...tables].find((part) => part.title)?.title;
  const language = document.language ?? first?.language;
  const script = scriptOfText(
    entries
      .slice(0, SAMPLE_ROWS)
      .map(({ answer }) => answer)
      .join(''),
  );
  const source =
    decoded && document.format !== 'json' && document.format !== 'kvtml'
      ? firstLines(decoded.text)
      : (counted[0]?.rows ?? []).slice(0, SOURCE_ROWS);
  const layout: ListLayout = {
    source: source.map(({ line, cells }) => ({
      line,
      cells: cells
        .slice(0, SOURCE_ROWS)
        .flatMap((cell) => cell.split('\t', SOURCE_ROWS))
        .map(tidyText),
    })),
    columns: first?.columns ?? [],
    hasHeader: Boolean(first?.names),
    separator,
    separators: separator === undefined ? [] : separatorsIn(source.map(firstCell), separator),
    encodings: decoded?.encodings ?? [],
    sections: offered,
  };
  return {
    entries,
    lines,
    skipped,
    format: document.format === 'text' && delimiter ? (delimiter === '\t' ? 'tsv' : 'csv') : document.format,
    encoding: decoded?.encoding ?? 'UTF-8',
    delimiter,
    header:
      tables
        .find(({ names }) => names)
        ?.names?.map(tidyCategory)
        .filter(Boolean) ?? null,
    title: tidyCategory(title ?? '') || null,
    // A template's language is often left as it was, so the words' own script outranks it.
    language: language && isLanguageTag(language) && isWrittenIn(language, script) ? language : null,
    decisions: decisionsOf(layout),
    doubts: isSettled(choices) ? [] : firstDoubts.sort((a, b) => a.line - b.line),
    layout,
  };
}

function firstLines(text: string): Row[] {
  return linesOf(text.slice(0, SOURCE_ROWS * MAX_CLUE_LENGTH)).slice(0, SOURCE_ROWS);
}

function decisionsOf({ columns, separator, sections }: ListLayout): Decision[] {
  const decisions: Decision[] =
    separator && separator !== 'none' ? [{ type: 'separator', detail: tidyText(separator) }] : [];
  const decide = (type: Decision['type'], names: string[]): void => {
    if (names.length > 0) decisions.push({ type, detail: names.slice(0, MOST_NAMES_LISTED).join(', ') });
  };
  for (const role of columns.length > 1 ? [...ROLES, undefined] : []) {
    const labels = columns
      .filter((column) => column.role === role)
      .map(({ number, name }) => (name ? `${number} (${name})` : `${number}`));
    decide(role ?? 'unused', labels);
  }
  decide(
    'part-left-out',
    sections.filter(({ isCounted }) => !isCounted).map(({ name }) => name),
  );
  return decisions;
}
