import type { Command } from 'commander';
import type { Flags } from '../../session/choices.ts';
import { followsChoices } from '../../session/setups.ts';
import type { SavedGame } from '../../store/records.ts';
import { SavedGames } from '../../store/saved-games.ts';
import { WordFileError } from '../../words/reader/word-file-error.ts';
import { fileSource, regularFile, type WordSource } from '../../words/word-source.ts';
import { openContext } from '../context.ts';
import { openLobby, playIn } from '../front-end.ts';
import { type DisplayOptions, displayOptions } from '../options.ts';
import { printLines, printNotices } from '../output.ts';

export function defineResume(program: Command): void {
  const command = program.command('resume').description('continue the latest unfinished game');
  for (const option of displayOptions()) command.addOption(option);
  command.action(resume);
}

async function resume(options: DisplayOptions): Promise<void> {
  const context = openContext({}, options);
  const saved = new SavedGames(context.folder).latestUnfinished();
  if (!saved) {
    printNotices(context.folder, context.text);
    return printLines([context.text.notices.nothingToResume]);
  }
  const { lang, accents, file } = saved.setup;
  const lobby = openLobby(context, options, { lang, accents, ...choicesOf(saved, await listIfStillThere(file)) });
  return playIn(options, lobby, { type: 'resumed', session: lobby.open(saved) });
}

/** The game looks as it did, and the games after it are of its kind. */
function choicesOf(saved: SavedGame, list: WordSource | undefined): Flags {
  if (saved.game === 'wheel')
    return { phrases: list, rounds: saved.setup.rules === 'show' ? saved.setup.rounds : undefined };
  const { mode, limit, level } = saved.setup;
  return {
    words: list,
    ...saved.preferences,
    ...(followsChoices(saved.setup) && { limit, level, evil: mode === 'evil' }),
  };
}

/** The saved game needs no file. Its list serves only hints and the games after it. */
async function listIfStillThere(file: string | undefined): Promise<WordSource | undefined> {
  if (file === undefined || !regularFile(file)) return undefined;
  try {
    return { ...(await fileSource(file)), skipped: 0 };
  } catch (error) {
    if (error instanceof WordFileError) return undefined;
    throw error;
  }
}
