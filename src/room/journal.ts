import * as v from 'valibot';
import type { SavedMatch } from '../core/saved-match.ts';
import { Count, Id, ReadAs, Text, Time, wholeNumber } from '../core/schemas.ts';
import type { DataFolder } from '../player/store/data-folder.ts';
import { forgetRecent, markRecent } from '../player/store/recent.ts';
import { SavedMatchSchema } from '../player/store/saved-match-schema.ts';
import { seal, unseal } from '../player/store/sealing.ts';
import { ROOM_GAMES } from './protocol.ts';

/** All that it takes to open a room at the same address again. */
const RoomOptions = v.object({
  id: Id,
  game: v.picklist(ROOM_GAMES),
  code: Id,
  bind: Text,
  port: wholeNumber(0, 65_535),
  url: v.optional(Text),
  /** The host's name, if the host plays. */
  name: v.optional(Text),
  report: v.optional(v.string()),
  /** The user's list, and the settings that games are dealt by. */
  file: v.optional(v.string()),
  readAs: v.optional(ReadAs),
  settings: v.record(v.string(), v.unknown()),
});
export type RoomOptions = v.InferOutput<typeof RoomOptions>;

const Teams = v.array(v.array(Count));

const Entry = v.variant('type', [
  v.object({ type: v.literal('opened'), options: RoomOptions }),
  v.object({ type: v.literal('joined'), guest: Count, name: Text, token: Id }),
  v.object({ type: v.literal('removed'), guest: Count }),
  v.object({ type: v.literal('locked'), isLocked: v.boolean() }),
  v.object({
    type: v.literal('started'),
    match: v.pipe(v.string(), v.transform(unseal), SavedMatchSchema),
    teams: Teams,
  }),
  v.object({
    type: v.literal('played'),
    action: v.object({ seat: v.union([Count, v.literal('clock')]), at: Time, move: v.unknown() }),
    /** The teams, whenever their members or their order of play have changed. */
    teams: v.optional(Teams),
    guest: v.optional(Count),
    moveId: v.optional(Text),
  }),
]);
export type JournalEntry = v.InferOutput<typeof Entry>;

const FORMAT = { schema: Entry };

/** A room on disk: one line for each thing that happens, so that a move costs the same however long the game is. */
export class Journal {
  /** False with saving off, or once a line could not be written. */
  isWhole = true;
  readonly #folder: DataFolder;
  readonly #id: string;
  readonly #name: string;

  constructor(folder: DataFolder, id: string) {
    this.#folder = folder;
    this.#id = id;
    this.#name = `rooms/${id}.jsonl`;
  }

  read(): JournalEntry[] {
    return this.#folder.lines(this.#name, FORMAT);
  }

  add(entry: JournalEntry): void {
    const isWritten = this.#folder.append(
      this.#name,
      FORMAT,
      entry.type === 'started' ? { ...entry, match: seal(entry.match satisfies SavedMatch) } : entry,
    );
    this.isWhole &&= isWritten;
    if (entry.type === 'opened' || entry.type === 'started') markRecent(this.#folder, this.#id);
  }

  discard(): void {
    this.#folder.discard(this.#name);
    forgetRecent(this.#folder, this.#id);
  }
}
