import { noLesson } from '../../games/learn/index.ts';
import { MAX_NEW_WORDS } from '../../games/learn/progress.ts';
import { takeNotices } from '../../player/player.ts';
import { numberBetween } from '../../player/settings.ts';
import { type CommandRow, printLines, printNotices } from '../context.ts';
import { FILE_FLAGS, flag, RUN_FLAGS, settingFlags } from '../flags.ts';
import { openPlayer, playIn } from '../front-end.ts';
import { ownList, requireCategory } from '../lists.ts';

export const LEARN: CommandRow<{ count?: number; reverse?: boolean; kids?: boolean }> = {
  name: 'learn',
  description: 'a short lesson: what is due, then new words',
  argument: ['[file]', 'the list; without one, all that is due'],
  examples: ['hangwheel learn spanish.csv --lang es --count 10'],
  flags: [
    flag('--count <n>', 'how many new words (usually up to 5)', numberBetween(0, MAX_NEW_WORDS)),
    flag('--reverse', 'the other way round: see the word, give its clue'),
    flag('--kids', 'for children: keys in ABC order, repeats are free'),
    settingFlags('limit', 'lang', 'category', 'art', 'accents'),
    FILE_FLAGS,
    RUN_FLAGS,
  ],
  async run(context, file?: string) {
    const { options, profile, text } = context;
    const words = await ownList(context, file);
    if (words) requireCategory(profile.options.flags.category, words.entries);
    const player = openPlayer(profile, { words });
    const request = { count: options.count, isReverse: options.reverse, isGentle: options.kids };
    const match = player.games.start('learn', request);
    if (match) return playIn(options, player, { type: 'new', match });
    printNotices(takeNotices(player), text);
    printLines([noLesson(player.supply, request, text)]);
  },
};
