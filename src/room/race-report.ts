import type { Racer, RaceView } from '../games/race/types.ts';
import type { DataFolder } from '../player/store/data-folder.ts';
import { Report } from '../reports/report.ts';
import type { ReportProblem } from '../reports/report-file.ts';
import { type ReportRow, reportRow } from '../reports/rows.ts';

/** Writes every racer's row for each word that has ended. A word is written once, however often it is offered. */
export class RaceReport {
  readonly #file: string;
  readonly #folder: DataFolder;
  readonly #words = new Map<string, Report>();

  constructor(file: string, folder: DataFolder) {
    this.#file = file;
    this.#folder = folder;
  }

  /** `view` is a spectator's. Rows that the file refused before are tried again. */
  add(matchId: string, { answer, round, racers }: RaceView): ReportProblem | undefined {
    const id = `${matchId}-${round}`;
    const report = this.#words.get(id) ?? new Report(this.#file, this.#folder, id);
    this.#words.set(id, report);
    this.retry();
    return report.update(racers.toSorted((a, b) => a.seat - b.seat).map((racer) => rowOf(racer, answer ?? '')));
  }

  retry(): void {
    for (const report of this.#words.values()) if (report.waiting.length > 0) report.update();
  }
}

function rowOf({ name, status, mistakes, usedClue }: Racer, answer: string): ReportRow {
  const ending = status === 'won' || status === 'lost' ? status : 'playing';
  return reportRow(name, answer, { status: ending, mistakes, usedClue, hintsUsed: 0 });
}
