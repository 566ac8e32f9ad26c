import type { Level } from '../../engine/level.ts';

export interface Skill {
  /** In how many calls of a hundred the bot picks a letter from habit, without reading the board. */
  readonly habit: number;
  /** The share of the tiles that must be turned before it sees a solution. */
  readonly shownToSolve: number;
  /** How likely a solution must be for it to risk the turn. */
  readonly sureToSolve: number;
  /** Whether it keeps spinning for money when it already knows the solution. */
  readonly playsForMoney: boolean;
}

export const SKILLS: Readonly<Record<Level, Skill>> = {
  easy: { habit: 70, shownToSolve: 0.85, sureToSolve: 0.4, playsForMoney: false },
  normal: { habit: 35, shownToSolve: 0.7, sureToSolve: 0.6, playsForMoney: false },
  hard: { habit: 0, shownToSolve: 0, sureToSolve: 0.75, playsForMoney: true },
};
