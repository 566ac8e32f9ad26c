import * as v from 'valibot';
import type { Level } from '../../core/game.ts';
import { letterOptionsOf } from '../../core/letters/letters.ts';
import {
  Count,
  Entries,
  letterOptions,
  Seats,
  StoredLevel,
  StoredSeat,
  Text,
  wholeNumber,
} from '../../core/schemas.ts';
import { nameCell, sentence, table, titled } from '../../text/layout.ts';
import { type GameModule, type GameStatistics, groups, largest, resultsOf, type Tally, tally } from '../module.ts';
import { wheelNarrator } from './narration.ts';
import { wheelPresenter } from './presenter.ts';
import { wheelRoom } from './room.ts';
import { wheel as rules } from './rules/game.ts';
import { MAX_ROUNDS, RULE_SETS } from './rules/rule-sets.ts';
import { BARE_MOVES, TEXT_MOVES, WHEEL_RULES, type WheelTypes } from './rules/types.ts';
import { type WheelRequest, wheelMode } from './set-up.ts';

export const WheelResult = v.object({
  game: v.literal('wheel'),
  players: v.array(v.object({ name: Text, bot: v.optional(StoredLevel), score: Count, won: v.boolean() })),
});
export type WheelResult = v.InferOutput<typeof WheelResult>;

interface WheelPlayer extends Tally {
  readonly name: string;
  readonly bot: Level | null;
  readonly points: number;
  readonly best: number;
}

interface WheelFigures {
  readonly wheel: { readonly played: number; readonly players: readonly WheelPlayer[] };
}

const wheelStatistics: GameStatistics<WheelFigures> = {
  figures(results) {
    const games = resultsOf('wheel', results);
    return { wheel: { played: games.length, players: wheelPlayers(games) } };
  },
  played: ({ wheel }) => wheel.played,
  details({ wheel }, text, layout) {
    const { stats } = text;
    const nameOf = ({ name, bot }: WheelPlayer): string => (bot ? text.seats.botAt(text.levels[bot]) : name);
    const spoken = wheel.players.map(
      (seat) => `${stats.spokenTally(nameOf(seat), seat.played, seat.won)} ${stats.best}: ${text.number(seat.best)}.`,
    );
    const cells = wheel.players.map((seat) => [
      nameCell(nameOf(seat), layout),
      ...[seat.played, seat.won, seat.best].map(String),
    ]);
    const heading = [stats.wheel, stats.played, stats.won, stats.best];

    const lines = layout.manner === 'spoken' ? titled(stats.wheel, spoken, layout) : table([heading, ...cells]);
    return wheel.played > 0 ? [[...lines, sentence(stats.wheelPlayed(wheel.played), layout)]] : [];
  },
  farewell: ({ wheel }, { farewell }) => farewell.wheel(wheel.played),
};

function wheelPlayers(games: readonly WheelResult[]): WheelPlayer[] {
  const seats = games.flatMap((game) => game.players);
  // Bots are named by their order, so it is their level that tells them apart.
  return groups(seats, ({ name, bot }) => (bot ? `bot:${bot}` : name.toLowerCase()))
    .map(([key, group]) => {
      const scores = group.map((seat) => seat.score);
      const { name = key, bot = null } = group.at(-1) ?? {};
      const points = scores.reduce((sum, score) => sum + score, 0);
      return { name: bot ? key : name, bot, ...tally(group), points, best: largest(scores) };
    })
    .sort((a, b) => b.won - a.won || b.points - a.points);
}

interface Own {
  readonly requests: { wheel: WheelRequest };
  readonly roomRequest: WheelRequest;
  readonly result: WheelResult;
  readonly figures: WheelFigures;
}

const MOST_POINTS = 100_000;
const StoredWedge = v.union([wholeNumber(0, MOST_POINTS), v.picklist(['bankrupt', 'lose-turn'])]);

export const wheel: GameModule<WheelTypes, Own> = {
  rules,
  stored: {
    setup: v.pipe(
      v.object({
        ...letterOptions,
        rules: v.picklist(WHEEL_RULES),
        entries: Entries,
        rounds: wholeNumber(1, MAX_ROUNDS),
        seats: Seats,
        wedges: v.pipe(v.array(StoredWedge), v.nonEmpty()),
        seed: v.string(),
        alphabet: v.array(Text),
        isTimed: v.optional(v.boolean()),
      }),
      v.check(({ rules, entries, rounds }) => entries.length >= RULE_SETS[rules].phrasesFor(rounds)),
    ),
    move: v.variant('type', [
      v.object({ type: v.picklist(BARE_MOVES) }),
      v.object({ type: v.picklist(TEXT_MOVES), text: Text }),
      v.object({ type: v.literal('choose'), choice: Count }),
      v.object({ type: v.literal('sit'), player: StoredSeat }),
    ]),
    result: WheelResult,
  },
  presenter: wheelPresenter,
  narrator: wheelNarrator,
  modes: { wheel: wheelMode },
  room: wheelRoom,
  list: 'phrases',
  tiles: ({ tiles }) => tiles,
  result: ({ seats, scores, winners }) => ({
    game: 'wheel',
    players: seats.map(({ name, bot }, seat) => ({ name, bot, score: scores[seat] ?? 0, won: winners.includes(seat) })),
  }),
  statistics: wheelStatistics,
  bots: {
    levels: ({ setup }) => setup.seats.map((seat) => seat.bot),
    seed: ({ seed }) => seed,
    think(turn, adviser) {
      const { lang = 'en', alphabet } = turn.view;
      // A bot is told of no list.
      return adviser.botMove({ options: { ...letterOptionsOf(turn.view), lang }, alphabet, answers: '' }, turn);
    },
  },
};
