import type { ClimbTypes } from '../../engine/climb/types.ts';
import type { HangmanTypes } from '../../engine/hangman/types.ts';
import type { QuizTypes } from '../../engine/quiz/types.ts';
import type { RaceTypes } from '../../engine/race/types.ts';
import type { WheelTypes } from '../../engine/wheel/types.ts';
import { hangmanKind } from './hangman.ts';
import type { GameKind } from './kind.ts';
import { raceKind } from './race.ts';
import { climbKind, quizKind } from './series.ts';
import { wheelKind } from './wheel.ts';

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
