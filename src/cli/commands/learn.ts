import { type Command, Option } from 'commander';
import { MAX_NEW_WORDS } from '../../games/learn/dealing.ts';
import { noLesson } from '../../games/learn/index.ts';
import { takeNotices } from '../../player/player.ts';
import { openContext, printLines, printNotices } from '../context.ts';
import { addOptions, argumentParser, type RunOptions, runOptions, settingOptions } from '../flags.ts';
import { openPlayer, playIn } from '../front-end.ts';
import { withExamples } from '../help.ts';
import { listOptions, ownList, requireCategory } from '../lists.ts';

interface LearnOptions extends RunOptions {
  readonly count?: number;
  readonly reverse?: boolean;
  readonly kids?: boolean;
}

export function defineLearn(program: Command): void {
  addOptions(withExamples(program.command('learn'), 'hangwheel learn spanish.csv --lang es --count 10'), [
    new Option('--count <n>', 'how many new words (usually up to 5)').argParser(argumentParser(newWordCount)),
    new Option('--reverse', 'the other way round: see the word, give its clue'),
    new Option('--kids', 'for children: keys in ABC order, repeats are free'),
    ...settingOptions('limit', 'language'),
    ...settingOptions('words').filter(({ long }) => long === '--category'),
    ...settingOptions('screen', 'letters'),
    ...listOptions(),
    ...runOptions(),
  ])
    .argument('[file]', 'the list; without one, all that is due')
    .description('a short lesson: what is due, then new words')
    .action(playLesson);
}

function newWordCount(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) <= MAX_NEW_WORDS) return Number(typed);
  throw new RangeError(`Give a whole number from 0 to ${MAX_NEW_WORDS}.`);
}

async function playLesson(file: string | undefined, options: LearnOptions, command: Command): Promise<void> {
  const context = await openContext(command);
  const { profile, text } = context;
  const words = await ownList(context, file);
  if (words) requireCategory(profile.options.flags.category, words.entries);
  const player = openPlayer(profile, { words });
  const request = { count: options.count, isReverse: options.reverse, isGentle: options.kids };
  const match = player.games.start('learn', request);
  if (match) return playIn(options, player, { type: 'new', match });
  printNotices(takeNotices(player), text);
  printLines([noLesson(player.supply, request, text)]);
}
