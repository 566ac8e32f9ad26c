import type { Command } from 'commander';
import { today } from '../../store/days.ts';
import { SavedGames } from '../../store/saved-games.ts';
import { statistics } from '../../store/statistics.ts';
import { statsReport } from '../../text/reports/stats.ts';
import { openContext } from '../context.ts';
import { langOption } from '../options.ts';
import { printJson, printLines, printNotices } from '../output.ts';

export function defineStats(program: Command): void {
  program
    .command('stats')
    .description('show your results')
    .addOption(langOption())
    .option('--json', 'print them as JSON')
    .action(({ lang, json }: { lang?: string; json?: boolean }) => {
      const { folder, text } = openContext({ lang }, { save: false });
      const figures = statistics(new SavedGames(folder).results(), today());
      printNotices(folder, text);
      if (json) printJson(figures);
      else printLines(statsReport(figures, text, process.stdout.columns ?? 80));
    });
}
