import * as v from 'valibot';
import type { Seat } from '../core/game.ts';
import { LEVELS, type Level } from '../core/game.ts';
import { isLanguageTag } from '../core/letters/languages.ts';
import { ACCENT_MODES, type AccentMode } from '../core/letters/letters.ts';
import { PACK_LANGUAGES, PACKS, type Pack, resolveLanguage } from '../core/packs.ts';
import { Lang, Limit, Seats, StoredLevel, Text, wholeNumber } from '../core/schemas.ts';
import { DEFAULT_LIMIT, MAX_LIMIT } from '../games/hangman/rules/types.ts';
import { DEFAULT_SECONDS, DEFAULT_WORDS, MAX_SECONDS } from '../games/race/types.ts';
import { MAX_ROUNDS, MAX_SEATS, MIN_SEATS, RULE_SETS } from '../games/wheel/rules/rule-sets.ts';
import { WHEEL_RULES, type WheelRules } from '../games/wheel/rules/types.ts';
import { parseSeats } from '../games/wheel/seats.ts';
import { categoriesOf } from '../lists/word-source.ts';
import { ANY, numberBetween, oneOf, type Setting, setting } from './setting.ts';

export const ARTS = ['gallows', 'snowman', 'flower', 'balloons'] as const;
export type Art = (typeof ARTS)[number];

const SWITCH = { fallback: false, schema: v.boolean(), menu: () => [false, true] };

