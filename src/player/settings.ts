import * as v from 'valibot';
import { type Entry, LEVELS, type Seat } from '../core/game.ts';
import { isLanguageTag } from '../core/letters/languages.ts';
import { ACCENT_MODES } from '../core/letters/letters.ts';
import { PACK_LANGUAGES, PACKS, resolveLanguage } from '../core/packs.ts';
import { Lang, Seats, StoredLevel, Text, wholeNumber } from '../core/schemas.ts';
import { DEFAULT_LIMIT, MAX_LIMIT } from '../games/hangman/rules/types.ts';
import { DEFAULT_SECONDS, DEFAULT_WORDS, MAX_SECONDS } from '../games/race/rules.ts';
import { MAX_ROUNDS, MAX_SEATS, MIN_SEATS, RULE_SETS } from '../games/wheel/rules/rule-sets.ts';
import { WHEEL_RULES } from '../games/wheel/rules/types.ts';
import { parseSeats } from '../games/wheel/seats.ts';
import { categoriesOf } from '../lists/word-source.ts';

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

function choice<Value extends string>(values: readonly Value[], fallback: NoInfer<Value>): Kind<Value> {
  return { fallback, schema: v.picklist(values), parse: oneOf(values) };
}

function number(least: number, most: number, fallback: number): Kind<number> {
  return { fallback, schema: wholeNumber(least, most), parse: numberBetween(least, most) };
}

function onOrOff(fallback: boolean): Kind<boolean> & { menu(): boolean[] } {
  return { fallback, schema: v.boolean(), menu: () => [false, true] };
}

/** A value that there is none of until one is given. */
function optional<Value>(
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

export const ARTS = ['gallows', 'snowman', 'flower', 'balloons'] as const;

/** Sets aside a level or a category that the menu remembers. */
const ANY = 'any';
const CATEGORY_FLAG = ['-c, --category <name>', 'one category; "hangwheel words" lists them'] as const;
const ROUNDS_HELP = `wheel rounds (default: ${RULE_SETS.show.defaultRounds} in show, ${RULE_SETS.primetime.defaultRounds} in primetime), or the words in a hosted race (default: ${DEFAULT_WORDS}, or all of your own list up to ${MAX_ROUNDS})`;

/** Every setting, in the order of the settings page. Its flag, its row in the menu and its stored form follow from here. */
export const SETTINGS = {
  pack: {
    ...choice(PACKS, 'standard'),
    flag: ['--pack <name>', 'kids, standard or expert words'],
    menu: () => PACKS,
    changesDeal: true,
  },
  category: {
    ...optional(unlessAny, Text),
    flag: CATEGORY_FLAG,
    menu: (entries) => [undefined, ...categoriesOf(entries).keys()],
    changesDeal: true,
  },
  level: {
    ...optional((text) => unlessAny(oneOf([...LEVELS, ANY])(text)), StoredLevel),
    flag: ['--level <level>', 'easy, normal or hard words, or any'],
    menu: () => [undefined, ...LEVELS],
    changesDeal: true,
  },
  lang: {
    fallback: 'en',
    schema: Lang,
    parse: parseLanguage,
    flag: ['-l, --lang <code>', 'language of the letters, words and text'],
    menu: () => PACK_LANGUAGES,
    changesDeal: true,
  },
  accents: {
    ...optional(oneOf(ACCENT_MODES), v.picklist(ACCENT_MODES)),
    flag: ['--accents <mode>', 'strict keeps every accent distinct, fold none'],
  },
  art: { ...choice(ARTS, 'gallows'), flag: ['--art <name>', ARTS.join(', ')], menu: () => ARTS },
  limit: {
    ...number(0, MAX_LIMIT, DEFAULT_LIMIT),
    flag: [
      '-m, --mistakes <n>',
      `mistakes you survive, 0 to ${MAX_LIMIT} (default ${DEFAULT_LIMIT}: ${DEFAULT_LIMIT + 1} lives)`,
    ],
    menu: () => [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 14, 19],
    changesDeal: true,
  },
  evil: {
    ...onOrOff(false),
    flag: ['--evil', 'the host swaps words to dodge your guesses'],
    negation: 'an honest host, whatever the menu remembers',
    changesDeal: true,
  },
  instant: {
    ...onOrOff(true),
    flag: ['--instant', 'a letter key guesses at once (the default)'],
    negation: 'type each guess, then press Enter',
  },
  mouse: {
    ...onOrOff(true),
    flag: ['--mouse', 'click keys, cards and rows (the default)'],
    negation: 'leave the mouse to the terminal',
  },
  index: { ...optional(parseIndex), flag: ['-i, --index <n>', 'start at entry n of the list, counted from 0'] },
  seed: { ...optional(String), flag: ['--seed <text>', 'the same seed gives the same games'] },
  seats: {
    ...optional<readonly Seat[]>(parseSeats, Seats),
    flag: ['--players <list>', `${MIN_SEATS} to ${MAX_SEATS} of Name, Name:f, Name:m, bot, bot:<level>`],
  },
  rules: {
    ...choice(WHEEL_RULES, 'classic'),
    flag: ['--rules <rules>', `${WHEEL_RULES.join(', ')} (default: classic)`],
  },
  rounds: {
    ...optional(numberBetween(1, MAX_ROUNDS), wholeNumber(1, MAX_ROUNDS)),
    flag: ['--rounds <n>', ROUNDS_HELP],
  },
  timer: {
    ...onOrOff(true),
    flag: ['--timer', "primetime's clocks, whatever the menu remembers"],
    negation: 'primetime with turns and tries in place of clocks',
  },
  seconds: {
    ...number(0, MAX_SECONDS, DEFAULT_SECONDS),
    flag: ['--time <seconds>', `for each word of a race, or 0 for no clock (default: ${DEFAULT_SECONDS})`],
  },
  /** A gentle race. */
  kids: { fallback: false as boolean, schema: v.boolean() },
  phraseCategory: { ...optional(String, Text), flag: CATEGORY_FLAG },
} satisfies Record<string, Setting<unknown>>;

function unlessAny<Value extends string>(value: Value | typeof ANY): Value | undefined {
  return value === ANY ? undefined : value;
}

function parseLanguage(text: string): string {
  if (isLanguageTag(text)) return resolveLanguage(text);
  throw new RangeError('Give a language tag, such as en, fi or pt-BR.');
}

function parseIndex(text: string): bigint {
  if (/^\d+$/.test(text)) return BigInt(text);
  throw new RangeError('Give a whole number, 0 or more.');
}

type Table = typeof SETTINGS;

export type SettingName = keyof Table;
export type Settings = { readonly [Name in SettingName]: Table[Name]['fallback'] };
/** The settings that have a row on the settings page. */
export type MenuSettingName = { [Name in SettingName]: 'menu' extends keyof Table[Name] ? Name : never }[SettingName];

export const SETTING_ROWS = Object.entries(SETTINGS) as [SettingName, Setting<unknown>][];

export const DEFAULT_SETTINGS = Object.fromEntries(SETTING_ROWS.map(([name, row]) => [name, row.fallback])) as Settings;

/** The settings among stored values. One that this version does not know is passed over, and the others still count. */
export function knownSettings(stored: Readonly<Record<string, unknown>>): Partial<Settings> {
  return Object.fromEntries(
    SETTING_ROWS.flatMap(([name, { schema }]) => {
      const parsed = schema && name in stored ? v.safeParse(schema, stored[name]) : undefined;
      return parsed?.success ? [[name, parsed.output]] : [];
    }),
  );
}
