import type { Command } from 'commander';
import { type SavedMatch, SavedMatchSchema } from '../../match/saved-match.ts';
import { modeNamed } from '../../modes/index.ts';
import { DEFAULT_SETTINGS, knownSettings, type Settings } from '../../profile/settings.ts';
import { SavedMatches } from '../../store/saved-matches.ts';
import { WordFileError } from '../../words/reader/word-file-error.ts';
import { fileSource, regularFile, type WordSource } from '../../words/word-source.ts';
import { openContext } from '../context.ts';
import { addOptions, type RunOptions, runOptions } from '../flags.ts';
import { openVisit, playIn } from '../front-end.ts';
import { printLines, printNotices } from '../output.ts';

export function defineResume(program: Command): void {
  addOptions(program.command('resume'), runOptions()).description('continue the latest unfinished game').action(resume);
}

async function resume(options: RunOptions, command: Command): Promise<void> {
  const { profile, text } = await openContext(command);
  const saved = new SavedMatches(profile.folder, SavedMatchSchema).latestUnfinished();
  if (!saved) {
    printNotices(profile.folder, text);
    return printLines([text.notices.nothingToResume]);
  }
  profile.use(settingsOf(saved));
  const list = await listIfStillThere(saved.file);
  const visit = openVisit(profile, options, saved.game === 'wheel' ? { phrases: list } : { words: list });
  return playIn(options, visit, { type: 'resumed', match: visit.resume(saved) });
}

/** The game looks as it did, and the games after it are of its kind. */
function settingsOf({ about, settings = {} }: SavedMatch): Partial<Settings> {
  const kept = { ...DEFAULT_SETTINGS, ...knownSettings(settings) };
  return Object.fromEntries(modeNamed(about.mode)?.keeps.map((name) => [name, kept[name]]) ?? []);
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
