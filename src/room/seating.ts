import type { Level } from '../core/level.ts';
import type { Seat } from '../core/seat.ts';
import { DEFAULT_SEAT_COUNT, MAX_SEATS } from '../games/wheel/rules/constants.ts';
import { nameSeats } from '../games/wheel/seats.ts';
import type { Catalogue } from '../text/catalogue.ts';
import type { Member } from './roster.ts';

/** For each seat, the ids of the members who play it. Whoever is first takes its next turn. A bot's has none. */
export type Teams = number[][];

const USUAL_TEAM_SIZE = 4;

/** A seat each, with bots in the empty ones. More people than a table holds form teams. */
export function seatAtWheel(members: readonly Member[], bot: Level, text: Catalogue): { seats: Seat[]; teams: Teams } {
  if (members.length > MAX_SEATS) {
    const count = Math.min(MAX_SEATS, Math.max(DEFAULT_SEAT_COUNT, Math.ceil(members.length / USUAL_TEAM_SIZE)));
    const teams = Array.from({ length: count }, (_, team) =>
      members.filter((_member, i) => i % count === team).map(({ id }) => id),
    );
    return { teams, seats: teams.map((_, team) => ({ name: text.room.team(team + 1) })) };
  }
  const bots = Array.from(
    { length: Math.max(0, DEFAULT_SEAT_COUNT - members.length) },
    (): Seat => ({ name: '', bot }),
  );
  return {
    teams: [...members.map(({ id }) => [id]), ...bots.map(() => [])],
    seats: nameSeats([...members.map(({ name }) => ({ name })), ...bots], text.seats),
  };
}
