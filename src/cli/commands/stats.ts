import { type Command, Option } from 'commander';
import { openContext } from '../context.ts';
import { addOptions, profileOption, settingOptions } from '../flags.ts';
import { printJson, printLines, printNotices } from '../output.ts';

export function defineStats(program: Command): void {
  const options = [new Option('--json', 'print them as JSON'), ...settingOptions('language'), profileOption()];
  addOptions(program.command('stats'), options).description('show your results').action(showStatistics);
}

async function showStatistics({ json }: { json?: boolean }, command: Command): Promise<void> {
  const { profile, text } = await openContext(command);
  const figures = profile.statistics();
  printNotices(profile.folder, text);
  if (json) return printJson(figures);
  const { statsReport } = await import('../../text/reports/stats.ts');
  printLines(statsReport(figures, text, process.stdout.columns ?? 80));
}
