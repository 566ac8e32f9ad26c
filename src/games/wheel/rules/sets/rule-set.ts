import type { Part, Traits, Wedge, WheelSetup } from '../types.ts';

/** What sets one way of playing the wheel apart from the others. */
export interface RuleSet {
  readonly traits: Traits;
  readonly wedges: readonly Wedge[];
  readonly defaultRounds: number;
  /** How many phrases a game needs before its bonus round. */
  phrasesFor(rounds: number): number;
  /** How many phrases the bonus round's player chooses among. */
  readonly bonusChoices: number;
  /** What the bonus round pays. With several, one is drawn and stays in a sealed envelope. */
  readonly bonusPrizes: readonly number[];
  /** A game's boards, in the order of play. */
  programme(setup: WheelSetup): Part[];
}
