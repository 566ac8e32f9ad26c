import { InvalidArgumentError, Option } from 'commander';
import { isLanguageTag, primaryLanguage } from '../engine/languages.ts';
import { ACCENT_MODES, type AccentMode } from '../engine/letters.ts';
import { DEFAULT_LIMIT } from '../session/choices.ts';
import { MAX_LIMIT } from '../store/records.ts';

export interface LanguageOptions {
  readonly lang?: string;
  readonly accents?: AccentMode;
}

export interface DealOptions {
  readonly category?: string;
  readonly index?: bigint;
  readonly seed?: string;
}

export interface DisplayOptions {
  readonly plain?: boolean;
  readonly screenReader?: boolean;
  readonly color: boolean;
  readonly animation: boolean;
  readonly save: boolean;
}

export function wholeNumber(least: number, most: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function index(value: string): bigint {
  if (/^\d+$/.test(value)) return BigInt(value);
  throw new InvalidArgumentError('Give a whole number, 0 or more.');
}

function language(value: string): string {
  if (isLanguageTag(value)) return primaryLanguage(value);
  throw new InvalidArgumentError('Give a language tag, such as en, fi or pt-BR.');
}

export function langOption(): Option {
  return new Option('-l, --lang <code>', 'language of the letters, words and text (default: your locale)').argParser(
    language,
  );
}

export function languageOptions(): Option[] {
  return [
    langOption(),
    new Option('--accents <mode>', 'strict keeps every accent distinct, fold none').choices(ACCENT_MODES),
  ];
}

export function mistakesOption(): Option {
  const about = `mistakes allowed, 0 to ${MAX_LIMIT} (default: ${DEFAULT_LIMIT})`;
  return new Option('-m, --mistakes <n>', about).argParser(wholeNumber(0, MAX_LIMIT));
}

export function dealOptions(): Option[] {
  return [
    new Option('-c, --category <name>', 'play one category ("hangwheel words" lists them)'),
    new Option('-i, --index <n>', 'start at entry n of the list, counted from 0').argParser(index),
    new Option('--seed <text>', 'the same seed gives the same games'),
  ];
}

export function displayOptions(): Option[] {
  return [
    new Option('--plain', 'line mode: one move a line, no escape codes'),
    new Option('--screen-reader', 'line mode with the board spelled out for speech'),
    new Option('--no-color', 'no colours (NO_COLOR does the same)'),
    new Option('--no-animation', 'show each move of the wheel game at once'),
    new Option('--no-save', 'store no game or setting'),
  ];
}
