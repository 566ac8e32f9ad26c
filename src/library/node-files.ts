import type { Entry } from '../core/game.ts';
import type { Packs } from '../lists/packs.ts';
import { parseColumns, parseFormat, parseSeparator, type ReadChoices } from '../lists/reader/choices.ts';
import { parseEncoding } from '../lists/reader/decode.ts';
import { readWordFile } from '../lists/reader/read-file.ts';
import { installedPacks } from '../node/installed-packs.ts';
import { checkText } from './arguments.ts';

// All that the library needs of Node. For a browser, the build puts browser-files.ts in its place.

/** How to read a file, as the command's flags of the same names say. Giving any of them settles every doubt. */
export interface FileOptions {
  readonly format?: string | undefined;
  readonly columns?: string | undefined;
  readonly header?: boolean | undefined;
  readonly separator?: string | undefined;
  readonly encoding?: string | undefined;
}

/** Packs that hold at least the named ones of a language. */
export const packsFor = async (_lang: string, _packs: readonly string[]): Promise<Packs> => installedPacks;

export function readEntries(file: string, options: FileOptions): Entry[] {
  return [...readWordFile(file, checkedFileOptions(options)).entries];
}

function checkedFileOptions({ format, columns, header, separator, encoding }: FileOptions): ReadChoices {
  for (const [name, text] of Object.entries({ format, columns, separator, encoding })) checkText(name, text ?? '');
  if (columns !== undefined) parseColumns(columns);
  return {
    format: format === undefined ? undefined : parseFormat(format),
    columns,
    header: header === undefined ? undefined : Boolean(header),
    separator: separator === undefined ? undefined : parseSeparator(separator),
    encoding: encoding === undefined ? undefined : parseEncoding(encoding),
  };
}
