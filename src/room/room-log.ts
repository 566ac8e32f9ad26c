import * as v from 'valibot';
import { Count, Id, ReadAs, Text, wholeNumber } from '../core/schemas.ts';
import { ROOM_GAMES } from '../games/index.ts';
import type { DataFolder } from '../player/store/data-folder.ts';
import { unseal } from '../player/store/data-folder.ts';
import { GameLog, type LogContent } from '../player/store/game-log.ts';
import { Played, SavedMatchSchema, Started, Timed } from '../player/store/match-entries.ts';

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

const GuestRecord = v.object({
  id: Count,
  name: Text,
  /** The secret that takes this guest's seat back. */
  token: Id,
  /** A name that waits for the host's consent. Until then, `name` is a neutral one. */
  askedName: v.optional(Text),
  isRemoved: v.optional(v.boolean()),
  /** Whether the host lets the next to join under this name have the seat. */
  isSeatOpen: v.optional(v.boolean()),
});
export type GuestRecord = v.InferOutput<typeof GuestRecord>;

/** For each seat, the ids of the guests who play it. Whoever is first takes its next turn. A bot's has none. */
const Teams = v.array(v.array(Count));
/** `expected` are those who were in the room at the start, but out of reach. */
const Seating = v.object({ teams: Teams, expected: v.array(Count) });
export type Seating = v.InferOutput<typeof Seating>;

const Opened = v.object({ type: v.literal('opened'), options: RoomOptions });
const Locked = v.object({ type: v.literal('locked'), isLocked: v.boolean() });
const GuestPlayed = v.object({ ...Played.entries, guest: v.optional(Count), moveId: v.optional(Text) });

const Entry = v.variant('type', [
  Opened,
  Locked,
  v.object({ type: v.literal('guest'), guest: GuestRecord }),
  v.object({ type: v.literal('paused'), isPaused: v.boolean() }),
  v.object({ type: v.literal('teams'), teams: Teams }),
  v.object({ ...Started.entries, ...Seating.entries }),
  GuestPlayed,
  Timed,
]);
type RoomEntry = v.InferOutput<typeof Entry>;
export type RoomLog = GameLog<RoomEntry>;

export function openRoomLog(folder: DataFolder, id: string): RoomLog {
  return new GameLog(folder, id, Entry, () => readJournal(folder, `rooms/${id}.jsonl`));
}

/** A line of the journal that version 2 kept for a room. */
const JournalLine = v.variant('type', [
  Opened,
  Locked,
  v.object({ type: v.literal('joined'), guest: Count, name: Text, token: Id }),
  v.object({ type: v.literal('removed'), guest: Count }),
  v.object({
    type: v.literal('started'),
    match: v.pipe(v.string(), v.transform(unseal), SavedMatchSchema),
    teams: Teams,
  }),
  v.object({ ...GuestPlayed.entries, teams: v.optional(Teams) }),
]);

function readJournal(folder: DataFolder, name: string): LogContent<RoomEntry> {
  const { lines, faults } = folder.lines(name, { schema: JournalLine });
  const guests = new Map<number, GuestRecord>();
  const entries = lines.flatMap(({ value: line }): RoomEntry | RoomEntry[] => {
    if (line.type === 'started') return { ...line, expected: [] };
    if (line.type === 'played') return line.teams ? [line, { type: 'teams', teams: line.teams }] : line;
    if (line.type !== 'joined' && line.type !== 'removed') return line;
    if (line.type === 'joined') guests.set(line.guest, { id: line.guest, name: line.name, token: line.token });
    const guest = guests.get(line.guest);
    return guest ? { type: 'guest', guest: { ...guest, isRemoved: line.type === 'removed' } } : [];
  });
  return { name, entries, faults };
}
