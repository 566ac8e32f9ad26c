import * as v from 'valibot';
import { Id, Time } from '../../core/schemas.ts';
import { type DataFolder, type Fault, type Json, lineOf, type RecordFormat, seal, sealed } from './data-folder.ts';
import { MATCH_MIGRATIONS } from './migrations.ts';

const FOLDER = 'games';

/**
 * Beside each log is a dated record, in the file where earlier versions kept the whole match. Its version tells them
 * that the game is a newer version's, so they neither miss it nor play it again.
 */
const LABEL = { schema: v.object({ at: Time }), migrations: MATCH_MIGRATIONS.map(() => (record: Json) => record) };

/** The order in which unfinished matches and rooms were last played, which no clock can upset. */
const RECENT_FILE = 'recent.json';
const RECENT = { schema: v.object({ ids: v.array(Id) }) };
const MOST_RECENT = 200;

/** What a room's id starts with. */
export const ROOM_PREFIX = 'room-';

export const labelOf = (id: string): string => `${FOLDER}/${id}.json`;

/** What a file holds. */
export interface LogContent<Entry> {
  readonly name: string;
  readonly entries: readonly Entry[];
  readonly faults: ReadonlySet<Fault>;
}

/**
 * An unfinished match or an open room: one sealed line for each thing that happens, so that a move costs the same
 * however long the game is. Whoever wrote to it last has the game.
 */
export class GameLog<Entry extends object> {
  readonly id: string;
  readonly entries: Entry[];
  /** Whether a newer version wrote it. It is then neither opened nor changed. */
  readonly isNewer: boolean;
  readonly #folder: DataFolder;
  readonly #format: RecordFormat<Entry>;
  readonly #name: string;
  /** The file that the entries are from. */
  #source: string;
  /** The log's size as this process last knew it. */
  #size: number;
  #isDamaged: boolean;
  /** Whether the log holds all the entries and nothing else. If not, the next write is of them all. */
  #isInStep: boolean;

  /** `readOlder` reads an earlier version's file, where there is no log. */
  constructor(
    folder: DataFolder,
    id: string,
    schema: v.GenericSchema<unknown, Entry>,
    readOlder: () => LogContent<Entry>,
  ) {
    this.id = id;
    this.#folder = folder;
    this.#format = { schema: sealed(schema) };
    this.#name = `${FOLDER}/${id}.jsonl`;
    const { lines, faults, end } = folder.lines(this.#name, this.#format);
    const content = end > 0 ? { name: this.#name, entries: lines.map(({ value }) => value), faults } : readOlder();
    this.isNewer = content.faults.has('newer');
    this.entries = this.isNewer ? [] : [...content.entries];
    this.#source = content.name;
    this.#size = end;
    this.#isDamaged = content.faults.has('damaged');
    this.#isInStep = end > 0 && faults.size === 0;
  }

  /** Whether all of it will outlast this run. */
  get isSaved(): boolean {
    return this.#isInStep && this.#folder.isSaving;
  }

  get isBegun(): boolean {
    return this.#size > 0;
  }

  /** Whether another terminal has written to it, or ended it. */
  get isTakenOver(): boolean {
    return this.#folder.size(this.#name) !== this.#size;
  }

  /** For entries that can be read but make no sense. */
  reportDamage(): void {
    this.#folder.report('damaged', this.#source);
    this.#isDamaged = true;
    this.#isInStep = false;
  }

  add(entry: Entry): void {
    if (this.isNewer || this.isTakenOver) return;
    this.entries.push(entry);
    const unwritten = this.#isInStep ? [entry] : this.entries;
    const text = unwritten.map((one) => lineOf(this.#format, { sealed: seal(one) })).join('');
    this.#size = (this.#isInStep ? this.#size : 0) + text.length;
    this.#isInStep = this.#isInStep ? this.#folder.append(this.#name, text) : this.#begin(text);
    if (!this.#isInStep) this.#size = this.#folder.size(this.#name);
  }

  /** Makes it the game that `resume` opens. */
  markRecent(): void {
    const ids = recentIds(this.#folder);
    if (this.#isInStep && ids[0] !== this.id) setRecent(this.#folder, [this.id, ...ids]);
  }

  /** A damaged file is kept under another name. */
  discard(): void {
    if (this.isNewer || this.isTakenOver || !this.#keepDamaged()) return;
    for (const name of [labelOf(this.id), this.#source, this.#name]) this.#folder.discard(name);
    const ids = recentIds(this.#folder);
    const others = ids.filter((id) => id !== this.id);
    if (others.length < ids.length) setRecent(this.#folder, others);
  }

  #begin(text: string): boolean {
    if (!this.#keepDamaged() || !this.#folder.replace(this.#name, text)) return false;
    this.#folder.write(labelOf(this.id), LABEL, { at: Date.now() });
    if (![this.#name, labelOf(this.id)].includes(this.#source)) this.#folder.discard(this.#source);
    this.#source = this.#name;
    return true;
  }

  #keepDamaged(): boolean {
    this.#isDamaged &&= !this.#folder.setAside(this.#source);
    return !this.#isDamaged;
  }
}

/** The ids of the unfinished matches and rooms, the latest first. Those that are not listed as recent go by date. */
export function* unfinishedIds(folder: DataFolder): Generator<string> {
  const recent = recentIds(folder);
  yield* recent;
  const stored = new Set(folder.list(FOLDER).flatMap((name) => /^([\w-]+)\.jsonl?$/.exec(name)?.[1] ?? []));
  const others = [...stored]
    .filter((id) => !recent.includes(id))
    .map((id) => ({ id, at: folder.inspect(labelOf(id), LABEL).value?.at ?? 0 }))
    .sort((a, b) => b.at - a.at)
    .map(({ id }) => id);
  const stillThere = recent.filter((id) => stored.has(id) || id.startsWith(ROOM_PREFIX));
  if (others.length > 0) setRecent(folder, [...stillThere, ...others]);
  yield* others;
}

function recentIds(folder: DataFolder): string[] {
  return folder.read(RECENT_FILE, RECENT)?.ids ?? [];
}

function setRecent(folder: DataFolder, ids: readonly string[]): void {
  folder.write(RECENT_FILE, RECENT, { ids: [...new Set(ids)].slice(0, MOST_RECENT) });
}
