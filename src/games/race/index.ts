import * as v from 'valibot';
import { Count, Entries, Limit, Text } from '../../core/schemas.ts';
import { sentence } from '../../text/layout.ts';
import { BOARD_SETTINGS } from '../hangman/modes.ts';
import { storedBoardRules } from '../hangman/stored.ts';
import { type GameModule, resultsOf } from '../module.ts';
import { raceNarrator, racePresenter } from './presenter.ts';
import { dealRace, raceRoom, raceRows } from './room.ts';
import { race as rules } from './rules.ts';
import type { RaceTypes } from './types.ts';
import { isWinner, raceReport } from './view.ts';

const RaceResult = v.object({
  game: v.literal('race'),
  players: v.array(v.object({ name: Text, score: Count, won: v.boolean() })),
});

interface Own {
  /** The racers' names. */
  readonly requests: { race: readonly string[] };
  readonly roomRequest: readonly string[];
  readonly result: v.InferOutput<typeof RaceResult>;
  readonly figures: { readonly race: { readonly played: number } };
}

export const race: GameModule<RaceTypes, Own> = {
  rules,
  stored: {
    setup: v.object({
      ...storedBoardRules,
      entries: Entries,
      limit: Limit,
      names: v.array(Text),
      time: Count,
      showsClues: v.optional(v.boolean()),
      isGentle: v.optional(v.boolean()),
    }),
    move: v.variant('type', [
      v.object({ type: v.picklist(['letter', 'word']), text: Text }),
      v.object({ type: v.picklist(['clue', 'leave']) }),
      v.object({ type: v.literal('skip'), reason: v.optional(v.picklist(['away', 'idle'])) }),
      v.object({ type: v.literal('join'), name: Text, waits: v.optional(v.boolean()) }),
      v.object({ type: v.literal('rename'), name: Text }),
    ]),
    result: RaceResult,
  },
  presenter: racePresenter,
  narrator: raceNarrator,
  modes: {
    race: {
      isForRoomsOnly: true,
      roomRows: raceRows,
      keeps: [...BOARD_SETTINGS, 'pack', 'category', 'level', 'limit', 'rounds', 'seconds'],
      deal: dealRace,
    },
  },
  room: raceRoom,
  list: 'words',
  tiles: ({ tiles }) => tiles,
  result: ({ racers }) => ({
    game: 'race',
    players: racers.map((racer) => ({ name: racer.name, score: racer.score, won: isWinner(racer) })),
  }),
  report: raceReport,
  statistics: {
    figures: (results) => ({ race: { played: resultsOf('race', results).length } }),
    played: ({ race }) => race.played,
    details: ({ race: { played } }, { stats }, layout) => (played > 0 ? [[sentence(stats.race(played), layout)]] : []),
  },
};
