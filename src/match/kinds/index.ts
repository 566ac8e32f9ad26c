import type { HangmanTypes } from '../../engine/hangman/types.ts';
import type { WheelTypes } from '../../engine/wheel/types.ts';
import { hangmanKind } from './hangman.ts';
import type { GameKind } from './kind.ts';
import { wheelKind } from './wheel.ts';

export interface Games {
  readonly hangman: HangmanTypes;
  readonly wheel: WheelTypes;
}

export type GameName = keyof Games;

export const KINDS: { readonly [Name in GameName]: GameKind<Games[Name]> } = {
  hangman: hangmanKind,
  wheel: wheelKind,
};
