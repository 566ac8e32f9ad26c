import { resolve } from 'node:path';
import * as v from 'valibot';
import { today } from '../core/days.ts';
import type { Match } from '../core/match.ts';
import { Count, Text } from '../core/schemas.ts';
import { RESULTS } from '../games/hangman/word-result.ts';
import type { GameName } from '../games/index.ts';
import { listTitle } from '../lists/word-source.ts';
import type { DataFolder, Json } from '../player/store/data-folder.ts';
import { type Delivery, ReportFile, type ReportProblem } from './report-file.ts';
import type { ReportRow } from './rows.ts';

export interface ReportNotice {
  readonly type: 'report';
  readonly path: string;
  readonly problem: ReportProblem;
  /** Whether the waiting rows outlast this run. */
  readonly isStored: boolean;
}

const FOLDER = 'reports';
const OptionalText = v.optional(Text, '');

/** What a match has reported: the seats of its latest round, and the rows that its file has yet to take. */
const Ledger = v.object({
  file: v.string(),
  round: Count,
  seats: v.array(Count),
  waiting: v.array(
    v.object({
      name: Text,
      word: Text,
      result: v.picklist(RESULTS),
      mistakes: Count,
      help: Text,
      date: OptionalText,
      list: OptionalText,
      typed: OptionalText,
      nth: v.optional(Count),
      line: v.optional(v.string()),
    }),
  ),
});
const LEDGER = { schema: Ledger, migrations: [({ taken, ...rest }: Json) => ({ ...rest, round: taken, seats: [] })] };

interface Account {
  ledger: Omit<v.InferOutput<typeof Ledger>, 'waiting'> & { readonly waiting: readonly Delivery[] };
  isStored: boolean;
  problem?: ReportProblem | undefined;
}

/**
 * Writes the results of a run's matches to their report files, each once, however often a match is resumed. Trouble
 * becomes a notice, given once until the file has worked again.
 */
export class Reports {
  readonly #folder: DataFolder;
  readonly #accounts = new Map<string, Account>();
  readonly #files = new Map<string, ReportFile>();
  readonly #notices: ReportNotice[] = [];

  constructor(folder: DataFolder) {
    this.#folder = folder;
  }

  /** The matches whose files have refused rows, each with the latest reason. */
  get stuck(): (ReportNotice & { readonly rows: readonly ReportRow[] })[] {
    return [...this.#accounts.values()].flatMap(({ ledger, problem, isStored }) =>
      problem && ledger.waiting.length > 0
        ? { type: 'report', path: ledger.file, problem, isStored, rows: ledger.waiting }
        : [],
    );
  }

  /** The check before play. It gives the path for a game to keep, and the problem unless the file is only in use. */
  check(file: string): { path: string; problem: ReportProblem | undefined } {
    const path = resolve(file);
    const problem = new ReportFile(path).add([]);
    this.writeLeftOver();
    return { path, problem: problem === 'in-use' ? undefined : problem };
  }

  /** Call it after each action. `file` is an absolute path, for a game that does not name its own. */
  add({ id, report, saved }: Pick<Match<GameName>, 'id' | 'saved' | 'report'>, file = report?.file): void {
    if (!report || file === undefined) return;
    const account = this.#accounts.get(id) ?? this.#open(id, file);
    const { round, results } = report;
    const seats = round === account.ledger.round ? account.ledger.seats : [];
    const fresh = round < account.ledger.round ? [] : results.filter(({ seat }) => !seats.includes(seat));
    // The released versions kept a ledger for each word of a race, made once all its rows were taken.
    const isNews = fresh.length > 0 && !this.#folder.bytes(`${FOLDER}/${id}-${round}.json`);
    if (!isNews && account.ledger.waiting.length === 0) return;
    if (isNews) account.ledger = { ...account.ledger, round, seats: [...seats, ...fresh.map(({ seat }) => seat)] };
    const list = saved.file ? listTitle(saved) : (saved.about.category ?? saved.about.pack ?? '');
    this.#write(id, account, isNews ? fresh.map(({ seat: _, ...result }) => ({ ...result, date: today(), list })) : []);
  }

  /** Tries the waiting rows again, and writes again any of this run's that a spreadsheet's save has wiped out. */
  retry(): void {
    for (const [id, account] of this.#accounts) this.#write(id, account, []);
  }

  /** Tries the rows that earlier runs left waiting, and says how it went with each file. */
  writeLeftOver(): { readonly path: string; readonly problem: ReportProblem | undefined }[] {
    // A file that is gone for good must not trouble every later run, so this run's own accounts are left out of it.
    const earlier = new Reports(this.#folder);
    const tried = new Map<string, ReportProblem | undefined>();
    // Without saving, nothing would remember that the rows were written.
    for (const name of this.#folder.isSaving ? this.#folder.list(FOLDER) : []) {
      const [id] = /^[\w-]+(?=\.json$)/.exec(name) ?? [];
      const account = id && earlier.#open(id, '');
      if (!account || account.ledger.waiting.length === 0) continue;
      earlier.#write(id, account, []);
      tried.set(account.ledger.file, account.problem);
    }
    return [...tried].map(([path, problem]) => ({ path, problem }));
  }

  takeNotices(): ReportNotice[] {
    return this.#notices.splice(0);
  }

  #stored(id: string): Account['ledger'] | undefined {
    return this.#folder.read(`${FOLDER}/${id}.json`, LEDGER);
  }

  #open(id: string, file: string): Account {
    const stored = this.#stored(id);
    const account = { ledger: stored ?? { file, round: 0, seats: [], waiting: [] }, isStored: stored !== undefined };
    this.#accounts.set(id, account);
    return account;
  }

  #write(id: string, account: Account, fresh: readonly ReportRow[]): void {
    const path = account.ledger.file;
    const file = this.#files.get(path) ?? new ReportFile(path);
    this.#files.set(path, file);
    const keep = (waiting: readonly Delivery[]): void => {
      account.ledger = { ...account.ledger, waiting };
      account.isStored = this.#folder.write(`${FOLDER}/${id}.json`, LEDGER, account.ledger);
    };
    // Another terminal may have written the waiting rows.
    const { waiting } = (account.isStored && this.#stored(id)) || account.ledger;
    account.ledger = { ...account.ledger, waiting: [...waiting, ...fresh] };
    const problem = file.add(account.ledger.waiting, keep);
    // A move that adds nothing to the rows that wait need not store them again.
    if (!problem || fresh.length > 0 || !account.isStored) keep(problem ? account.ledger.waiting : []);
    if (problem && problem !== account.problem)
      this.#notices.push({ type: 'report', path, problem, isStored: account.isStored });
    account.problem = problem;
  }
}
