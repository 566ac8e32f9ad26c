import { userInfo } from 'node:os';
import { type Command, Option } from 'commander';
import type { MatchClient } from '../../core/client.ts';
import { shuffled } from '../../core/random.ts';
import { MAX_QUIZ_WORDS, quizEntries } from '../../games/quiz/index.ts';
import { tidyText } from '../../lists/reader/tidy.ts';
import { listTitle, type WordSource } from '../../lists/word-source.ts';
import type { Player } from '../../player/player.ts';
import { DEFAULT_PROFILE, type Profile } from '../../player/profile.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { EXIT, Failure, openContext, printLines } from '../context.ts';
import { addOptions, argumentParser, type RunOptions, runOptions, settingOptions } from '../flags.ts';
import { openPlayer, playIn } from '../front-end.ts';
import { withExamples } from '../help.ts';
import { listOptions, ownList, requireCategory } from '../lists.ts';
import { writeOutputFile } from '../output-file.ts';
import { checkedReport } from '../reports.ts';

interface QuizOptions extends RunOptions {
  readonly name?: string;
  readonly report?: string;
  readonly worksheet?: string;
  readonly shuffle?: boolean;
  readonly spell?: boolean;
  readonly kids?: boolean;
}

export function defineQuiz(program: Command): void {
  addOptions(withExamples(program.command('quiz'), 'hangwheel quiz week3.csv --name Ana --report class.csv'), [
    new Option('--name <name>', "the pupil's name, for the report").argParser(argumentParser(pupilName)),
    new Option('--report <file.csv>', 'add a row for each word; a class can share one file'),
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
  const entries = quizEntries(player.supply, list);
  if (!entries) throw new Failure(text.quiz.tooLong(tidyText(file), MAX_QUIZ_WORDS), EXIT.file);
  if (options.worksheet !== undefined) {
    const ordered = options.shuffle ? [...shuffled(entries, player.supply.random)] : entries;
    return writeWorksheet(options.worksheet, { ...list, entries: ordered }, player, text);
  }
  const report = checkedReport(options.report, player, text);
  const name = options.name ?? (report && usualName(profile));
  const match = player.games.start('quiz', {
    list,
    name,
    report,
    isShuffled: options.shuffle,
    isSpelling: options.spell,
    isGentle: options.kids,
  }) as MatchClient<'quiz'>;
  await playIn(options, player, { type: 'new', match });
}

async function writeWorksheet(path: string, list: WordSource, { supply }: Player, text: Catalogue): Promise<void> {
  const { worksheet } = await import('../../homework/worksheet.ts');
  const letters = supply.lettersOf(list);
  // Children know English rude words whatever language they study.
  const blocklists = [letters.lang, 'en'].map((lang) => supply.packs.blocklist(lang));
  const isBlocked = (word: string): boolean => blocklists.some((blocks) => blocks(word));
  const request = {
    title: listTitle(list),
    entries: list.entries,
    letters,
    seed: supply.settings.seed ?? '',
    isBlocked,
  };
  await writeOutputFile(path, worksheet(request, text), text);
  printLines([`${text.outputFile.saved(tidyText(path))} ${text.worksheet.howToPrint}`]);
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
