import { type Command, Option } from 'commander';
import { type CodeOptions, codeOption, playCode } from '../code.ts';
import { openContext } from '../context.ts';
import { addOptions, runOptions, settingOptions } from '../flags.ts';
import { openPlayer, playIn } from '../front-end.ts';
import { withExamples } from '../help.ts';
import { listOptions, ownList, requirePack } from '../lists.ts';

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
