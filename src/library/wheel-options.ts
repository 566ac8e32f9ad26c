import type { LetterOptions } from '../core/letters/letters.ts';
import type { Seat } from '../core/seat.ts';
import { MAX_SEATS, MIN_SEATS, RULE_SETS } from '../games/wheel/rules/rule-sets.ts';
import type { WheelSetup } from '../games/wheel/rules/types.ts';
import { checkedAnswer, checkedLetterOptions, checkedList, checkText, checkWholeNumber } from './arguments.ts';

export type Wedge = number | 'bankrupt' | 'lose-turn';

/** `WheelGame` has no buzzers and no clock, which primetime needs. */
const PLAYABLE_RULES = ['classic', 'show'] as const;

const GENDERS = ['f', 'm', 'n', 'female', 'male', 'neutral'] as const;
type Gender = (typeof GENDERS)[number];

export interface WheelGameOptions extends LetterOptions {
  /** The sentence of a classic game. */
  readonly phrase?: string | undefined;
  /** Under show rules: one for each round, then one for the bonus round. */
  readonly phrases?: readonly string[] | undefined;
  /** Two to six players, in seat order. */
  readonly players: readonly (string | { readonly name: string; readonly gender?: Gender | undefined })[];
  readonly rules?: (typeof PLAYABLE_RULES)[number] | undefined;
  /** Under show rules. Three by default, or as many as leave a phrase for the bonus round. */
  readonly rounds?: number | undefined;
  /** The same seed gives the same spins. */
  readonly seed?: string | number | undefined;
  readonly wedges?: readonly Wedge[] | undefined;
}

function seatsOf({ players }: WheelGameOptions): Seat[] {
  if (!Array.isArray(players) || players.length < MIN_SEATS || players.length > MAX_SEATS) {
    throw new RangeError(`players must list ${MIN_SEATS} to ${MAX_SEATS} players.`);
  }
  return checkedList('players', players as WheelGameOptions['players']).map((player) => {
    if (typeof player !== 'string' && (typeof player !== 'object' || player === null)) {
      throw new TypeError('Each player must be a name, or { name, gender }.');
    }
    const { name, gender } = typeof player === 'string' ? { name: player, gender: undefined } : player;
    checkText("A player's name", name);
    if (name.trim() === '') throw new RangeError("A player's name cannot be empty.");
    if (gender !== undefined && !GENDERS.includes(gender)) {
      throw new RangeError(`gender must be left out, or be one of: ${GENDERS.join(', ')}.`);
    }
    return { name };
  });
}

export function wheelSetup(options: WheelGameOptions): WheelSetup {
  const seats = seatsOf({ ...options });
  const { rules = 'classic', seed = Math.random(), phrase } = options;
  if (typeof seed !== 'string' && !Number.isFinite(seed) && typeof seed !== 'bigint') {
    throw new RangeError(`seed must be a string or a number, not ${String(seed)}.`);
  }
  if (!PLAYABLE_RULES.includes(rules)) throw new RangeError('rules must be "classic" or "show".');
  const { traits, defaultRounds, wedges: usualWedges } = RULE_SETS[rules];
  if (phrase !== undefined) checkText('phrase', phrase);
  const { phrases: given = phrase === undefined ? [] : [phrase], wedges: layout = usualWedges } = options;
  const phrases = checkedList('phrases', given).map((text) => checkedAnswer('A phrase', text));
  if (phrases.length === 0) throw new RangeError('Give a phrase, or phrases for show rules.');

  const { rounds = Math.min(defaultRounds, phrases.length - 1) || 1 } = options;
  checkWholeNumber('rounds', rounds, 1);
  if (!traits.hasRounds && rounds > 1) throw new RangeError('Only show rules have more than one round.');
  if (rounds > phrases.length) throw new RangeError(`${rounds} rounds need at least ${rounds} phrases.`);

  const wedges = checkedList('wedges', layout);
  if (wedges.length === 0) throw new RangeError('wedges cannot be empty.');
  for (const wedge of wedges) {
    if (wedge !== 'bankrupt' && wedge !== 'lose-turn')
      checkWholeNumber("A wedge other than 'bankrupt' or 'lose-turn'", wedge as number);
  }
  return {
    ...checkedLetterOptions(options),
    rules,
    entries: phrases.map((answer) => ({ answer, clue: '', category: '' })),
    rounds,
    seats,
    wedges,
    seed: String(seed),
    alphabet: [],
  };
}
