import type { GenericSchema } from 'valibot';
import type { Entry } from '../core/game.ts';

/** A command takes whole groups of flags. */
export type FlagGroup =
  'language' | 'letters' | 'deal' | 'list' | 'words' | 'limit' | 'host' | 'screen' | 'input' | 'wheel' | 'race';

export interface Flag<Value> {
  readonly group: FlagGroup;
  /** As commander takes it: `-m, --mistakes <n>`. */
  readonly usage: string;
  readonly help: string;
  /** Reads the flag's argument, or throws a RangeError that says what to give. A switch has none. */
  parse?(text: string): Value | undefined;
  /** The help of a switch's `--no-` form, which sets a remembered "on" aside. */
  readonly negation?: string;
}

/** One row of the table of settings. */
export interface Setting<Value> {
  readonly fallback: Value;
  /** Its form on disk, in settings.json and in a saved match. Without one it lasts for one run. */
  readonly schema?: GenericSchema<unknown, Value>;
  readonly flag?: Flag<Value>;
  /** The values that its row on the settings page steps through. `entries` is the hangman list in play. */
  menu?(entries: readonly Entry[]): readonly Value[];
  /** Whether a change calls for another word, as a new level does and a new drawing does not. */
  readonly changesDeal?: boolean;
}

/** Gives a row its value's type, and keeps in the type whether it has a row in the menu. */
export function setting<Value>(
  row: Setting<Value> & Required<Pick<Setting<Value>, 'menu'>>,
): Setting<Value> & Required<Pick<Setting<Value>, 'menu'>>;
export function setting<Value>(row: Setting<Value>): Setting<Value>;
export function setting<Value>(row: Setting<Value>): Setting<Value> {
  return row;
}

/** Sets aside a level or a category that the menu remembers. */
export const ANY = 'any';

export function oneOf<Choice extends string>(choices: readonly Choice[]): (text: string) => Choice {
  return (text) => {
    const choice = choices.find((known) => known === text);
    if (choice) return choice;
    throw new RangeError(`Allowed choices are ${choices.join(', ')}.`);
  };
}

export function numberBetween(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new RangeError(`Give a whole number from ${least} to ${most}.`);
  };
}
