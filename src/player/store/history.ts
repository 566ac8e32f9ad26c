import * as v from 'valibot';
import type { SavedMatch } from '../../core/match.ts';
import type { Summary } from '../../core/platform.ts';
import { Time } from '../../core/schemas.ts';
import { GAMES, type Result } from '../../games/index.ts';
import { type DataFolder, type Line, type Lines, lineOf, seal } from './data-folder.ts';
import { WHOLE_MATCH } from './match-entries.ts';
import { RESULT_MIGRATIONS } from './migrations.ts';
import { SummarisedFile } from './summarised-file.ts';

const FILE = 'finished.jsonl';
const StoredResult = v.union(Object.values(GAMES).map(({ stored }) => stored.result));
const Finished = v.object({ id: v.string(), at: Time, result: StoredResult });
type Finished = v.InferOutput<typeof Finished>;
const FORMAT = { schema: Finished, migrations: RESULT_MIGRATIONS };

const MOST_LATEST = 200;

/** Where the records are that may be asked for again: those of a date's game, and the latest few. */
const PLACES: Summary<Record<'dated' | 'latest', [id: string, from: number, to: number][]>, Line<Finished>> = {
  name: 'places',
  start: () => ({ dated: [], latest: [] }),
  add(places, { value: { id }, from, to }) {
    if (isDated(id)) places.dated.push([id, from, to]);
    else if (places.latest.push([id, from, to]) > MOST_LATEST) places.latest.shift();
    return places;
  },
};

/** Whether an id is that of a game which there is one of for each date. */
export function isDated(id: string): boolean {
  return /\d{4}-\d\d-\d\d$/.test(id);
}

/** One person's finished matches, one a line. */
export class History {
  readonly #folder: DataFolder;
  readonly #file: SummarisedFile<Finished>;

  constructor(folder: DataFolder) {
    this.#folder = folder;
    this.#file = new SummarisedFile(folder, FILE, (start) => this.#readFrom(start));
  }

  add(match: SavedMatch, result: Result): boolean {
    return this.#folder.append(FILE, lineOf(FORMAT, { id: match.id, at: Date.now(), result, sealed: seal(match) }));
  }

  results(): Result[] {
    return this.#file.readWhole().lines.map(({ value }) => value.result);
  }

  /** It takes no longer after many games than after few. */
  summary<Value>(summary: Summary<Value, Result>): Value {
    return this.#file.summary({ ...summary, add: (value: Value, line) => summary.add(value, line.value.result) });
  }

  /** It knows every date's game, and the latest of the others. */
  has(id: string): boolean {
    return this.#placeOf(id) !== undefined;
  }

  find(id: string): SavedMatch | undefined {
    const [, from, to] = this.#placeOf(id) ?? [];
    return to === undefined ? undefined : this.#folder.lines(FILE, WHOLE_MATCH, from, to).lines[0]?.value;
  }

  #placeOf(id: string): [id: string, from: number, to: number] | undefined {
    return this.#file.summary(PLACES)[isDated(id) ? 'dated' : 'latest'].find(([other]) => other === id);
  }

  /** A match that was finished twice counts as it ended first. */
  #readFrom(start: number): Lines<Finished> {
    const read = this.#folder.lines(FILE, FORMAT, start);
    const ids = new Set<string>();
    return { ...read, lines: read.lines.filter(({ value: { id } }) => !ids.has(id) && ids.add(id)) };
  }
}
