import { type Command, Option } from 'commander';
import { DEFAULT_SEAT_COUNT } from '../../games/wheel/rules/rule-sets.ts';
import { nameSeats } from '../../games/wheel/seats.ts';
import { wheelMenu } from '../../games/wheel/set-up.ts';
import { openContext } from '../context.ts';
import { addOptions, type RunOptions, runOptions, settingOptions } from '../flags.ts';
import { openPlayer, playIn, usesLineMode } from '../front-end.ts';
import { withExamples } from '../help.ts';
import { listOptions, ownList, requireCategory, requirePack } from '../lists.ts';
import { requireRulesWithRounds } from '../rounds.ts';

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
