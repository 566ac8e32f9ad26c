import { tidyText } from '../lists/reader/tidy.ts';
import type { Player } from '../player/player.ts';
import type { Profile } from '../player/profile.ts';
import { Report } from '../reports/report.ts';
import { appendRows } from '../reports/report-file.ts';
import type { ReportNotice } from '../reports/reports.ts';
import { csvLines } from '../reports/rows.ts';
import type { Catalogue } from '../text/catalogue.ts';
import { forProfile } from '../text/notices.ts';
import type { Context } from './context.ts';
import { EXIT, Failure } from './failure.ts';

/** Refuses, before any word is played, a file that will not take the rows. One that is only in use soon may. */
export function requireReport({ text }: Context, file: string, toCome: string): void {
  const problem = appendRows(file, [], toCome);
  if (problem && problem !== 'in-use') throw new Failure(text.classReport.problems[problem](tidyText(file)), EXIT.file);
}

/** Tries the rows that earlier runs could not write. Returns the files that were tried, and how each went. */
export function writeWaitingRows({
  folder,
}: Profile): { path: string; problem: ReportNotice['problem'] | undefined }[] {
  return Report.leftWaiting(folder).map((report) => ({ path: report.file, problem: report.update() }));
}

/** The last try of a run. Rows that nothing has stored are printed, so that they are not lost. */
export function closeReports({ reports, profile }: Player, { classReport: say }: Catalogue): void {
  reports.retry();
  const complaints = reports.stuck.flatMap(({ report, problem }) => [
    `${say.problems[problem](tidyText(report.file))} ${report.isStored ? forProfile(say.resumeWrites, profile) : say.copyThese}`,
    ...(report.isStored ? [] : csvLines(report.waiting, ',')),
  ]);
  if (complaints.length > 0) throw new Failure(complaints.join('\n'), EXIT.file);
}
