import { isLanguageTag, isWrittenIn } from '../../core/letters/languages.ts';
import { scriptOfText } from '../../core/letters/scripts.ts';
import { DELIMITERS, type Format, isSettled, type ReadChoices } from './choices.ts';
import { type Decoded, decodeText } from './decode.ts';
import { filledCells, firstCell, forEachLine, type ListDocument, linesOf, type Section } from './document.ts';
import { EntryList } from './entries.ts';
import { type TextFile, type Unpacked, unpack } from './formats/archive.ts';
import { parseText } from './formats/text-formats.ts';
import { tableOrLines } from './header.ts';
import { runsOf, sampleOf } from './items.ts';
import { MAX_CLUE_LENGTH } from './limits.ts';
import { separatorsIn, splitLines } from './separators.ts';
import { readTable } from './table.ts';
import { tidyCategory, tidyText } from './tidy.ts';
import { readTyped } from './typed.ts';
import { FileRefusal, WordFileError } from './word-file-error.ts';
import type { Doubt, ListLayout, SectionChoice, WordList } from './word-list.ts';

const SOURCE_ROWS = 60;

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
  const typed = document.sections
    .map(tableOrLines)
    .map((section) => (section.isTyped ? readTyped(section, choices) : { sections: [section], title: undefined }));
  const all = typed.flatMap(({ sections }) => sections).filter(({ rows }) => rows.length > 0);
  const { counted, offered } = chooseSections(all, choices.sections);
  const split = counted.map((section) => (section.isTyped ? splitLines(section, choices.separator) : section));
  const tables = split.map((section) => readTable(section, choices));
  const [first] = tables;
  const [column, count = 1] = [first?.missingColumn, first?.columns.at(-1)?.number];
  if (column && tables.every((table) => table.missingColumn))
    throw new FileRefusal({ type: 'no-such-column', column, count });

  const list = new EntryList();
  if (document.words) forEachLine(document.words, (word, line) => list.add(line, word));
  else for (const table of tables) list.addTable(table, choices.format === 'text');
  const { entries, lines, skipped } = list;

  const separator = split[0]?.separator;
  const areNamed = tables.every(({ isNamed }) => isNamed);
  const found = [decoded, ...all, ...split, ...tables]
    .flatMap((part) => part?.doubt ?? [])
    .concat((!document.words && list.doubt(areNamed)) || [])
    .map((doubt) => ({ ...doubt, flags: settlingFlags(doubt, document.format, separator) }));
  const doubts = found.filter((doubt, at) => found.findIndex(({ cause }) => cause === doubt.cause) === at);
  const delimiter = DELIMITERS[separator ?? ''] ?? null;
  const title = [document, ...typed, ...tables].find((part) => part.title)?.title;
  const language = document.language ?? first?.language;
  const answers = sampleOf(entries).map(({ answer }) => answer);
  const hasLines = decoded && document.format !== 'json' && document.format !== 'kvtml';
  const shown = hasLines ? linesOf(decoded.text.slice(0, SOURCE_ROWS * MAX_CLUE_LENGTH)) : counted[0]?.rows;
  const source = shown?.slice(0, SOURCE_ROWS) ?? [];
  const names = tables.find((table) => table.names)?.names;
  const layout: ListLayout = {
    source: source.map(({ line, cells }) => ({ line, cells: cells.join('\t').split('\t', SOURCE_ROWS).map(tidyText) })),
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
    header: names?.map(tidyCategory).filter(Boolean) ?? null,
    title: tidyCategory(title ?? '') || null,
    // A template's language is often left as it was, so the words' own script outranks it.
    language:
      language && isLanguageTag(language) && isWrittenIn(language, scriptOfText(answers.join(''))) ? language : null,
    doubts: isSettled(choices) ? [] : doubts.sort((a, b) => a.line - b.line),
    layout,
  };
}

/** A file with a structure of its own is settled by naming its format, and may have no lines to split. */
function settlingFlags({ flags }: Doubt, format: Format, separator: string | undefined): readonly string[] {
  if (format === 'text' || format === 'csv' || format === 'tsv') return flags;
  return flags.filter((flag) => separator || flag !== '--separator').map((flag) => flag.replace('text', format));
}

/** Each heading of a section can be chosen by itself. With no choice, all count that are not left out. */
function chooseSections(all: readonly Section[], chosen?: string[]): { counted: Section[]; offered: SectionChoice[] } {
  const ids = chosen && new Set(chosen);
  const offered = new Map<string, SectionChoice>();
  const counted = all.map((section, at) => {
    const runs = runsOf(section.rows, (row, previous) => row.group !== previous.group).filter(([row]) => {
      const id = `${at + 1}/${tidyCategory(row?.group ?? '')}`;
      const name = tidyCategory(row?.group || section.name || filledCells(row).slice(0, 5).join(', '));
      const isCounted = ids?.has(id) ?? !section.isLeftOut;
      if (!offered.has(id)) offered.set(id, { id, name, line: row?.line ?? 1, isCounted });
      return isCounted;
    });
    return { ...section, rows: runs.flat() };
  });
  return { counted: counted.filter(({ rows }) => rows.length > 0), offered: [...offered.values()] };
}