/** Every setting, in the order of the settings page. Its flag, its row in the menu and its stored form follow from here. */
export const SETTINGS = {
  pack: setting<Pack>({
    fallback: 'standard',
    schema: v.picklist(PACKS),
    flag: { group: 'words', usage: '--pack <name>', help: 'kids, standard or expert words', parse: oneOf(PACKS) },
    menu: () => PACKS,
    changesDeal: true,
  }),
  category: setting<string | undefined>({
    fallback: undefined,
    schema: Text,
    flag: {
      group: 'words',
      usage: '-c, --category <name>',
      help: 'one category; "hangwheel words" lists them',
      parse: (text) => (text === ANY ? undefined : text),
    },
    menu: (entries) => [undefined, ...categoriesOf(entries).keys()],
    changesDeal: true,
  }),
  level: setting<Level | undefined>({
    fallback: undefined,
    schema: StoredLevel,
    flag: {
      group: 'words',
      usage: '--level <level>',
      help: 'easy, normal or hard words, or any',
      parse(text) {
        const level = oneOf([...LEVELS, ANY])(text);
        return level === ANY ? undefined : level;
      },
    },
    menu: () => [undefined, ...LEVELS],
    changesDeal: true,
  }),
  lang: setting<string>({
    fallback: 'en',
    schema: Lang,
    flag: {
      group: 'language',
      usage: '-l, --lang <code>',
      help: 'language of the letters, words and text',
      parse(text) {
        if (isLanguageTag(text)) return resolveLanguage(text);
        throw new RangeError('Give a language tag, such as en, fi or pt-BR.');
      },
    },
    menu: () => PACK_LANGUAGES,
    changesDeal: true,
  }),
  accents: setting<AccentMode | undefined>({
    fallback: undefined,
    schema: v.picklist(ACCENT_MODES),
    flag: {
      group: 'letters',
      usage: '--accents <mode>',
      help: 'strict keeps every accent distinct, fold none',
      parse: oneOf(ACCENT_MODES),
    },
  }),
  art: setting<Art>({
    fallback: 'gallows',
    schema: v.picklist(ARTS),
    flag: { group: 'screen', usage: '--art <name>', help: ARTS.join(', '), parse: oneOf(ARTS) },
    menu: () => ARTS,
  }),
  limit: setting<number>({
    fallback: DEFAULT_LIMIT,
    schema: Limit,
    flag: {
      group: 'limit',
      usage: '-m, --mistakes <n>',
      help: `mistakes you survive, 0 to ${MAX_LIMIT} (default ${DEFAULT_LIMIT}: ${DEFAULT_LIMIT + 1} lives)`,
      parse: numberBetween(0, MAX_LIMIT),
    },
    menu: () => [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 14, 19],
    changesDeal: true,
  }),
  evil: setting<boolean>({
    ...SWITCH,
    flag: {
      group: 'host',
      usage: '--evil',
      help: 'the host swaps words to dodge your guesses',
      negation: 'an honest host, whatever the menu remembers',
    },
    changesDeal: true,
  }),
  instant: setting<boolean>({
    ...SWITCH,
    fallback: true,
    flag: {
      group: 'input',
      usage: '--instant',
      help: 'a letter key guesses at once (the default)',
      negation: 'type each guess, then press Enter',
    },
  }),
  mouse: setting<boolean>({
    ...SWITCH,
    fallback: true,
    flag: {
      group: 'input',
      usage: '--mouse',
      help: 'click keys, cards and rows (the default)',
      negation: 'leave the mouse to the terminal',
    },
  }),
  index: setting<bigint | undefined>({
    fallback: undefined,
    flag: {
      group: 'list',
      usage: '-i, --index <n>',
      help: 'start at entry n of the list, counted from 0',
      parse(text) {
        if (/^\d+$/.test(text)) return BigInt(text);
        throw new RangeError('Give a whole number, 0 or more.');
      },
    },
  }),
  seed: setting<string | undefined>({
    fallback: undefined,
    flag: { group: 'deal', usage: '--seed <text>', help: 'the same seed gives the same games', parse: String },
  }),
  seats: setting<readonly Seat[] | undefined>({
    fallback: undefined,
    schema: Seats,
    flag: {
      group: 'wheel',
      usage: '--players <list>',
      help: `${MIN_SEATS} to ${MAX_SEATS} of Name, Name:f, Name:m, bot, bot:<level>`,
      parse: parseSeats,
    },
  }),
  rules: setting<WheelRules>({
    fallback: 'classic',
    schema: v.picklist(WHEEL_RULES),
    flag: {
      group: 'wheel',
      usage: '--rules <rules>',
      help: `${WHEEL_RULES.join(', ')} (default: classic)`,
      parse: oneOf(WHEEL_RULES),
    },
  }),
  rounds: setting<number | undefined>({
    fallback: undefined,
    schema: wholeNumber(1, MAX_ROUNDS),
    flag: {
      group: 'wheel',
      usage: '--rounds <n>',
      help: `wheel rounds (default: ${RULE_SETS.show.defaultRounds} in show, ${RULE_SETS.primetime.defaultRounds} in primetime), or the words in a hosted race (default: ${DEFAULT_WORDS}, or all of your own list up to ${MAX_ROUNDS})`,
      parse: numberBetween(1, MAX_ROUNDS),
    },
  }),
  timer: setting<boolean>({
    ...SWITCH,
    fallback: true,
    flag: {
      group: 'wheel',
      usage: '--timer',
      help: "primetime's clocks, whatever the menu remembers",
      negation: 'primetime with turns and tries in place of clocks',
    },
  }),
  seconds: setting<number>({
    fallback: DEFAULT_SECONDS,
    schema: wholeNumber(0, MAX_SECONDS),
    flag: {
      group: 'race',
      usage: '--time <seconds>',
      help: `for each word of a race, or 0 for no clock (default: ${DEFAULT_SECONDS})`,
      parse: numberBetween(0, MAX_SECONDS),
    },
  }),
  /** A gentle race. */
  kids: setting<boolean>({ fallback: false, schema: v.boolean() }),
  phraseCategory: setting<string | undefined>({
    fallback: undefined,
    schema: Text,
    flag: {
      group: 'wheel',
      usage: '-c, --category <name>',
      help: 'one category; "hangwheel words" lists them',
      parse: String,
    },
  }),
};

type Table = typeof SETTINGS;

export type SettingName = keyof Table;
export type Settings = { readonly [Name in SettingName]: Table[Name]['fallback'] };
/** The settings that have a row on the settings page. */
export type MenuSettingName = {
  [Name in SettingName]: undefined extends Table[Name]['menu'] ? never : Name;
}[SettingName];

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
