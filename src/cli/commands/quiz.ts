import { userInfo } from 'node:os';
import { type Command, Option } from 'commander';
import type { MatchClient } from '../../core/client.ts';
import { MAX_QUIZ_WORDS, quizEntries, savedQuizMenu } from '../../games/quiz/index.ts';
import { homeworkPage, worksheetPage } from '../../homework/files.ts';
import { tidyText } from '../../lists/reader/tidy.ts';
import type { WordSource } from '../../lists/word-source.ts';
import { DEFAULT_PROFILE, type Profile } from '../../player/profile.ts';
import { EXIT, Failure, openContext, printLines } from '../context.ts';
import { addOptions, argumentParser, type RunOptions, runOptions, settingOptions } from '../flags.ts';
import { openPlayer, playIn } from '../front-end.ts';
import { withExamples } from '../help.ts';
import { listOptions, ownList, requireCategory } from '../lists.ts';
import { checkedReport, writeOutputFile } from '../reports.ts';

interface QuizOptions extends RunOptions {
  readonly name?: string;
  readonly report?: string;
  readonly page?: string;
  readonly worksheet?: string;
  readonly shuffle?: boolean;
  readonly spell?: boolean;
  readonly kids?: boolean;
}

export function defineQuiz(program: Command): void {
  addOptions(withExamples(program.command('quiz'), 'hangwheel quiz week3.csv --name Ana --report class.csv'), [
    new Option('--name <name>', "the pupil's name, for the report").argParser(argumentParser(pupilName)),
    new Option('--report <file.csv>', 'add a row for each word; a class can share one file'),
    new Option('--page <file.html>', 'write homework for any browser, instead of playing').conflicts([
      'name',
      'report',
      'worksheet',
    ]),
    new Option('--worksheet <file.html>', 'write sheets to print, instead of playing').conflicts(['name', 'report']),
    new Option('--spell', 'a spelling test: type each whole word').conflicts('limit'),
    new Option('--kids', 'for children: a garden, and kind endings').conflicts('art'),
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
  const player = openPlayer(profile, { words: list });
  if (!quizEntries(player.supply, list))
    throw new Failure(text.quiz.tooLong(tidyText(file), MAX_QUIZ_WORDS), EXIT.file);
  const request = { list, isShuffled: options.shuffle, isSpelling: options.spell, isGentle: options.kids };
  const write = async (path: string, page: string, advice: string): Promise<void> =>
    printLines([`${await writeOutputFile(path, page, text)} ${advice}`]);
  if (options.page !== undefined)
    return write(options.page, homeworkPage(player.supply, request), text.homework.howToOpen);
  if (options.worksheet !== undefined)
    return write(options.worksheet, worksheetPage(player.supply, request, text), text.worksheet.howToPrint);
  const report = checkedReport(options.report, player, text);
  const name = options.name ?? (report && usualName(profile));
  const match = player.games.start('quiz', { ...request, name, report }) as MatchClient<'quiz'>;
  // A pipe's lines are answers, so it is asked nothing.
  const menu = process.stdin.isTTY && process.stdout.isTTY && savedQuizMenu(player, request, match);
  await playIn(options, player, menu ? { type: 'menu', menu } : { type: 'new', match });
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
