import { type Command, Option } from 'commander';
import type { AnyClient } from '../../core/client.ts';
import { secretMenu } from '../../games/hangman/challenge.ts';
import { LIST_FLAGS } from '../../games/hangman/modes.ts';
import { MODES, type ModeName, modeNamed } from '../../games/index.ts';
import { DEFAULT_SEAT_COUNT } from '../../games/wheel/rules/rule-sets.ts';
import { nameSeats } from '../../games/wheel/seats.ts';
import { wheelMenu } from '../../games/wheel/set-up.ts';
import { tidyText } from '../../lists/reader/tidy.ts';
import { installedPacks } from '../../node/installed-packs.ts';
import { takeNotices } from '../../player/player.ts';
import { ROOM_PREFIX, unfinishedIds } from '../../player/store/game-log.ts';
import { EXIT, Failure, openContext, printLines, printNotices, requireRulesWithRounds } from '../context.ts';
import { addOptions, type Parsed, parsedOption, type RunOptions, runOptions, settingOptions } from '../flags.ts';
import { type CodeOptions, codeOption, openPlayer, playCode, playIn, usesLineMode } from '../front-end.ts';
import { withExamples } from '../help.ts';
import { listOptions, ownList, requireCategory, requirePack } from '../lists.ts';

interface HangmanOptions extends CodeOptions {
  readonly words?: string;
  readonly secret?: boolean;
}

const MODE_FLAGS = MODES.flatMap(({ name, flag }) =>
  flag ? [{ name, option: parsedOption(flag.usage, flag.help, flag.parse).conflicts([...flag.conflicts]) }] : [],
);

export function defineHangman(program: Command): void {
  addOptions(program, [
    new Option('-w, --words <file>', 'your own list: text, a spreadsheet, JSON and more').conflicts('pack'),
    ...settingOptions('limit', 'language'),
    ...MODE_FLAGS.map(({ option }) => option),
    ...settingOptions('words'),
    codeOption(),
    new Option('--secret', 'set a word for a friend, here or as a code').conflicts(LIST_FLAGS),
    ...settingOptions('host', 'screen', 'list', 'deal', 'letters'),
    ...listOptions(),
    ...runOptions(),
  ]).action(playHangman);
}

/** The mode that a flag asks for, with the flag's argument. */
function chosenMode(command: Command): { name: ModeName; request: unknown } {
  for (const { name, option } of MODE_FLAGS) {
    const given: Parsed<unknown> | true | undefined = command.getOptionValue(option.attributeName());
    if (given) return { name, request: given === true ? undefined : given.value };
  }
  return { name: 'hangman', request: undefined };
}

async function playHangman(options: HangmanOptions, command: Command): Promise<void> {
  const { words: file, secret } = options;
  const { name, request } = chosenMode(command);
  const context = await openContext(command, modeNamed(name)?.flag?.implies);
  const { profile, text } = context;
  const { category, evil } = profile.options.flags;
  if (file === undefined && !secret) requirePack(context, '--words');
  const words = await ownList(context, file);
  const player = openPlayer(profile, { words });
  if (category !== undefined) requireCategory(category, player.supply.words.entries);
  if (
    evil &&
    words?.entries.every(({ answer }) => installedPacks.blocklist(player.supply.lettersOf(words).lang)(answer))
  ) {
    throw new Failure(
      `${tidyText(file ?? '')} has only words that --evil never chooses. Add others, or leave the flag out.`,
      EXIT.file,
    );
  }
  if (secret) return playIn(options, player, { type: 'menu', menu: secretMenu });
  if (options.code) return playCode(options, player, options.code.value);

  const match = player.games.start(name, request as never) as AnyClient | undefined;
  if (match) return playIn(options, player, { type: 'new', match });
  printNotices(takeNotices(player), text);
  printLines([text.notices.nothingToPractise]);
}

interface ClimbOptions extends CodeOptions {
  readonly words?: string;
}

