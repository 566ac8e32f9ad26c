import type { GameKind } from '../core/game-module.ts';
import { climbKind, quizKind } from './climb/index.ts';
import type { ClimbTypes } from './climb/types.ts';
import { hangmanKind } from './hangman/index.ts';
import type { HangmanTypes } from './hangman/rules/types.ts';
import type { QuizTypes } from './quiz/rules.ts';
import { raceKind } from './race/index.ts';
import type { RaceTypes } from './race/types.ts';
import { wheelKind } from './wheel/index.ts';
import type { WheelTypes } from './wheel/rules/types.ts';

export interface Games {
  readonly hangman: HangmanTypes;
  readonly wheel: WheelTypes;
  readonly race: RaceTypes;
  readonly climb: ClimbTypes;
  readonly quiz: QuizTypes;
}

export type GameName = keyof Games;

export const KINDS: { readonly [Name in GameName]: GameKind<Games[Name]> } = {
  hangman: hangmanKind,
  wheel: wheelKind,
  race: raceKind,
  climb: climbKind,
  quiz: quizKind,
};
