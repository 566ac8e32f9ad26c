import { challenge } from './challenge.ts';
import { climb } from './climb.ts';
import { daily } from './daily.ts';
import { hangman } from './hangman.ts';
import { kids } from './kids.ts';
import type { Mode } from './mode.ts';
import { practice } from './practice.ts';
import { quiz } from './quiz.ts';
import { race } from './race.ts';
import { wheel } from './wheel.ts';

/** Every way to play, in the order of the home screen. */
export const MODES = { hangman, daily, climb, wheel, kids, practice, quiz, challenge, race };

export type ModeName = keyof typeof MODES;
export type RequestOf<Name extends ModeName> = Parameters<(typeof MODES)[Name]['deal']>[1];
export type AnyMode = Mode<(typeof MODES)[ModeName]['game'], unknown>;

export const MODE_ROWS = Object.entries(MODES) as [ModeName, AnyMode][];

export function modeNamed(name: string): AnyMode | undefined {
  return MODE_ROWS.find(([known]) => known === name)?.[1];
}
