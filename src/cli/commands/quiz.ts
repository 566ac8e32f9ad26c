import { userInfo } from 'node:os';
import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { MAX_QUIZ_WORDS } from '../../games/quiz/index.ts';
import { tidyText } from '../../lists/reader/tidy.ts';
import type { WordSource } from '../../lists/word-source.ts';
import { DEFAULT_PROFILE, type Profile } from '../../player/profile.ts';
import { openContext } from '../context.ts';
import { EXIT, Failure } from '../failure.ts';
import { addOptions, argumentParser, type RunOptions, runOptions, settingOptions } from '../flags.ts';
import { openPlayer, playIn } from '../front-end.ts';
import { withExamples } from '../help.ts';
import { listOptions, ownList, requireCategory } from '../lists.ts';
import { requireReport, writeWaitingRows } from '../reports.ts';

interface QuizOptions extends RunOptions {
  readonly name?: string;
  readonly report?: string;
  readonly shuffle?: boolean;
}

export function defineQuiz(program: Command): void {
  addOptions(withExamples(program.command('quiz'), 'hangwheel quiz week3.csv --name Ana --report class.csv'), [
    new Option('--name <name>', "the pupil's name, for the report").argParser(argumentParser(pupilName)),
    new Option('--report <file.csv>', 'add a row for each word; a class can share one file'),
    new Option('--shuffle', "a random order, instead of the list's"),
    ...settingOptions('limit', 'language'),
    ...settingOptions('words').filter(({ long }) => long === '--category'),
    ...settingOptions('screen', 'deal', 'letters'),
    ...listOptions(),
    ...runOptions(),
  ])
    .argument('<file>', 'the list: text, a spreadsheet, JSON and more')
    .description('homework: each word of a list once, with its clue')
    .action(playQuiz);
}

function pupilName(typed: string): string {
  const name = tidyText(typed);
  if (name === '') throw new RangeError('Give a name, as in --name "Ana Silva".');
  return name;
}

async function playQuiz(file: string, options: QuizOptions, command: Command): Promise<void> {
  const context = await openContext(command);
  const { profile, text } = context;
  const list = (await ownList(context, file)) as WordSource;
  requireCategory(profile.options.flags.category, list.entries);
  const report = options.report === undefined ? undefined : resolve(options.report);
  const name = options.name ?? (report && usualName(profile));
  const player = openPlayer(profile, { words: list });
  const match = player.games.start('quiz', { list, name, report, isShuffled: options.shuffle });
  if (!match) throw new Failure(text.quiz.tooLong(tidyText(file), MAX_QUIZ_WORDS), EXIT.file);
  if (report) requireReport(context, report, name + list.entries.map(({ answer }) => answer).join(''));
  writeWaitingRows(profile);
  await playIn(options, player, { type: 'new', match });
}

/** A row with no name would be of no use in a file that a class shares. */
function usualName({ name }: Profile): string {
  try {
    return name === DEFAULT_PROFILE ? tidyText(userInfo().username) : name;
  } catch {
    // A container's user may have no name.
    return '';
  }
}
