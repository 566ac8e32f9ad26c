import type { Command } from 'commander';
import { secretMenu } from '../../games/hangman/challenge.ts';
import { LIST_FLAGS } from '../../games/hangman/modes.ts';
import { MODES, type ModeName } from '../../games/index.ts';
import { DEFAULT_SEAT_COUNT } from '../../games/wheel/rules/rule-sets.ts';
import { nameSeats } from '../../games/wheel/seats.ts';
import { wheelMenu } from '../../games/wheel/set-up.ts';
import { tidyText } from '../../lists/reader/tidy.ts';
import { nodePlatform } from '../../node/platform.ts';
import { accept, type Invitation, type Player, readCode, takeNotices } from '../../player/player.ts';
import { ROOM_PREFIX, unfinishedIds } from '../../player/store/game-log.ts';
import { type CommandRow, EXIT, Failure, printLines, printNotices, requireRulesWithRounds } from '../context.ts';
import { FILE_FLAGS, flag, implying, RUN_FLAGS, type RunOptions, settingFlags } from '../flags.ts';
import { openPlayer, playIn, usesLineMode } from '../front-end.ts';
import { playerOnList, refuseListFlags } from '../lists.ts';

const LIST_HELP = 'your own list: text, a spreadsheet, JSON and more';

const CODE_FAULTS = {
  mistyped: 'The code is mistyped. Check every character, or ask for it again.',
  otherVersion: 'The code is from another version of hangwheel. Both of you need the latest.',
};

const CODE_FLAG = flag('--code <code>', "play a friend's code", (code) => {
  const invitation = readCode(code, nodePlatform);
  if (typeof invitation === 'string') throw new RangeError(CODE_FAULTS[invitation]);
  return invitation;
}).conflicts([...LIST_FLAGS, 'mistakes', 'lang', 'accents', 'secret', 'daily']);

const MODE_FLAGS = MODES.flatMap(({ name, flag: own }) => {
  const option = own && flag(own.usage, own.help, own.parse).conflicts([...own.conflicts]);
  return option ? { name, option: implying(own.implies ?? {}, option) } : [];
});

/** Line mode asks nothing first, so these play the wheel unless a flag says otherwise. */
const PEOPLE = Array.from({ length: DEFAULT_SEAT_COUNT }, () => ({ name: '' }));

export const MAIN: CommandRow<{ words?: string; secret?: boolean; code?: Invitation }> = {
  name: 'hangwheel',
  description: 'Hangman and a wheel game for the terminal. With no command, it plays hangman.',
  examples: ['hangwheel --words week3.csv --lang fi'],
  flags: [
    flag('-w, --words <file>', LIST_HELP).conflicts('pack'),
    settingFlags('limit', 'lang'),
    MODE_FLAGS.map(({ option }) => option),
    settingFlags('pack', 'category', 'level'),
    CODE_FLAG,
    flag('--secret', 'set a word for a friend, here or as a code').conflicts(LIST_FLAGS),
    settingFlags('evil', 'art', 'index', 'seed', 'accents'),
    FILE_FLAGS,
    RUN_FLAGS,
  ],
  async run(context) {
    const { command, options, profile, text } = context;
    if (options.secret) {
      refuseListFlags(context);
      return playIn(options, openPlayer(profile), { type: 'menu', menu: secretMenu });
    }
    const player = await playerOnList(context, 'words', options.words, profile.options.flags.category);
    if (options.words !== undefined && profile.options.flags.evil) requireEvilWords(options.words, player);
    if (options.code) return playCode(options, player, options.code);
    const match = player.games.startAny(...chosenMode(command));
    if (match) return playIn(options, player, { type: 'new', match });
    printNotices(takeNotices(player), text);
    printLines([text.notices.nothingToPractise]);
  },
};

export const CLIMB: CommandRow<{ words?: string; code?: Invitation }> = {
  name: 'climb',
  description: 'score on ever harder words, with one stock of lives',
  examples: ['hangwheel climb --words animals.txt --seed friday'],
  flags: [
    CODE_FLAG,
    flag('-w, --words <file>', 'climb your own list, easiest word first'),
    settingFlags('lang', 'seed', 'art', 'accents'),
    FILE_FLAGS,
    RUN_FLAGS,
  ],
  async run(context) {
    const { options } = context;
    const player = await playerOnList(context, 'words', options.words);
    if (options.code) return playCode(options, player, options.code);
    const match = player.games.start('climb', undefined);
    if (match) await playIn(options, player, { type: 'new', match });
  },
};

export const WHEEL: CommandRow<{ phrases?: string; words?: string }> = {
  name: 'wheel',
  description: 'spin for points and uncover a phrase',
  examples: [
    'hangwheel wheel --players "Ana:f,Rui:m,Sam"',
    'hangwheel wheel --players "Ana,bot,bot:hard" --rules primetime',
  ],
  flags: [
    settingFlags('seats', 'rules', 'rounds', 'timer', 'phraseCategory'),
    flag('--phrases <file>', LIST_HELP),
    flag('-w, --words <file>', 'the same as --phrases').conflicts('phrases'),
    settingFlags('lang', 'index', 'seed', 'accents'),
    FILE_FLAGS,
    RUN_FLAGS,
  ],
  async run(context) {
    const { options, profile, text } = context;
    const { seats, rules = 'classic', phraseCategory } = profile.options.flags;
    requireRulesWithRounds(context);
    const player = await playerOnList(context, 'phrases', options.phrases ?? options.words, phraseCategory);
    if (!seats && !usesLineMode(options)) return playIn(options, player, { type: 'menu', menu: wheelMenu });
    const isTimed = profile.settings.timer && !usesLineMode(options);
    const match = player.games.start('wheel', { seats: nameSeats(seats ?? PEOPLE, text.seats), rules, isTimed });
    if (match) await playIn(options, player, { type: 'new', match });
  },
};

export const RESUME: CommandRow = {
  name: 'resume',
  description: 'continue the latest unfinished game or room',
  flags: RUN_FLAGS,
  async run({ options, profile, text }) {
    const player = openPlayer(profile);
    const tried = player.reports.writeLeftOver();
    for (const id of unfinishedIds(profile.folder)) {
      if (id.startsWith(ROOM_PREFIX)) {
        if (await (await import('../rooms.ts')).resumeRoom(id, profile, options)) return;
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
  },
};

/** The mode that a flag asks for, with the flag's argument. */
function chosenMode(command: Command): [name: ModeName, request?: unknown] {
  for (const { name, option } of MODE_FLAGS) {
    const given: unknown = command.getOptionValue(option.attributeName());
    if (given) return [name, given === true ? undefined : given];
  }
  return ['hangman'];
}

function playCode(options: RunOptions, player: Player, invitation: Invitation): Promise<void> {
  // A friend's code brings its language with it.
  player.profile.use({ lang: invitation.request.lang });
  return playIn(options, player, { type: 'new', match: accept(player, invitation) });
}

function requireEvilWords(file: string, { supply }: Player): void {
  const isBlocked = supply.packs.blocklist(supply.lettersOf(supply.words).lang);
  if (!supply.words.entries.every(({ answer }) => isBlocked(answer))) return;
  const advice = 'Add others, or leave the flag out.';
  throw new Failure(`${tidyText(file)} has only words that --evil never chooses. ${advice}`, EXIT.file);
}
