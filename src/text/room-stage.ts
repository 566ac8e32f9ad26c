import type { Racer } from '../games/race/types.ts';
import type { Catalogue } from './catalogue.ts';

const MOST_NAMED_WINNERS = 3;

export function describePlace({ place, score }: Racer, total: number, { roomStage: say }: Catalogue): string {
  return say.place(place, total, say.points(score));
}

export function describeWinners(winners: readonly Racer[], { roomStage: say }: Catalogue): string {
  const [first] = winners;
  if (!first) return say.noWinner;
  const points = say.points(first.score);
  if (winners.length === 1) return say.winner(first.name, points);
  const names = winners.map(({ name }) => name);
  return say.tie(names.length > MOST_NAMED_WINNERS ? [say.players(names.length)] : names, points);
}
