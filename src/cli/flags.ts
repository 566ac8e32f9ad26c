import { type Command, InvalidArgumentError, Option } from 'commander';
import { checkedName } from '../games/wheel/seats.ts';
import type { FlagGroup } from '../player/setting.ts';
import { SETTING_ROWS, type SettingName, type Settings } from '../player/settings.ts';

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
export interface Parsed<Value> {
  readonly value: Value;
}

const settingOf = new WeakMap<Option, SettingName>();

/** A flag whose argument is read by a function that throws a RangeError at a bad one. */
export function parsedOption<Value>(usage: string, help: string, parse?: (text: string) => Value): Option {
  const option = new Option(usage, help);
  if (!parse) return option;
  return option.argParser(argumentParser((text): Parsed<Value> => ({ value: parse(text) })));
}

/** Turns a RangeError into commander's usage error. */
export function argumentParser<Value>(parse: (text: string) => Value): (text: string) => Value {
  return (text) => {
    try {
      return parse(text);
    } catch (error) {
      throw error instanceof RangeError ? new InvalidArgumentError(error.message) : error;
    }
  };
}

/** The flags of the settings in some groups. */
export function settingOptions(...groups: FlagGroup[]): Option[] {
  return groups.flatMap((group) =>
    SETTING_ROWS.flatMap(([name, { flag }]) => {
      if (flag?.group !== group) return [];
      const option = parsedOption(flag.usage, flag.help, flag.parse);
      settingOf.set(option, name);
      return flag.negation ? [option, new Option(flag.usage.replace('--', '--no-'), flag.negation)] : [option];
    }),
  );
}

/** The settings that a command's flags gave. */
export function flaggedSettings(command: Command): Partial<Settings> {
  return Object.fromEntries(
    command.options.flatMap((option) => {
      const given: Parsed<unknown> | boolean | undefined = command.getOptionValue(option.attributeName());
      const name = settingOf.get(option);
      return name && given !== undefined ? [[name, typeof given === 'boolean' ? given : given.value]] : [];
    }),
  );
}

export function profileOption(): Option {
  return new Option('--profile <name>', "one person's own settings, saves and statistics").argParser(
    argumentParser(checkedName),
  );
}

export function runOptions(): Option[] {
  return [
    ...settingOptions('input'),
    new Option('--plain', 'line mode: one move a line, no escape codes'),
    new Option('--screen-reader', 'line mode, worded for speech'),
    new Option('--ascii', 'draw with ASCII characters only'),
    new Option('--no-color', 'no colours (NO_COLOR does the same)'),
    new Option('--no-animation', 'show each move at once'),
    new Option('--no-save', 'store no game or setting'),
    profileOption(),
  ];
}

export function addOptions(command: Command, options: readonly Option[]): Command {
  for (const option of options) command.addOption(option);
  return command;
}
