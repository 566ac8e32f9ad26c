import { userInfo } from 'node:os';
import type { MatchClient } from '../../core/client.ts';
import { MAX_QUIZ_WORDS, quizEntries, savedQuizMenu } from '../../games/quiz/index.ts';
import { homeworkPage, worksheetPage } from '../../homework/files.ts';
import { tidyText } from '../../lists/reader/tidy.ts';
import { DEFAULT_PROFILE, type Profile } from '../../player/profile.ts';
import { type CommandRow, EXIT, Failure, printLines } from '../context.ts';
import { FILE_FLAGS, flag, RUN_FLAGS, settingFlags } from '../flags.ts';
import { playIn } from '../front-end.ts';
import { playerOnList } from '../lists.ts';
import { checkedReport, writeOutputFile } from '../reports.ts';

interface QuizOptions {
  readonly name?: string;
  readonly report?: string;
  readonly page?: string;
  readonly worksheet?: string;
  readonly shuffle?: boolean;
  readonly spell?: boolean;
  readonly kids?: boolean;
}

const PLAYING_FLAGS = ['name', 'report'];

export const QUIZ: CommandRow<QuizOptions> = {
  name: 'quiz',
  description: 'homework: each word of a list once, with its clue',
  argument: ['<file>', 'the list: text, a spreadsheet, JSON and more'],
  examples: ['hangwheel quiz week3.csv --name Ana --report class.csv'],
  flags: [
    flag('--name <name>', "the pupil's name, for the report", pupilName),
    flag('--report <file.csv>', 'add a row for each word; a class can share one file'),
    flag('--page <file.html>', 'write homework for any browser, instead of playing').conflicts(PLAYING_FLAGS),
    flag('--worksheet <file.html>', 'write sheets to print, instead of playing').conflicts([...PLAYING_FLAGS, 'page']),
    flag('--spell', 'a spelling test: type each whole word').conflicts('mistakes'),
    flag('--kids', 'for children: a garden, and kind endings').conflicts('art'),
    flag('--shuffle', "a random order, instead of the list's"),
    settingFlags('limit', 'lang', 'category', 'art', 'seed', 'accents'),
    FILE_FLAGS,
    RUN_FLAGS,
  ],
  async run(context, file) {
    const { options, profile, text } = context;
    const player = await playerOnList(context, 'words', file, profile.options.flags.category);
    const list = player.supply.words;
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
  },
};

function pupilName(typed: string): string {
  const name = tidyText(typed);
  if (name === '') throw new RangeError('Give a name, as in --name "Ana Silva".');
  return name;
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
