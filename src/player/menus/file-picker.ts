import { existsSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { unescape as percentDecoded } from 'node:querystring';
import { tidyText } from '../../lists/reader/tidy.ts';
import { plainName } from '../../lists/word-source.ts';
import { clipped } from '../../text/layout.ts';
import type { Action, Menu, MenuContext, Row, Step } from './page.ts';
import { rowsOf } from './rows.ts';

export const MAX_PATH_LENGTH = 1000;

type OnPick = Action<[context: MenuContext, path: string]>;

/** Finds a file by walking folders, or by a path that is typed or dragged into the terminal. */
export class FilePicker {
  readonly #onPick: OnPick;
  readonly #takesFolders: boolean;
  #folder: string;
  #typed = '';

  constructor(onPick: OnPick, { folder = process.cwd(), takesFolders = false } = {}) {
    this.#folder = folder;
    this.#takesFolders = takesFolders;
    this.#onPick = onPick;
  }

  /** The row that takes a path. With none, Enter opens the folders. */
  row(context: MenuContext, isInFolder = false): Row {
    const { openFile, askFile } = context.text.myLists;
    return {
      label: openFile,
      value: this.#typed,
      about: askFile,
      field: {
        prefix: '',
        question: askFile,
        text: this.#typed,
        maxLength: MAX_PATH_LENGTH,
        onChange: (typed) => {
          this.#typed = typed;
        },
      },
      onEnter: () => this.#pick(context, typedPath(this.#typed.trim(), this.#folder), isInFolder),
    };
  }

  /** What is typed narrows the folder's files. */
  readonly folderMenu: Menu = (context) => {
    const { myLists, homework } = context.text;
    const folder = this.#folder;
    const isWhole = this.#typed === '';
    const entry = (label: string, name: string): Row => ({
      label,
      onEnter: () => this.#pick(context, join(folder, name), true),
    });
    const names = namesIn(folder).filter((name) => plainName(name).includes(plainName(this.#typed)));
    const rows = rowsOf(
      { ...this.row(context, true), label: myLists.typeName },
      isWhole && this.#takesFolders && { label: homework.wholeFolder, onEnter: () => this.#onPick(context, folder) },
      isWhole && dirname(folder) !== folder && entry(myLists.up, '..'),
      ...names.map((name) => entry(tidyText(name), name)),
    );
    return { type: 'rows', title: clipped(tidyText(folder), 36, 'end'), rows };
  };

  async #pick(context: MenuContext, path: string, isInPlace: boolean): Promise<Step> {
    if (isFolder(path)) {
      this.#folder = resolve(path);
      this.#typed = '';
      return { open: this.folderMenu, isInPlace };
    }
    const step = await this.#onPick(context, path);
    if (step && 'open' in step) this.#typed = '';
    return step;
  }
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Folders first, each ending in a slash. A folder that may not be read shows nothing. */
function namesIn(folder: string): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !name.startsWith('.'));
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    entries.sort((a, b) => Number(b.isDirectory()) - Number(a.isDirectory()) || compare(a.name, b.name));
    return entries.map((entry) => entry.name + (entry.isDirectory() ? sep : ''));
  } catch {
    return [];
  }
}

/** A terminal quotes a dragged file as a shell would need it, or gives its address. */
export function typedPath(typed: string, folder = '.'): string {
  if (existsSync(resolve(folder, typed))) return resolve(folder, typed);
  const [, , quoted] = /^(['"])(.*)\1$/.exec(typed) ?? [];
  const bare = quoted?.replaceAll("'\\''", "'") ?? (sep === '/' ? typed.replace(/\\(.)/g, '$1') : typed);
  if (bare.startsWith('file:///')) return percentDecoded(bare).replace(/^file:\/\/(\/(?=\w:))?/, '');
  return resolve(folder, bare.replace(/^~(?=[/\\]|$)/, homedir));
}
