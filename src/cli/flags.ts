import { type Command, InvalidArgumentError, Option } from 'commander';
import { checkedName } from '../games/wheel/seats.ts';
import { parseColumns, parseFormat, parseSeparator } from '../lists/reader/choices.ts';
import { parseEncoding } from '../lists/reader/decode.ts';
import type { Setting } from '../player/settings.ts';
import { SETTINGS, type SettingName, type Settings } from '../player/settings.ts';

/** How a game is shown, and where it is kept. None of it is a setting, since none of it is remembered. */
export interface RunOptions {
  readonly plain?: boolean;
  readonly screenReader?: boolean;
  readonly color: boolean;
  readonly animation: boolean;
  readonly ascii?: boolean;
  readonly save: boolean;
  readonly profile?: string;
}

/** Commander has no place for `undefined`, which is what `--level any` means. */
const NOTHING = Symbol('nothing');

/** The settings that a flag gives for one run, from its value. */
const settingsOf = new WeakMap<Option, (value: unknown) => Partial<Settings>>();

/** `parse` reads the flag's argument, and throws a RangeError at a bad one. */
export function flag(usage: string, help: string, parse?: (text: string) => unknown): Option {
  if (!parse) return new Option(usage, help);
  return new Option(usage, help).argParser((text) => {
    try {
      return parse(text) ?? NOTHING;
    } catch (error) {
      throw error instanceof RangeError ? new InvalidArgumentError(error.message) : error;
    }
  });
}

/** Makes a flag give some settings too, as if their own flags were there. */
export function implying(settings: Partial<Settings>, option: Option): Option {
  settingsOf.set(option, () => settings);
  return option;
}

export function settingFlags(...names: SettingName[]): Option[] {
  return names.flatMap((name) => {
    const { flag: [usage, help] = ['', ''], parse, negation }: Setting<unknown> = SETTINGS[name];
    const option = flag(usage, help, parse);
    settingsOf.set(option, (value) => ({ [name]: value === NOTHING ? undefined : value }));
    return negation ? [option, flag(usage.replace('--', '--no-'), negation)] : option;
  });
}

/** The settings that a command's flags gave. */
export function flaggedSettings(command: Command): Partial<Settings> {
  const given = command.options.map((option) => {
    const value: unknown = command.getOptionValue(option.attributeName());
    return value !== undefined && settingsOf.get(option)?.(value);
  });
  return Object.assign({}, ...given);
}

/** The flags of every command that takes a list. */
export const FILE_FLAGS = [
  flag('--format <name>', "the list's format, such as text or csv", parseFormat),
  flag('--columns <roles>', 'what its columns are, as in clue,-,answer', (text) => parseColumns(text) && text),
  flag('--header', 'its first row is a header'),
  flag('--no-header', 'its first row is an entry'),
  flag('--separator <text>', 'where its lines split, such as - or tab or none', parseSeparator),
  flag('--encoding <name>', 'its encoding, such as windows-1250', parseEncoding),
];

export const ASCII_FLAG = flag('--ascii', 'draw with ASCII characters only');
export const PROFILE_FLAG = flag('--profile <name>', "one person's own settings, saves and statistics", checkedName);

/** The flags of every command that plays. */
export const RUN_FLAGS = [
  ...settingFlags('instant', 'mouse'),
  flag('--plain', 'line mode: one move a line, no escape codes'),
  flag('--screen-reader', 'line mode, worded for speech'),
  ASCII_FLAG,
  flag('--no-color', 'no colours (NO_COLOR does the same)'),
  flag('--no-animation', 'show each move at once'),
  flag('--no-save', 'store no game or setting'),
  PROFILE_FLAG,
];
