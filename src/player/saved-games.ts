import type { Match } from '../core/match.ts';
import type { SavedMatch } from '../core/saved-match.ts';
import { type AnyMode, GAMES, type GameName, type Games, modeNamed, type Result } from '../games/index.ts';
import type { GameModule, ModuleTypes } from '../games/module.ts';
import type { Reports } from '../reports/reports.ts';
import { SavedMatchSchema } from './store/saved-match-schema.ts';
import { SavedMatches } from './store/saved-matches.ts';
import type { WordSupply } from './word-supply.ts';

/** One person's matches on disk. */
export class SavedGames {
  /** The results of the matches that were finished in this run. */
  readonly finishedNow: Result[] = [];
  /** The ids of this run's matches and rooms that are saved and unfinished. */
  readonly resumable: Set<string>;
  readonly #supply: WordSupply;
  readonly #reports: Reports;
  readonly #saved: SavedMatches<SavedMatch>;

  constructor(supply: WordSupply, reports: Reports, resumable = new Set<string>()) {
    this.resumable = resumable;
    this.#supply = supply;
    this.#reports = reports;
    this.#saved = new SavedMatches(supply.profile.folder, SavedMatchSchema);
  }

  get canResume(): boolean {
    return this.resumable.size > 0;
  }

  /** For a room, which saves its matches in its own way. */
  setResumable(id: string, isResumable: boolean): void {
    if (isResumable) this.resumable.add(id);
    else this.resumable.delete(id);
  }

  latestUnfinished(): SavedMatch | undefined {
    return this.#saved.latestUnfinished();
  }

  /** A match by its id, finished or not. */
  find(id: string): SavedMatch | undefined {
    return this.#saved.find(id);
  }

  /** Whether a match has ended, here or in another terminal. */
  isFinished(id: string): boolean {
    return this.#saved.findFinished(id) !== undefined;
  }

  save(match: Match<GameName>): void {
    const game = GAMES[match.game] as GameModule<Games[GameName], ModuleTypes & { result: Result }>;
    const mode = modeNamed(match.about.mode) as AnyMode;
    const settings = Object.fromEntries(mode.keeps.map((name) => [name, this.#supply.settings[name]]));
    const list = [this.#supply.ownWords, this.#supply.own.phrases].find(
      (own) => own?.file && own.file === match.saved.file,
    );
    const saved = { ...match.saved, settings, ...(list?.readAs && { readAs: list.readAs }) };
    // The report comes first: after a crash between the two, the ledger keeps the row from being written again.
    this.#reports.add(match);
    this.resumable.delete(match.id);
    if (match.isOver) {
      const result = game.result(match.view('spectator'), match.about);
      this.finishedNow.push(result);
      this.#saved.finish(saved, result);
    } else if (this.#saved.save(saved)) {
      this.resumable.add(match.id);
    }
  }
}
