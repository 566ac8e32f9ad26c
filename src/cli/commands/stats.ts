import { type Command, Option } from 'commander';
import { today } from '../../core/days.ts';
import { DailyRecord } from '../../games/hangman/daily.ts';
import { listText } from '../../homework/files.ts';
import { installedPacks } from '../../node/installed-packs.ts';
import { statistics, statsReport } from '../../player/statistics.ts';
import { readReports } from '../../reports/read-reports.ts';
import { classSummary, missedWords } from '../../reports/summary.ts';
import { summaryLines } from '../../reports/summary-lines.ts';
import { toAscii } from '../../text/ascii.ts';
import { mannerOf } from '../../text/layout.ts';
import { EXIT, Failure, openContext, printJson, printLines, printNotices } from '../context.ts';
import { addOptions, profileOption, type RunOptions, settingOptions } from '../flags.ts';
import { withExamples } from '../help.ts';
import { writeOutputFile } from '../reports.ts';

interface StatsOptions extends Pick<RunOptions, 'screenReader' | 'ascii'> {
  readonly json?: boolean;
  readonly missed?: string;
}

export function defineStats(program: Command): void {
  const options = [
    new Option('--json', 'print them as JSON'),
    new Option('--missed <file>', "write the reports' missed words as a new list"),
    new Option('--screen-reader', 'say them in sentences, with no tables or bars'),
    new Option('--ascii', 'draw with ASCII characters only'),
    ...settingOptions('language'),
    profileOption(),
  ];
  addOptions(withExamples(program.command('stats'), 'hangwheel stats class.csv --missed week4.csv'), options)
    .argument('[report...]', "a class's reports, or folders of them")
    .description("show your results, or a class's")
    .action((paths: string[], given: StatsOptions, command: Command) =>
      paths.length > 0 ? showClass(paths, given, command) : showStatistics(given, command),
    );
}

async function showStatistics(options: StatsOptions, command: Command): Promise<void> {
  if (options.missed !== undefined) throw new Failure('--missed reads reports. Name them too, as in: stats class.csv');
  const { profile, text } = await openContext(command);
  const figures = statistics(profile.results(), today(), profile);
  printNotices(profile.folder.takeNotices(), text);
  if (options.json) return printJson(figures);
  const form = { width: process.stdout.columns ?? 80, manner: mannerOf(options) };
  const lines = statsReport(figures, new DailyRecord(profile, installedPacks), text, form);
  printLines(form.manner === 'ascii' ? lines.map(toAscii) : lines);
}

async function showClass(paths: readonly string[], options: StatsOptions, command: Command): Promise<void> {
  const { text } = await openContext(command);
  const say = text.classSummary;
  const { rows, passedOver } = readReports(paths, text);
  for (const sentence of passedOver) process.stderr.write(`${sentence}\n`);
  if (rows.length === 0) throw new Failure(say.noRows, EXIT.file);
  const summary = classSummary(rows);
  if (options.json) printJson(summary);
  else printLines(summaryLines(summary, text, { width: process.stdout.columns ?? 80, manner: mannerOf(options) }));
  if (options.missed === undefined) return;
  const words = missedWords(summary).map((answer) => ({ answer, clue: '' }));
  const said = words.length > 0 && (await writeOutputFile(options.missed, listText(words, options.missed), text));
  process.stderr.write(`${said || say.noMisses}\n`);
}
