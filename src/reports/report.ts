import * as v from 'valibot';
import { Count, Text } from '../core/schemas.ts';
import type { DataFolder } from '../player/store/data-folder.ts';
import { appendRows, type ReportProblem } from './report-file.ts';
import type { ReportRow } from './rows.ts';

const FOLDER = 'reports';

const Row = v.object({
  name: Text,
  word: Text,
  result: v.picklist(['won', 'lost', 'unfinished']),
  mistakes: Count,
  help: Text,
});
const Ledger = v.object({ file: v.string(), taken: Count, waiting: v.array(Row) });
const LEDGER = { schema: Ledger };

/**
 * One game's rows in a report file. A ledger in the data folder counts the rows taken and holds those that the file
 * has yet to accept, so that each is written once, however often the game is resumed.
 */
export class Report {
  readonly file: string;
  readonly #folder: DataFolder;
  readonly #name: string;
  #ledger: { readonly taken: number; readonly waiting: readonly ReportRow[] } = { taken: 0, waiting: [] };
  #isStored = false;

  /** `file` is an absolute path, and `id` the game's. */
  constructor(file: string, folder: DataFolder, id: string) {
    this.file = file;
    this.#folder = folder;
    this.#name = `${FOLDER}/${id}.json`;
    this.#readLedger(true);
  }

  /** The reports that earlier runs left rows waiting for. */
  static leftWaiting(folder: DataFolder): Report[] {
    return folder.list(FOLDER).flatMap((name) => {
      const [, id] = /^([\w-]+)\.json$/.exec(name) ?? [];
      const ledger = id ? folder.read(`${FOLDER}/${name}`, LEDGER) : undefined;
      return id && ledger?.waiting.length ? [new Report(ledger.file, folder, id)] : [];
    });
  }

  get waiting(): readonly ReportRow[] {
    return this.#ledger.waiting;
  }

  /** Whether the waiting rows outlast this run. */
  get isStored(): boolean {
    return this.#isStored;
  }

  /** Takes all the game's rows so far, and writes those that the file lacks. With none, it only tries again. */
  update(rows: readonly ReportRow[] = []): ReportProblem | undefined {
    // Another terminal may have written the waiting rows.
    this.#readLedger(this.#isStored);
    const { taken } = this.#ledger;
    const waiting = [...this.#ledger.waiting, ...rows.slice(taken)];
    if (waiting.length === 0) return undefined;
    const problem = appendRows(this.file, waiting);
    this.#ledger = { taken: Math.max(taken, rows.length), waiting: problem ? waiting : [] };
    this.#isStored = this.#folder.write(this.#name, LEDGER, { file: this.file, ...this.#ledger });
    return problem;
  }

  #readLedger(isTrusted: boolean): void {
    const stored = isTrusted ? this.#folder.read(this.#name, LEDGER) : undefined;
    if (stored) [this.#ledger, this.#isStored] = [stored, true];
  }
}
