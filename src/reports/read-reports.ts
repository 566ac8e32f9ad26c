import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { tidyText } from '../lists/reader/tidy.ts';
import { listTitle } from '../lists/word-source.ts';
import type { Catalogue } from '../text/catalogue.ts';
import { parseReport } from './parse.ts';
import { mayBeReport, textOf, WORKBOOK } from './report-file.ts';
import type { ReportRow } from './rows.ts';

/**
 * Reads files, and folders with their subfolders, since a class's hand-ins often come in a folder a pupil.
 * `passedOver` has a sentence for each other file.
 */
export function readReports(paths: readonly string[], text: Catalogue): { rows: ReportRow[]; passedOver: string[] } {
  const say = text.classSummary.passedOver;
  const found = { rows: [] as ReportRow[], passedOver: [] as string[] };
  const seen = new Set<string>();

  function read(path: string): void {
    const real = realpathSync(path);
    if (seen.has(real)) return;
    seen.add(real);
    if (statSync(path).isDirectory()) {
      const names = readdirSync(path).filter((name) => !name.startsWith('.'));
      for (const name of names.sort(new Intl.Collator('en', { numeric: true }).compare)) tryReading(join(path, name));
      return;
    }
    const report = mayBeReport(path) && !WORKBOOK.test(path) && parseReport(textOf(readFileSync(path)) ?? '');
    if (!report) return void found.passedOver.push(say['not-a-report'](tidyText(path)));
    // Old rows name no list. A class's file is likely to be named for one, and one pupil's file for the pupil.
    const list = new Set(report.rows.map(({ name }) => name)).size > 1 ? listTitle({ file: path }) : '';
    for (const row of report.rows) found.rows.push({ ...row, list: row.list || (row.date ? '' : list) });
  }

  function tryReading(path: string): void {
    try {
      read(path);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === undefined) throw error;
      found.passedOver.push(say.unreadable(tidyText(path)));
    }
  }

  for (const path of paths) tryReading(path);
  return found;
}
