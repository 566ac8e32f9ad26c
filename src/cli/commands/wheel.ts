import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_ROUNDS, MAX_SEATS, MIN_SEATS } from '../../engine/wheel/constants.ts';
import { WHEEL_RULES, type WheelRules } from '../../engine/wheel/types.ts';
import { nameSeats, parseSeats, sharedName } from '../../session/seats.ts';
import type { Seat } from '../../store/records.ts';
import { packSource } from '../../words/word-source.ts';
import { openContext, ownList, requireCategory, requirePack } from '../context.ts';
import { Failure } from '../failure.ts';
import { openLobby, playIn } from '../front-end.ts';
import {
  type DealOptions,
  type DisplayOptions,
  dealOptions,
  displayOptions,
  type LanguageOptions,
  languageOptions,
  wholeNumber,
} from '../options.ts';

interface WheelOptions extends LanguageOptions, DealOptions, DisplayOptions {
  readonly players?: Seat[];
  readonly phrases?: string;
  readonly rules?: WheelRules;
  readonly rounds?: number;
}

const MAX_ROUNDS = 20;

const EXAMPLES = `
Examples:
  hangwheel wheel                               choose seats and rules on screen
  hangwheel wheel --players "Ana:f,Rui:m,Sam"   three people, classic rules
  hangwheel wheel --players Ana,bot,bot:hard --rules show`;

export function defineWheel(program: Command): void {
  const command = program.command('wheel').description('spin for points and uncover a phrase');
  const options = [
    new Option(
      '--players <list>',
      `${MIN_SEATS} to ${MAX_SEATS} of: Name, Name:f, Name:m, bot, bot:easy, bot:normal, bot:hard`,
    ).argParser(seats),
    new Option('--rules <rules>', 'classic (the default), or the television show').choices(WHEEL_RULES),
    new Option('--rounds <n>', `rounds under show rules (default: ${DEFAULT_ROUNDS})`).argParser(
      wholeNumber(1, MAX_ROUNDS),
    ),
    new Option('--phrases <file>', 'your own list: text, CSV, TSV, JSON or KVTML'),
    ...dealOptions(),
    ...languageOptions(),
    ...displayOptions(),
  ];
  for (const option of options) command.addOption(option);
  command.addHelpText('after', EXAMPLES).action(playWheel);
}

function seats(list: string): Seat[] {
  try {
    return parseSeats(list);
  } catch (error) {
    throw error instanceof RangeError ? new InvalidArgumentError(error.message) : error;
  }
}

async function playWheel(options: WheelOptions): Promise<void> {
  const { phrases: file, players, lang, accents, category, index, seed, rules, rounds } = options;
  if (rounds !== undefined && rules !== 'show') {
    throw new Failure('--rounds needs --rules show: a game under classic rules is one sentence.');
  }
  const context = openContext({ lang, accents, index, seed, rules, rounds, phraseCategory: category }, options);
  if (file === undefined) requirePack(lang, '--phrases');
  const phrases = await ownList(context, file);
  requireCategory(category, (phrases ?? packSource(context.choices.lang, 'phrases')).entries);

  const lobby = openLobby(context, options, { phrases });
  if (!players) return playIn(options, lobby, { type: 'seats', rules: rules ?? 'classic' });
  const named = nameSeats(players, context.text.seats);
  const shared = sharedName(named);
  if (shared) throw new Failure(`--players has a person called ${shared}, which is a bot's name. Choose another.`);
  return playIn(options, lobby, { type: 'new', session: lobby.wheel(named, rules ?? 'classic') });
}
