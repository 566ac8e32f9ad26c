import * as v from 'valibot';
import type { Entry } from '../core/game.ts';
import { wholeNumber } from '../core/schemas.ts';

/** The values that a setting may have. */
interface Kind<Value> {
  readonly fallback: Value;
  /** Its form on disk, in settings.json and in a saved match. Without one it lasts for one run. */
  readonly schema?: v.GenericSchema<unknown, Value>;
  /** Reads its flag's argument, or throws a RangeError that says what to give. A switch has none. */
  parse?(text: string): Value;
}

/** One row of the table of settings. */
export interface Setting<Value> extends Kind<Value> {
  /** The usage is as commander takes it: `-m, --mistakes <n>`. */
  readonly flag?: readonly [usage: string, help: string];
  /** The help of a switch's `--no-` form, which sets a remembered "on" aside. */
  readonly negation?: string;
  /** The values that its row on the settings page steps through. `entries` is the hangman list in play. */
  menu?(entries: readonly Entry[]): readonly Value[];
  /** Whether a change calls for another word, as a new level does and a new drawing does not. */
  readonly changesDeal?: boolean;
}

export function choice<Value extends string>(values: readonly Value[], fallback: NoInfer<Value>): Kind<Value> {
  return { fallback, schema: v.picklist(values), parse: oneOf(values) };
}

export function number(least: number, most: number, fallback: number): Kind<number> {
  return { fallback, schema: wholeNumber(least, most), parse: numberBetween(least, most) };
}

export function onOrOff(fallback: boolean): Kind<boolean> & { menu(): boolean[] } {
  return { fallback, schema: v.boolean(), menu: () => [false, true] };
}

/** A value that there is none of until one is given. */
export function optional<Value>(
  parse: (text: string) => Value,
  schema?: v.GenericSchema<unknown, Value>,
): Kind<Value | undefined> {
  return { fallback: undefined, schema, parse };
}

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
