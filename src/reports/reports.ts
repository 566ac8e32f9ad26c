import type { DataFolder } from '../player/store/data-folder.ts';
import { Report } from './report.ts';
import type { ReportProblem } from './report-file.ts';
import type { ReportRow } from './rows.ts';

export interface ReportNotice {
  readonly type: 'report';
  readonly path: string;
  readonly problem: ReportProblem;
}

/** The reports that one run writes to. Trouble becomes a notice, given once until the file has worked again. */
export class Reports {
  readonly #folder: DataFolder;
  readonly #byGame = new Map<string, Report>();
  readonly #problems = new Map<Report, ReportProblem | undefined>();
  #notices: ReportNotice[] = [];

  constructor(folder: DataFolder) {
    this.#folder = folder;
  }

  /** The reports whose files have refused rows, each with the latest reason. */
  get stuck(): { readonly report: Report; readonly problem: ReportProblem }[] {
    return [...this.#problems].flatMap(([report, problem]) => (problem ? { report, problem } : []));
  }

  /** Takes all of a game's rows so far. */
  update(id: string, file: string, rows: readonly ReportRow[]): void {
    const report = this.#byGame.get(id) ?? new Report(file, this.#folder, id);
    this.#byGame.set(id, report);
    this.#note(report, report.update(rows));
  }

  retry(): void {
    for (const { report } of this.stuck) this.#note(report, report.update());
  }

  takeNotices(): ReportNotice[] {
    const notices = this.#notices;
    this.#notices = [];
    return notices;
  }

  #note(report: Report, problem: ReportProblem | undefined): void {
    if (problem && problem !== this.#problems.get(report))
      this.#notices.push({ type: 'report', path: report.file, problem });
    this.#problems.set(report, problem);
  }
}
