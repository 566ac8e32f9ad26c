import { createRequire } from 'node:module';
import * as v from 'valibot';
import type { DataFolder } from './data-folder.ts';
import { Result, SavedGame } from './records.ts';

const OPEN_FOLDER = 'games';
const FINISHED_FILE = 'finished.jsonl';

// Loaded by the first move, not before the first frame.
const zlib = (): typeof import('node:zlib') => createRequire(import.meta.url)('node:zlib');

/** Gzip keeps the answer from a glance, and its checksum finds damage. */
function seal(game: SavedGame): string {
  return zlib().gzipSync(JSON.stringify(game)).toString('base64');
}

const Unsealed = v.pipe(
  v.string(),
  v.transform((sealed): unknown => JSON.parse(zlib().gunzipSync(Buffer.from(sealed, 'base64')).toString())),
  SavedGame,
);

const WholeRecord = v.object({ at: v.number(), sealed: Unsealed });
const FinishedRecord = v.object({ id: v.string(), result: Result, sealed: v.string() });

const openName = (id: string): string => `${OPEN_FOLDER}/${id}.json`;

/** One file for each unfinished game, and one line for each finished game. */
export class SavedGames {
  readonly #folder: DataFolder;

  constructor(folder: DataFolder) {
    this.#folder = folder;
  }

  save(game: SavedGame): void {
    this.#folder.write(openName(game.id), WholeRecord, { at: Date.now(), sealed: seal(game) });
  }

  finish(game: SavedGame, result: Result): void {
    const isRecorded = this.#folder.append(FINISHED_FILE, { id: game.id, at: Date.now(), result, sealed: seal(game) });
    if (isRecorded) this.#folder.remove(openName(game.id), WholeRecord);
  }

  /** A game by its id, finished or not. */
  find(id: string): SavedGame | undefined {
    return this.#findFinished(id) ?? this.#folder.read(openName(id), WholeRecord)?.sealed;
  }

  latestUnfinished(): SavedGame | undefined {
    const records = this.#folder
      .list(OPEN_FOLDER)
      .flatMap((name) => this.#folder.read(`${OPEN_FOLDER}/${name}`, WholeRecord) ?? []);
    // A game that was open in two terminals can be finished in one and saved again by the other.
    return records.sort((a, b) => b.at - a.at).find(({ sealed }) => !this.#findFinished(sealed.id))?.sealed;
  }

  /** Oldest first. A game that was finished twice counts as it ended first. */
  results(): Result[] {
    const results = new Map<string, Result>();
    const lines = this.#folder.bytes(FINISHED_FILE)?.toString().split('\n') ?? [];
    lines.forEach((line, i) => {
      const record = line.trim() === '' ? undefined : this.#folder.parse(line, FinishedRecord, FINISHED_FILE, i + 1);
      if (record && !results.has(record.id)) results.set(record.id, record.result);
    });
    return [...results.values()];
  }

  /** Searches the bytes, so that a long history does not slow the start. */
  #findFinished(id: string): SavedGame | undefined {
    const bytes = this.#folder.bytes(FINISHED_FILE) ?? Buffer.alloc(0);
    const mark = `"id":"${id}"`;
    for (let at = bytes.indexOf(mark); at >= 0; at = bytes.indexOf(mark, at + 1)) {
      const end = bytes.indexOf('\n', at);
      const line = bytes.toString('utf8', bytes.lastIndexOf('\n', at) + 1, end < 0 ? undefined : end);
      const record = this.#folder.parse(line, WholeRecord, FINISHED_FILE);
      if (record) return record.sealed;
    }
    return undefined;
  }
}
