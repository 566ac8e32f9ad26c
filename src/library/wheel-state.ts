import { boardText } from '../core/letters/tiles.ts';
import type { WheelView } from '../games/wheel/rules/types.ts';
import { spentKeys } from '../games/wheel/rules/view.ts';
import type { Wedge } from './wheel-options.ts';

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

export function wheelSnapshot(view: WheelView): WheelGameState {
  const { current, traits, bonus } = view;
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
      bonus:
        bonus &&
        Object.freeze({
          consonantsLeft: bonus.consonantsLeft,
          vowelsLeft: bonus.vowelsLeft,
          triesLeft: bonus.triesLeft ?? 0,
        }),
    }),
  });
}
