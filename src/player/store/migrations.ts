import { today } from '../../core/days.ts';
import type { SavedMatch } from '../../core/match.ts';
import { type Json, type Migration, seal, unseal } from './data-folder.ts';

interface GameOfVersion1 {
  readonly game: string;
  readonly id: string;
  readonly setup: Json;
  readonly moves: readonly Json[];
  readonly preferences?: Json;
}

/**
 * Version 1 had moves with no seat or time, and kept the way to play inside the setup. Only one seat could ever
 * move, so an action with no seat belongs to whoever's turn it is.
 */
function toMatch(stored: Json): Json {
  const { game, id, setup: old, moves, preferences } = stored as unknown as GameOfVersion1;
  const { mode, level, day, file, ...kept } = old;
  // Its moves replay only under the letter rules that they were made under.
  const setup: Json = { ...kept, edition: 1 };
  const { lang, accents, limit, rules, rounds } = setup;
  const log = moves.map((move) => ({ at: 0, move }));
  if (game === 'wheel') {
    const settings = { lang, accents, rounds: rules === 'show' ? rounds : undefined };
    return { game, id, about: { mode: 'wheel' }, file, settings, setup, log };
  }
  const isEvil = mode === 'evil';
  return {
    game,
    id,
    about: { mode: isEvil || mode === 'free' ? 'hangman' : mode, level, day, pack: file ? undefined : 'standard' },
    file,
    settings: { lang, accents, limit, level, evil: isEvil, ...preferences },
    setup: { ...setup, isEvil },
    log,
  };
}

/** No time zone is further ahead of UTC. */
const MOST_AHEAD_MS = 14 * 3_600_000;

/** Version 1 let a daily word count that was finished before its date. It stays a game played, but not that day's. */
function withoutEarlyDay(record: Json): Json {
  const { day, ...result } = record.result as Json;
  const isEarly = Number(record.at) + MOST_AHEAD_MS < Date.parse(String(day));
  return isEarly ? { ...record, id: `${record.id}-early`, result } : record;
}

/** Until version 3 every match was saved with `instant: false`, the default then, though nobody had chosen it. */
function withoutUnchosenEnter(match: Json): Json {
  const { instant, ...settings } = (match.settings ?? {}) as Json;
  return instant === false ? { ...match, settings } : match;
}

/** Version 1's packs are gone, so the hints of an evil game that was dealt from one draw on the dictionary. */
function withoutEarlierPack(match: Json): Json {
  const { edition, isEvil } = match.setup as Json;
  return edition && isEvil ? { ...match, about: { ...(match.about as Json), pack: undefined } } : match;
}

function insideSeal(migrate: Migration): Migration {
  return (record) => ({ ...record, sealed: seal(migrate(unseal(String(record.sealed)) as Json)) });
}

const unchanged: Migration = (record) => record;

// Versions 1 and 2 have the same outside. Add to the end of each list, and change nothing.

/** For the outside of a finished game's record, which is read without unsealing it. */
export const RESULT_MIGRATIONS: readonly Migration[] = [unchanged, withoutEarlyDay];

/** For a record that holds a whole match, sealed. */
export const MATCH_MIGRATIONS: readonly Migration[] = [
  insideSeal(toMatch),
  insideSeal((match) => withoutEarlierPack(withoutUnchosenEnter(match))),
];

/** An unfinished daily word of version 1 did not know that its date was still to come. */
export function markedIfEarly(match: SavedMatch): SavedMatch {
  const { id, about } = match;
  if (about.isEarly || !about.day || about.day <= today()) return match;
  return { ...match, id: id.replace(/^daily/, 'early'), about: { ...about, isEarly: true } };
}
