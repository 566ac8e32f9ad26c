import { countHidden } from '../src/core/letters/tiles.ts';
import type { WheelEvent } from '../src/games/wheel/rules/types.ts';
import type { Episode, Played } from './episodes.ts';

// Assumed times in seconds, not measured ones.

/** What the stage takes over an event. Any other takes `USUAL_SHOWING`. */
const SHOWING: Partial<Record<WheelEvent['type'], number>> = {
  turn: 0,
  'tile-turned': 0,
  spun: 2.5,
  called: 1.5,
  bought: 1.5,
  'mystery-turned': 4,
  'envelope-opened': 5,
  'toss-up-started': 3,
  'round-started': 3,
  'bonus-started': 3,
  'toss-up-won': 5,
  'toss-up-unsolved': 5,
  // With the standings.
  'round-won': 10,
  'round-unsolved': 10,
};
const USUAL_SHOWING = 1;
const BOT_MOVE = 1;
const PERSON = { spin: 4, other: 8, eachBlank: 0.7 };

/** How long an episode would take on the stage, if a person made the moves of one of its bots. */
export function minutesOf({ actions }: Episode, person: number): number {
  return actions.reduce((sum, action) => sum + choosing(action, person) + showing(action), 0) / 60;
}

function choosing({ player, move, before, waited }: Played, person: number): number {
  if (player !== person || move.type === 'buzz') return before.timer ? waited / 1000 : BOT_MOVE;
  // A person who does not know the bonus phrase keeps trying.
  if (move.type === 'give-up' && before.timer) return (before.timer.until - before.timer.from) / 1000;
  if (move.type === 'solve') return PERSON.other + PERSON.eachBlank * countHidden(before.tiles);
  return move.type === 'spin' ? PERSON.spin : PERSON.other;
}

function showing({ steps }: Played): number {
  return steps.reduce((sum, { event }) => sum + (SHOWING[event.type] ?? USUAL_SHOWING), 0);
}
