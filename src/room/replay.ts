import * as v from 'valibot';
import type { SavedMatch } from '../core/saved-match.ts';
import { SavedMatchSchema } from '../player/store/saved-match-schema.ts';
import type { JournalEntry } from './journal.ts';
import { Roster, rememberAnswer } from './roster.ts';
import type { Teams } from './seating.ts';

interface Replayed {
  readonly roster: Roster;
  readonly isLocked: boolean;
  /** The latest game, finished or not. */
  readonly game: { readonly match: SavedMatch; readonly teams: Teams } | undefined;
}

/** A room as its journal leaves it. Everyone counts as absent from `now`. */
export function replay(history: readonly JournalEntry[], now: number): Replayed {
  const roster = new Roster();
  let isLocked = false;
  let latest: { match: SavedMatch; log: unknown[]; teams: Teams } | undefined;
  for (const entry of history) {
    const member = 'guest' in entry && entry.guest !== undefined ? roster.byId(entry.guest) : undefined;
    if (entry.type === 'joined') roster.add(entry.name, now, entry.token);
    else if (entry.type === 'removed' && member) member.isRemoved = true;
    else if (entry.type === 'locked') isLocked = entry.isLocked;
    else if (entry.type === 'started') latest = { ...entry, log: [] };
    else if (entry.type === 'played' && latest) {
      latest.log.push(entry.action);
      latest.teams = entry.teams ?? latest.teams;
      if (member && entry.moveId) rememberAnswer(member, entry.moveId, Promise.resolve(undefined));
    }
  }
  const game = latest && {
    match: v.parse(SavedMatchSchema, { ...latest.match, log: latest.log }),
    teams: latest.teams,
  };
  return { roster, isLocked, game };
}
