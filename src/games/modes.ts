import type { Mode } from '../core/mode.ts';
import { climb } from './climb/mode.ts';
import { challenge } from './hangman/challenge.ts';
import { daily } from './hangman/daily.ts';
import { hangman, kids } from './hangman/modes.ts';
import { practice } from './hangman/practice.ts';
import { quiz } from './quiz/mode.ts';
import { race } from './race/mode.ts';
import { wheel } from './wheel/mode.ts';

/** Every way to play, in the order of the home screen. */
export const MODES = { hangman, daily, climb, wheel, kids, practice, quiz, challenge, race };

export type ModeName = keyof typeof MODES;
export type RequestOf<Name extends ModeName> = Parameters<(typeof MODES)[Name]['deal']>[1];
export type AnyMode = Mode<(typeof MODES)[ModeName]['game'], unknown>;

export const MODE_ROWS = Object.entries(MODES) as [ModeName, AnyMode][];

export function modeNamed(name: string): AnyMode | undefined {
  return MODE_ROWS.find(([known]) => known === name)?.[1];
}
