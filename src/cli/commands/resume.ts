import type { Command } from 'commander';
import { tidyText } from '../../lists/reader/tidy.ts';
import { ROOM_PREFIX, recentIds } from '../../player/store/recent.ts';
import { SavedMatchSchema } from '../../player/store/saved-match-schema.ts';
import { SavedMatches } from '../../player/store/saved-matches.ts';
import { openContext } from '../context.ts';
import { EXIT, Failure } from '../failure.ts';
import { addOptions, type RunOptions, runOptions } from '../flags.ts';
import { openPlayer, playIn } from '../front-end.ts';
import { printLines, printNotices } from '../output.ts';

export function defineResume(program: Command): void {
  addOptions(program.command('resume'), runOptions())
    .description('continue the latest unfinished game or room')
    .action(resume);
}

async function resume(options: RunOptions, command: Command): Promise<void> {
  const { profile, text } = await openContext(command);
  const saved = new SavedMatches(profile.folder, SavedMatchSchema).latestUnfinished();
  const player = openPlayer(profile);
  const tried = player.reports.writeLeftOver();
  const recent = recentIds(profile.folder);
  for (const id of recent.slice(0, saved && recent.includes(saved.id) ? recent.indexOf(saved.id) : undefined)) {
    if (id.startsWith(ROOM_PREFIX) && (await (await import('../rooms/host.ts')).resumeRoom(id, profile, options)))
      return;
  }
  if (!saved) {
    printNotices(profile.folder.takeNotices(), text);
    const refused = tried.flatMap(({ path, problem }) =>
      problem ? text.classReport.problems[problem](tidyText(path)) : [],
    );
    const written = tried.flatMap(({ path, problem }) => (problem ? [] : text.classReport.written(tidyText(path))));
    printLines([...written, text.notices.nothingToResume]);
    if (refused.length > 0) throw new Failure(refused.join('\n'), EXIT.file);
    return;
  }
  return playIn(options, player, { type: 'resumed', match: await player.games.takeUp(saved) });
}
