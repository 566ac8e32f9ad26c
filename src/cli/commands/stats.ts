import { type Command, Option } from 'commander';
import { today } from '../../core/days.ts';
import { DailyRecord } from '../../games/hangman/daily-record.ts';
import { installedPacks } from '../../node/installed-packs.ts';
import { statistics, statsReport } from '../../player/statistics.ts';
import { toAscii } from '../../text/ascii.ts';
import { mannerOf } from '../../text/manner.ts';
import { openContext } from '../context.ts';
import { addOptions, profileOption, type RunOptions, settingOptions } from '../flags.ts';
import { printJson, printLines, printNotices } from '../output.ts';

interface StatsOptions extends Pick<RunOptions, 'screenReader' | 'ascii'> {
  readonly json?: boolean;
}

export function defineStats(program: Command): void {
  const options = [
    new Option('--json', 'print them as JSON'),
    new Option('--screen-reader', 'say them in sentences, with no tables or bars'),
    new Option('--ascii', 'draw with ASCII characters only'),
    ...settingOptions('language'),
    profileOption(),
  ];
  addOptions(program.command('stats'), options).description('show your results').action(showStatistics);
}

async function showStatistics(options: StatsOptions, command: Command): Promise<void> {
  const { profile, text } = await openContext(command);
  const results = profile.results();
  const figures = statistics(results, today());
  printNotices(profile.folder.takeNotices(), text);
  if (options.json) return printJson(figures);
  const form = { width: process.stdout.columns ?? 80, manner: mannerOf(options) };
  const lines = statsReport(figures, new DailyRecord(results, profile.settings.lang, installedPacks), text, form);
  printLines(form.manner === 'ascii' ? lines.map(toAscii) : lines);
}
