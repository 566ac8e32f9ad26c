import type { Level } from '../../core/level.ts';

export interface Skill {
  /** In how many calls of a hundred the bot picks a letter from habit, without reading the board. */
  readonly habit: number;
  /** The share of the tiles that must be turned before it sees a solution, in a round and in a toss-up. */
  readonly shownToSolve: number;
  readonly shownToBuzz: number;
  /** The least and the most milliseconds from the tile that tells it the answer to its buzz. */
  readonly reaction: readonly [number, number];
  /** Whether it keeps calling for money when it already knows the solution. */
  readonly playsForMoney: boolean;
}

export const SKILLS: Readonly<Record<Level, Skill>> = {
  easy: {
    habit: 70,
    shownToSolve: 0.85,
    shownToBuzz: 0.7,
    reaction: [2800, 4200],
    playsForMoney: false,
  },
  normal: {
    habit: 35,
    shownToSolve: 0.7,
    shownToBuzz: 0.55,
    reaction: [1800, 3000],
    playsForMoney: false,
  },
  hard: { habit: 0, shownToSolve: 0, shownToBuzz: 0.3, reaction: [900, 1800], playsForMoney: true },
};