export function defineClimb(program: Command): void {
  addOptions(withExamples(program.command('climb'), 'hangwheel climb --words animals.txt --seed friday'), [
    codeOption(),
    new Option('-w, --words <file>', 'climb your own list, easiest word first'),
    ...settingOptions('language', 'deal', 'screen', 'letters'),
    ...listOptions(),
    ...runOptions(),
  ])
    .description('score on ever harder words, with one stock of lives')
    .action(playClimb);
}

async function playClimb(options: ClimbOptions, command: Command): Promise<void> {
  const context = await openContext(command);
  if (options.words === undefined) requirePack(context, '--words');
  const player = openPlayer(context.profile, { words: await ownList(context, options.words) });
  if (options.code) return playCode(options, player, options.code.value);
  const match = player.games.start('climb', undefined);
  if (match) await playIn(options, player, { type: 'new', match });
}

interface WheelOptions extends RunOptions {
  readonly phrases?: string;
  readonly words?: string;
}

const EXAMPLES = [
  'hangwheel wheel --players "Ana:f,Rui:m,Sam"',
  'hangwheel wheel --players "Ana,bot,bot:hard" --rules primetime',
];

/** Line mode asks nothing first, so these play unless a flag says otherwise. */
const PEOPLE = Array.from({ length: DEFAULT_SEAT_COUNT }, () => ({ name: '' }));

export function defineWheel(program: Command): void {
  addOptions(withExamples(program.command('wheel'), ...EXAMPLES), [
    ...settingOptions('wheel'),
    new Option('--phrases <file>', 'your own list: text, a spreadsheet, JSON and more'),
    new Option('-w, --words <file>', 'the same as --phrases').conflicts('phrases'),
    ...settingOptions('language', 'list', 'deal', 'letters'),
    ...listOptions(),
    ...runOptions(),
  ])
    .description('spin for points and uncover a phrase')
    .action(playWheel);
}

async function playWheel(options: WheelOptions, command: Command): Promise<void> {
  const file = options.phrases ?? options.words;
  const context = await openContext(command);
  const { profile, text } = context;
  const { seats, rules = 'classic', phraseCategory } = profile.options.flags;
  requireRulesWithRounds(context);
  if (file === undefined) requirePack(context, '--phrases');
  const player = openPlayer(profile, { phrases: await ownList(context, file) });
  requireCategory(phraseCategory, player.supply.phrases.entries);
  if (!seats && !usesLineMode(options)) return playIn(options, player, { type: 'menu', menu: wheelMenu });

  const isTimed = profile.settings.timer && !usesLineMode(options);
  const match = player.games.start('wheel', { seats: nameSeats(seats ?? PEOPLE, text.seats), rules, isTimed });
  if (match) await playIn(options, player, { type: 'new', match });
}

export function defineResume(program: Command): void {
  addOptions(program.command('resume'), runOptions())
    .description('continue the latest unfinished game or room')
    .action(resume);
}

async function resume(options: RunOptions, command: Command): Promise<void> {
  const { profile, text } = await openContext(command);
  const player = openPlayer(profile);
  const tried = player.reports.writeLeftOver();
  for (const id of unfinishedIds(profile.folder)) {
    if (id.startsWith(ROOM_PREFIX)) {
      if (await (await import('../rooms/host.ts')).resumeRoom(id, profile, options)) return;
    } else {
      const saved = player.saves.findUnfinished(id);
      if (saved) return playIn(options, player, { type: 'resumed', match: await player.games.takeUp(saved) });
    }
  }
  printNotices(profile.folder.takeNotices(), text);
  const { problems, written } = text.classReport;
  const refused = tried.flatMap(({ path, problem }) => (problem ? problems[problem](tidyText(path)) : []));
  const done = tried.flatMap(({ path, problem }) => (problem ? [] : written(tidyText(path))));
  printLines([...done, text.notices.nothingToResume]);
  if (refused.length > 0) throw new Failure(refused.join('\n'), EXIT.file);
}
