import type { Command } from 'commander';
import { type SavedMatch, SavedMatchSchema } from '../../match/saved-match.ts';
import { modeNamed } from '../../modes/index.ts';
import { DEFAULT_SETTINGS, knownSettings, type Settings } from '../../profile/settings.ts';
import { ROOM_PREFIX, recentIds } from '../../store/recent.ts';
import { SavedMatches } from '../../store/saved-matches.ts';
import { tidyText } from '../../words/reader/tidy.ts';
import { openContext } from '../context.ts';
import { addOptions, type RunOptions, runOptions } from '../flags.ts';
import { openVisit, playIn } from '../front-end.ts';
import { listIfStillThere } from '../lists.ts';
import { printLines, printNotices } from '../output.ts';
import { writeWaitingRows } from '../reports.ts';

export function defineResume(program: Command): void {
  addOptions(program.command('resume'), runOptions())
    .description('continue the latest unfinished game or room')
    .action(resume);
}

async function resume(options: RunOptions, command: Command): Promise<void> {
  const { profile, text } = await openContext(command);
  const saved = new SavedMatches(profile.folder, SavedMatchSchema).latestUnfinished();
  const reports = writeWaitingRows(profile);
  const recent = recentIds(profile.folder);
  for (const id of recent.slice(0, saved && recent.includes(saved.id) ? recent.indexOf(saved.id) : undefined)) {
    if (id.startsWith(ROOM_PREFIX) && (await (await import('../rooms/host.ts')).resumeRoom(id, profile, options)))
      return;
  }
  if (!saved) {
    printNotices(profile.folder, text);
    const { problems, written } = text.classReport;
    const news = reports.map(({ path, problem }) => (problem ? problems[problem] : written)(tidyText(path)));
    return printLines([...new Set(news), text.notices.nothingToResume]);
  }
  profile.use(settingsOf(saved));
  const list = await listIfStillThere(saved);
  const visit = openVisit(profile, options, saved.game === 'wheel' ? { phrases: list } : { words: list });
  return playIn(options, visit, { type: 'resumed', match: visit.resume(saved) });
}

/** The game looks as it did, and the games after it are of its kind. */
function settingsOf({ about, settings = {} }: SavedMatch): Partial<Settings> {
  const kept = { ...DEFAULT_SETTINGS, ...knownSettings(settings) };
  return Object.fromEntries(modeNamed(about.mode)?.keeps.map((name) => [name, kept[name]]) ?? []);
}
