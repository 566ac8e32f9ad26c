import type { Seat } from '../../core/seat.ts';
import type { WheelResult } from '../../games/wheel/statistics.ts';
import type { Catalogue } from '../../text/catalogue.ts';

/** At a larger table, those who have won nothing are left out. */
const MOST_NAMED = 3;

/** How many of this evening's games each of the players has won. Only games among the same players count. */
export function describeSeries(
  seats: readonly Seat[],
  results: readonly WheelResult[],
  text: Catalogue,
): string | undefined {
  const names = seats.map(({ name }) => name);
  const games = results.filter(
    ({ players }) => players.length === names.length && players.every(({ name }) => names.includes(name)),
  );
  if (games.length === 0) return undefined;
  const tally = names
    .map((name) => ({
      name,
      wins: games.filter(({ players }) => players.some((player) => player.won && player.name === name)).length,
    }))
    .filter(({ wins }) => wins > 0 || names.length <= MOST_NAMED)
    .sort((a, b) => b.wins - a.wins);
  return text.studio.series(tally.map(({ name, wins }) => `${name} ${wins}`).join(', '));
}
