import * as v from 'valibot';
import { TICK } from '../../core/game.ts';
import type { Match, SavedMatch } from '../../core/match.ts';
import { About, Count, Id, ReadAs, Time } from '../../core/schemas.ts';
import { GAMES, type GameName } from '../../games/index.ts';
import { type RecordFormat, sealed } from './data-folder.ts';
import { MATCH_MIGRATIONS } from './migrations.ts';

// How a match is written in a log, whether it is played at this keyboard or in a room.

const Settings = v.record(v.string(), v.unknown());

function actionSchema(game: GameName): v.GenericSchema {
  return v.union([
    v.object({ seat: v.optional(Count), at: Time, move: GAMES[game].stored.move }),
    v.object({ seat: v.literal('clock'), at: Time, move: v.object({ type: v.literal(TICK.type) }) }),
  ]);
}

export const SavedMatchSchema = v.lazy(() =>
  v.variant(
    'game',
    Object.entries(GAMES).map(([game, { stored }]) =>
      v.object({
        game: v.literal(game),
        id: Id,
        about: About,
        file: v.optional(v.string()),
        readAs: v.optional(ReadAs),
        settings: v.optional(Settings),
        setup: stored.setup,
        at: v.optional(Time),
        log: v.array(actionSchema(game as GameName)),
      }),
    ),
  ),
) as v.GenericSchema<unknown, SavedMatch>;

/** A finished match, or an unfinished one from before there were logs. */
export const WHOLE_MATCH: RecordFormat<SavedMatch> = { schema: sealed(SavedMatchSchema), migrations: MATCH_MIGRATIONS };

/** A match as it stands. It takes the place of all that the log said of a match before. */
export const Started = v.object({ type: v.literal('started'), match: SavedMatchSchema });
/** `revision` shows where a line is missing, and `settings` are there when they have changed. */
export const Played = v.object({
  type: v.literal('played'),
  action: v.unknown(),
  revision: v.optional(Count),
  settings: v.optional(Settings),
});
/** How far the match's time has run. */
export const Timed = v.object({ type: v.literal('timed'), at: Time });

export const MatchEntry = v.variant('type', [Started, Played, Timed]);
export type MatchEntry = v.InferOutput<typeof MatchEntry>;

export function playedEntry({ saved, revision }: Match<GameName>): v.InferOutput<typeof Played> {
  return { type: 'played', action: saved.log.at(-1), revision };
}

/** The latest match of a log, up to the first action that is missing or is not one of its game's. */
export function matchIn(
  entries: readonly { readonly type: string }[],
): { match: SavedMatch; isWhole: boolean } | undefined {
  const start = entries.findLastIndex(({ type }) => type === 'started');
  const [started, ...rest] = entries.slice(start) as MatchEntry[];
  if (started?.type !== 'started') return undefined;
  const Action = actionSchema(started.match.game);
  const log: unknown[] = [...started.match.log];
  const match = { ...started.match, log: log as SavedMatch['log'] };
  for (const entry of rest) {
    if (entry.type === 'timed') match.at = entry.at;
    if (entry.type !== 'played') continue;
    const { success, output } = v.safeParse(Action, entry.action);
    if (!success || (entry.revision ?? log.length + 1) !== log.length + 1) return { match, isWhole: false };
    log.push(output);
    match.settings = entry.settings ?? match.settings;
  }
  return { match, isWhole: true };
}
