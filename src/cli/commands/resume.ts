import type { Command } from 'commander';
import { tidyText } from '../../lists/reader/tidy.ts';
import { ROOM_PREFIX, unfinishedIds } from '../../player/store/game-log.ts';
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
  const player = openPlayer(profile);
  const tried = player.reports.writeLeftOver();
  for (const id of unfinishedIds(profile.folder)) {
    if (id.startsWith(ROOM_PREFIX)) {
      if (await (await import('../rooms/host.ts')).resumeRoom(id, profile, options)) return;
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
}
