import { today } from '../../core/days.ts';
import { DailyRecord } from '../../games/hangman/daily.ts';
import { listText } from '../../homework/files.ts';
import { installedPacks } from '../../node/installed-packs.ts';
import { statistics, statsReport } from '../../player/statistics.ts';
import { classSummary, missedWords, readReports } from '../../reports/summary.ts';
import { summaryLines } from '../../reports/summary-lines.ts';
import { toAscii } from '../../text/ascii.ts';
import { mannerOf } from '../../text/layout.ts';
import { type CommandRow, type Context, EXIT, Failure, printJson, printLines, printNotices } from '../context.ts';
import { ASCII_FLAG, flag, PROFILE_FLAG, settingFlags } from '../flags.ts';
import { writeOutputFile } from '../reports.ts';

type StatsContext = Context<{ json?: boolean; missed?: string }>;

export const STATS: CommandRow = {
  name: 'stats',
  description: "show your results, or a class's",
  argument: ['[report...]', "a class's reports, or folders of them"],
  examples: ['hangwheel stats class.csv --missed week4.csv'],
  flags: [
    flag('--json', 'print them as JSON'),
    flag('--missed <file>', "write the reports' missed words as a new list"),
    flag('--screen-reader', 'say them in sentences, with no tables or bars'),
    ASCII_FLAG,
    settingFlags('lang'),
    PROFILE_FLAG,
  ],
  run: (context, ...paths) => (paths.length > 0 ? showClass(context, paths) : showStatistics(context)),
};

async function showStatistics({ options, profile, text }: StatsContext): Promise<void> {
  if (options.missed !== undefined) throw new Failure('--missed reads reports. Name them too, as in: stats class.csv');
  const figures = statistics(profile.results(), today(), profile);
  printNotices(profile.folder.takeNotices(), text);
  if (options.json) return printJson(figures);
  const form = { width: process.stdout.columns ?? 80, manner: mannerOf(options) };
  const lines = statsReport(figures, new DailyRecord(profile, installedPacks), text, form);
  printLines(form.manner === 'ascii' ? lines.map(toAscii) : lines);
}

async function showClass({ options, text }: StatsContext, paths: readonly string[]): Promise<void> {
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
