import * as v from 'valibot';
import type { Level } from '../../core/game.ts';
import { Count, StoredLevel, Text } from '../../core/schemas.ts';
import { nameCell, sentence, table, titled } from '../../text/layout.ts';
import { type GameStatistics, groups, largest, resultsOf, type Tally, tally } from '../module.ts';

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

export interface WheelFigures {
  readonly wheel: { readonly played: number; readonly players: readonly WheelPlayer[] };
}

export const wheelStatistics: GameStatistics<WheelFigures> = {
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
