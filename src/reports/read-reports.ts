import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { listTitle } from '../lists/word-source.ts';
import { parseReport } from './parse.ts';
import { mayBeReport, textOf, WORKBOOK } from './report-file.ts';
import type { ReportRow } from './rows.ts';

export interface ReadReports {
  readonly rows: ReportRow[];
  readonly passedOver: { readonly path: string; readonly reason: 'not-a-report' | 'unreadable' }[];
}

/** Reads files, and folders with their subfolders, since a class's hand-ins often come in a folder a pupil. */
export function readReports(paths: readonly string[]): ReadReports {
  const found: ReadReports = { rows: [], passedOver: [] };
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
    if (!report) return void found.passedOver.push({ path, reason: 'not-a-report' });
    // Old rows name no list. A class's file is likely to be named for one, and one pupil's file for the pupil.
    const list = new Set(report.rows.map(({ name }) => name)).size > 1 ? listTitle({ file: path }) : '';
    for (const row of report.rows) found.rows.push({ ...row, list: row.list || (row.date ? '' : list) });
  }

  function tryReading(path: string): void {
    try {
      read(path);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === undefined) throw error;
      found.passedOver.push({ path, reason: 'unreadable' });
    }
  }

  for (const path of paths) tryReading(path);
  return found;
}
