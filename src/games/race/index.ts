import * as v from 'valibot';
import { Count, Entries, Limit, Text } from '../../core/schemas.ts';
import type { WordSupply } from '../../player/word-supply.ts';
import { sentence } from '../../text/layout.ts';
import { BOARD_SETTINGS, dealWord } from '../hangman/modes.ts';
import { storedBoardRules } from '../hangman/stored.ts';
import { type Deal, type GameModule, resultsOf } from '../module.ts';
import { raceNarrator } from './narrator.ts';
import { racePresenter } from './presenter.ts';
import { raceReport } from './report.ts';
import { raceRoom } from './room.ts';
import { race as rules } from './rules.ts';
import { raceLength, raceRows } from './set-up.ts';
import type { RaceSetup, RaceTypes } from './types.ts';
import { isWinner } from './view.ts';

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
    setup: v.object({ ...storedBoardRules, entries: Entries, limit: Limit, names: v.array(Text), time: Count }),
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
      deal,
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

function deal(supply: WordSupply, names: readonly string[]): Deal<RaceSetup> {
  const { words, settings } = supply;
  const { file, about, setup } = dealWord(supply, words, { isEvil: false });
  const more = Array.from({ length: raceLength(words.entries, settings) - 1 }, () =>
    dealWord(supply, words, { isEvil: false }),
  );
  const entries = [setup, ...more.map((deal) => deal.setup)].flatMap((word) => word.entries);
  return { file, about, setup: { ...setup, entries, names, time: settings.seconds * 1000 } };
}
