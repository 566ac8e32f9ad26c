import { type Command, Option } from 'commander';
import type { AnyClient } from '../../core/client.ts';
import { secretMenu } from '../../games/hangman/challenge.ts';
import { LIST_FLAGS } from '../../games/hangman/modes.ts';
import { MODES, type ModeName, modeNamed } from '../../games/index.ts';
import { tidyText } from '../../lists/reader/tidy.ts';
import { installedPacks } from '../../node/installed-packs.ts';
import { takeNotices } from '../../player/player.ts';
import { type CodeOptions, codeOption, playCode } from '../code.ts';
import { openContext } from '../context.ts';
import { EXIT, Failure } from '../failure.ts';
import { addOptions, type Parsed, parsedOption, runOptions, settingOptions } from '../flags.ts';
import { openPlayer, playIn } from '../front-end.ts';
import { listOptions, ownList, requireCategory, requirePack } from '../lists.ts';
import { printLines, printNotices } from '../output.ts';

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
