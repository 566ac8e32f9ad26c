import type { Json, Migration } from './record-format.ts';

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

/** What is done to the sealed part of a saved match, from version 1 on. Add to the end, and change nothing. */
export const MATCH_MIGRATIONS: readonly Migration[] = [toMatch];
