import type { Seat } from '../core/game.ts';
import type { LetterOptions } from '../core/letters/letters.ts';
import { boardText } from '../core/letters/tiles.ts';
import { wheel } from '../games/wheel/rules/game.ts';
import { MAX_SEATS, MIN_SEATS, RULE_SETS } from '../games/wheel/rules/rule-sets.ts';
import {
  PHASE_REFUSALS,
  type WheelMove,
  type WheelRefusal,
  type WheelSetup,
  type WheelState,
  type WheelView,
} from '../games/wheel/rules/types.ts';
import { spentKeys } from '../games/wheel/rules/view.ts';
import {
  checkedAnswer,
  checkedLetterOptions,
  checkedList,
  checkText,
  checkWholeNumber,
  GameStateException,
} from './arguments.ts';
import { restored, savedText } from './saves.ts';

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

function wheelSetup(options: WheelGameOptions): WheelSetup {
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

/** An immutable snapshot of a `WheelGame`. The optional fields are there under show rules. */
export interface WheelGameState {
  /** `_` stands for a hidden tile. */
  readonly board: string;
  /** Under show rules, `score` is the money banked and `roundScore` this round's. */
  readonly players: readonly { readonly name: string; readonly score: number; readonly roundScore?: number }[];
  /** The seat whose turn it is. */
  readonly current: number;
  readonly phase: 'spin' | 'guess' | 'bonus-pick' | 'bonus-solve' | 'over';
  /** The last spin's result. */
  readonly wedge: Wedge | null;
  /** Seats; empty until the game is over. */
  readonly winners: readonly number[];
  /** Counts from 1. The bonus round is `rounds + 1`. */
  readonly round?: number;
  readonly rounds?: number;
  /** This round's letters, in lower case. */
  readonly called?: readonly string[];
  /** Set when the hidden tiles hold only one kind of letter. */
  readonly remaining?: 'vowels' | 'consonants' | null;
  readonly bonus?: { readonly consonantsLeft: number; readonly vowelsLeft: number; readonly triesLeft: number } | null;
}

function wheelSnapshot(view: WheelView): WheelGameState {
  const { current, traits, bonus } = view;
  const { consonantsLeft = 0, vowelsLeft = 0 } = bonus ?? {};
  // The library's rule sets reach no other phase or wedge.
  const { phase, wedge } = view as Pick<WheelGameState, 'phase' | 'wedge'>;
  const players = view.seats.map(({ name }, seat) =>
    Object.freeze({
      name,
      score: view.scores[seat] ?? 0,
      ...(traits.hasRoundPurses && { roundScore: view.roundScores[seat] ?? 0 }),
    }),
  );
  return Object.freeze({
    board: boardText(view.tiles),
    players: Object.freeze(players),
    current,
    phase,
    wedge,
    winners: Object.freeze([...view.winners]),
    ...(traits.hasRounds && {
      round: view.round + 1,
      rounds: view.rounds,
      called: Object.freeze(spentKeys(view)),
      remaining: view.remaining,
      bonus: bonus && Object.freeze({ consonantsLeft, vowelsLeft, triesLeft: bonus.triesLeft ?? 0 }),
    }),
  });
}

/** For each refusal that classic and show rules can give. */
const MESSAGES: Readonly<Partial<Record<WheelRefusal, string>>> = {
  'game-over': 'The game is over.',
  'not-your-turn': "It is another player's turn.",
  'classic-rules': 'Classic rules have only spin() and guess().',
  'spin-first': 'The player must spin() before guess().',
  'call-first': 'The wheel has stopped on a number: the player must guess().',
  'pick-first': 'The player must first choose the bonus letters with guess().',
  'solve-only': 'The bonus letters are chosen: the player must solve().',
  'only-vowels': 'Only vowels remain, so there is nothing to spin for.',
  'only-consonants': 'No vowels remain to buy.',
  'no-money': 'The player cannot pay for a vowel.',
  'cannot-pass': 'A player may pass() only when unable to spin or buy.',
  'one-character': 'Call exactly one character.',
  'not-callable': 'That character is never hidden, so it cannot be called.',
  'other-script': 'That letter is of a script that the phrases do not use.',
  'consonant-needed': 'This call must be a consonant.',
  'vowel-needed': 'This call must be a vowel.',
  'already-chosen': 'That letter is already given or chosen.',
  'empty-solve': 'A solution needs at least one letter.',
};

/**
 * The wheel game. A move out of phase throws `GameStateException`, and one with an unusable argument `RangeError`.
 * Neither changes the game.
 */
export class WheelGame {
  readonly #moves: WheelMove[] = [];
  #state: WheelState;

  constructor(options: WheelGameOptions) {
    this.#state = wheel.start(wheelSetup(options));
  }

  /** Takes back what `save()` gave. */
  static restore(text: string): WheelGame {
    return restored('WheelGame', text, ([options, moves]: [WheelGameOptions, WheelMove[]]) => {
      const game = new WheelGame(options);
      for (const move of moves) game.#play(move);
      return game;
    });
  }

  /** The game, with its spins to come, as a text that does not show the phrases. */
  save(): string {
    const { lang, accents, rules, rounds, seed, wedges, seats, entries } = this.#state.setup;
    const [players, phrases] = [seats.map(({ name }) => name), entries.map(({ answer }) => answer)];
    return savedText('WheelGame', [{ lang, accents, rules, rounds, seed, wedges, players, phrases }, this.#moves]);
  }

  spin(): WheelGameState {
    return this.#play({ type: 'spin' });
  }

  /** Calls a character after a spin, or chooses one letter for the bonus round. */
  guess(character: string): WheelGameState {
    return this.#play({ type: 'call', text: character });
  }

  buyVowel(letter: string): WheelGameState {
    return this.#play({ type: 'buy', text: letter });
  }

  solve(text: string): WheelGameState {
    return this.#play({ type: 'solve', text });
  }

  /** Gives up the turn when only vowels remain and the player cannot pay for one. */
  pass(): WheelGameState {
    return this.#play({ type: 'pass' });
  }

  getState(): WheelGameState {
    return wheelSnapshot(wheel.view(this.#state, 'spectator'));
  }

  #play(move: WheelMove): WheelGameState {
    if ('text' in move) checkText('The argument', move.text);
    const result = wheel.play(this.#state, { seat: this.#state.current, at: 0, move });
    if (result.refusal) {
      const isOutOfPhase = PHASE_REFUSALS.some((refusal) => refusal === result.refusal);
      throw new (isOutOfPhase ? GameStateException : RangeError)(MESSAGES[result.refusal]);
    }
    this.#state = result.state;
    this.#moves.push(move);
    return this.getState();
  }
}
