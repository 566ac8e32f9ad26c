import * as v from 'valibot';
import { Time } from '../../core/schemas.ts';
import { GAMES, type Result } from '../../games/index.ts';
import type { DataFolder } from './data-folder.ts';
import { MATCH_MIGRATIONS } from './migrations.ts';
import { forgetRecent, markRecent, ROOM_PREFIX, recentIds, setRecent } from './recent.ts';
import type { Json, RecordFormat } from './record-format.ts';
import { seal, unseal } from './sealing.ts';

const OPEN_FOLDER = 'games';
const FINISHED_FILE = 'finished.jsonl';

// These read a record's outside, which no version has changed, and so need not unseal thousands.
const unchanged = MATCH_MIGRATIONS.map(() => (record: Json) => record);
const StoredResult = v.union(Object.values(GAMES).map(({ stored }) => stored.result));
const DATED = { schema: v.object({ at: Time }), migrations: unchanged };
const FINISHED = {
  schema: v.object({ id: v.string(), at: Time, result: StoredResult, sealed: v.string() }),
  migrations: unchanged,
};

/** No time zone is further ahead of UTC. */
const MOST_AHEAD_MS = 14 * 3_600_000;

const openName = (id: string): string => `${OPEN_FOLDER}/${id}.json`;

/** A daily word that was finished before its date had begun anywhere, which the first version let count. */
function isEarly({ at, result }: { readonly at: number; readonly result: Result }): boolean {
  return result.game === 'hangman' && result.day !== undefined && at + MOST_AHEAD_MS < Date.parse(result.day);
}

/** The results of a folder's finished matches, oldest first. One that was finished twice counts as it ended first. */
export function readResults(folder: DataFolder, game?: Result['game']): Result[] {
  const records = game
    ? [...folder.linesWith(FINISHED_FILE, `"game":"${game}"`)].flatMap(
        (line) => folder.parse(line, FINISHED, FINISHED_FILE) ?? [],
      )
    : folder.lines(FINISHED_FILE, FINISHED);
  const results = new Map<string, Result>();
  for (const record of records) {
    // An early one stays among the games played, but is not that day's.
    const id = isEarly(record) ? `early ${record.id}` : record.id;
    const result = isEarly(record) ? { ...record.result, day: undefined } : record.result;
    if (!results.has(id)) results.set(id, result as Result);
  }
  return [...results.values()];
}

/** One file for each unfinished match, and one line for each finished one. */
export class SavedMatches<Saved extends { readonly id: string }> {
  readonly #folder: DataFolder;
  readonly #format: RecordFormat<{ sealed: Saved }>;

  constructor(folder: DataFolder, schema: v.GenericSchema<unknown, Saved>) {
    this.#folder = folder;
    this.#format = {
      schema: v.object({ at: Time, sealed: v.pipe(v.string(), v.transform(unseal), schema) }),
      migrations: MATCH_MIGRATIONS.map((migrate) => (record) => ({
        ...record,
        sealed: seal(migrate(unseal(String(record.sealed)) as Json)),
      })),
    };
  }

  /** Says whether the match is on disk. */
  save(match: Saved): boolean {
    if (!this.#folder.write(openName(match.id), this.#format, { at: Date.now(), sealed: seal(match) })) return false;
    markRecent(this.#folder, match.id);
    return true;
  }

  finish(match: Saved, result: Result): boolean {
    const { id } = match;
    if (!this.#folder.append(FINISHED_FILE, FINISHED, { id, at: Date.now(), result, sealed: seal(match) }))
      return false;
    this.#folder.remove(openName(id), this.#format);
    forgetRecent(this.#folder, id);
    return true;
  }

  /** A match by its id, finished or not. */
  find(id: string): Saved | undefined {
    return this.findFinished(id) ?? this.#folder.read(openName(id), this.#format)?.sealed;
  }

  findFinished(id: string): Saved | undefined {
    for (const line of this.#folder.linesWith(FINISHED_FILE, `"id":"${id}"`)) {
      const record = this.#folder.parse(line, this.#format, FINISHED_FILE);
      const outside = record && this.#folder.parse(line, FINISHED, FINISHED_FILE);
      if (record && !(outside && isEarly(outside))) return record.sealed;
    }
    return undefined;
  }

  latestUnfinished(): Saved | undefined {
    const recent = recentIds(this.#folder);
    const remembered = this.#firstUnfinished(recent);
    if (remembered) return remembered;
    const ids = this.#idsByDate();
    const latest = this.#firstUnfinished(ids);
    const rooms = recent.filter((id) => id.startsWith(ROOM_PREFIX));
    if (latest) setRecent(this.#folder, [...rooms, ...ids.slice(ids.indexOf(latest.id))]);
    return latest;
  }

  #firstUnfinished(ids: readonly string[]): Saved | undefined {
    for (const id of ids) {
      const match = this.#folder.read(openName(id), this.#format)?.sealed;
      if (match && !this.findFinished(match.id)) return match;
      // A match that was open in two terminals can be finished in one and saved again by the other.
      if (match) this.#folder.remove(openName(id), this.#format);
    }
    return undefined;
  }

  #idsByDate(): string[] {
    return this.#folder
      .list(OPEN_FOLDER)
      .flatMap((name) => /^([\w-]+)\.json$/.exec(name)?.[1] ?? [])
      .map((id) => ({ id, at: this.#folder.read(openName(id), DATED)?.at ?? 0 }))
      .sort((a, b) => b.at - a.at)
      .map(({ id }) => id);
  }
}
