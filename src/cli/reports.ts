import { createInterface } from 'node:readline/promises';
import { writeOutput, YES } from '../homework/files.ts';
import { tidyText } from '../lists/reader/tidy.ts';
import type { Player } from '../player/player.ts';
import { COLUMNS, type Layout, rowText } from '../reports/rows.ts';
import type { Catalogue } from '../text/catalogue.ts';
import { forProfile } from '../text/notices.ts';
import { EXIT, Failure } from './context.ts';

const PRINTED: Layout = { columns: COLUMNS, delimiter: ',', lineBreak: '\n' };

/** Refuses a file that will not take rows. Returns the path for the game to keep. */
export function checkedReport(file: string | undefined, { reports }: Player, text: Catalogue): string | undefined {
  if (file === undefined) return void reports.writeLeftOver();
  const { path, problem } = reports.check(file);
  if (problem) throw new Failure(text.classReport.problems[problem](tidyText(file)), EXIT.file);
  return path;
}

/** Makes a last try at the reports, however the program is left. Rows that nothing has stored are printed. */
export function closeReportsOnExit({ reports, profile }: Player, { classReport: say }: Catalogue): void {
  process.once('exit', (code) => {
    reports.retry();
    for (const { path, problem, isStored, rows } of reports.stuck) {
      const advice = isStored
        ? `${forProfile(say.resumeWrites, profile)}\n`
        : `${say.copyThese}\n${rows.map((row) => rowText(row, PRINTED)).join('')}`;
      process.stderr.write(`hangwheel: ${say.problems[problem](tidyText(path))} ${advice}`);
      if (code === EXIT.ok) process.exitCode = EXIT.file;
    }
  });
}

/** Writes a file that a flag names, and gives the sentence that says so. A pipe cannot be asked about replacing one. */
export async function writeOutputFile(path: string, content: string, text: Catalogue): Promise<string> {
  let written = writeOutput(path, content, text);
  if (written.outcome === 'exists' && process.stdin.isTTY) {
    process.stderr.write(`${text.outputFile.replace(tidyText(path))} `);
    for await (const line of createInterface({ input: process.stdin, terminal: false })) {
      if (YES.test(line)) written = writeOutput(path, content, text, true);
      break;
    }
  }
  if (written.outcome !== 'saved') throw new Failure(written.message, EXIT.file);
  return written.message;
}
