import type { Match, SavedMatch, Saving } from '../core/match.ts';
import { ALL_GAMES, type AnyMode, GAMES, type GameName, type Games, modeNamed, type Result } from '../games/index.ts';
import type { GameModule, ModuleTypes } from '../games/module.ts';
import type { Reports } from '../reports/reports.ts';
import { GameLog, labelOf, ROOM_PREFIX, unfinishedIds } from './store/game-log.ts';
import { isDated } from './store/history.ts';
import { MatchEntry, matchIn, playedEntry, WHOLE_MATCH } from './store/match-entries.ts';
import { markedIfEarly } from './store/migrations.ts';
import type { WordSupply } from './word-supply.ts';

/** One person's matches: a log for each unfinished one, and the history for the others. */
export class SavedGames {
  /** The results of the matches that were finished in this run. */
  readonly finishedNow: Result[] = [];
  /** The ids of this run's matches and rooms that are saved and unfinished. */
  readonly resumable: Set<string>;
  readonly #supply: WordSupply;
  readonly #reports: Reports;
  /** The log that each saved match was read from. */
  readonly #sources = new WeakMap<SavedMatch, GameLog<MatchEntry>>();
  /** The log that this run last wrote to, for each unfinished match. */
  readonly #held = new Map<string, GameLog<MatchEntry>>();
  readonly #takeOverListeners = new Set<() => void>();

  constructor(supply: WordSupply, reports: Reports, resumable = new Set<string>()) {
    this.resumable = resumable;
    this.#supply = supply;
    this.#reports = reports;
  }

  get canResume(): boolean {
    return [...this.resumable].some((id) => !this.#held.get(id)?.isTakenOver);
  }

  setResumable(id: string, isResumable: boolean): void {
    if (isResumable) this.resumable.add(id);
    else this.resumable.delete(id);
  }

  /** Whether this run has begun a match, and no other terminal has taken it over. */
  isHeld(id: string): boolean {
    return this.#held.get(id)?.isTakenOver === false;
  }

  /** The listener hears when a match turns out to have been taken over, which a bot's move can show as well as a key. */
  onTakenOver(listener: () => void): () => void {
    this.#takeOverListeners.add(listener);
    return () => this.#takeOverListeners.delete(listener);
  }

  latestUnfinished(isWanted: (saved: SavedMatch) => boolean = () => true): SavedMatch | undefined {
    for (const id of unfinishedIds(this.#supply.profile.folder)) {
      const saved = id.startsWith(ROOM_PREFIX) ? undefined : this.findUnfinished(id);
      if (saved && isWanted(saved)) return saved;
    }
    return undefined;
  }

  /** A match by its id, finished or not. */
  find(id: string): SavedMatch | undefined {
    return this.#supply.profile.history.find(id) ?? this.findUnfinished(id);
  }

  findUnfinished(id: string): SavedMatch | undefined {
    const log = this.#openLog(id);
    const { match, isWhole } = matchIn(log.entries) ?? {};
    if (!match) return undefined;
    // A crash can come between a result and the removal of its log.
    if (this.#supply.profile.history.has(match.id)) return void log.discard();
    if (!isWhole) log.reportDamage();
    if (match.id === id) this.#sources.set(match, log);
    return match;
  }

  /** Opens a match whose moves go to its log. Nothing is written before the first, unless that is asked for. */
  track(
    saved: SavedMatch,
    open: (saving: Saving<GameName>) => Match<GameName>,
    isWrittenAtOnce: boolean,
  ): Match<GameName> {
    const { folder, history } = this.#supply.profile;
    const log = this.#sources.get(saved) ?? this.#openLog(saved.id);
    let settings = JSON.stringify(saved.settings);
    let isLogged = this.#sources.has(saved) && log.isSaved;

    /** Where the log does not hold the match as it stands, the whole match takes the entry's place. */
    const write = (entry: MatchEntry): void => {
      log.add(isLogged ? entry : { type: 'started', match: { ...this.#stored(match), log: [...match.saved.log] } });
      isLogged = true;
      this.#held.set(saved.id, log);
      this.setResumable(saved.id, log.isSaved);
      if (!log.isTakenOver) log.markRecent();
    };
    const match = open({
      save: () => {
        // The report comes first: after a crash between the two, its ledger keeps a row from being written again.
        this.#reports.add(match);
        for (const game of ALL_GAMES) game.onAnyMove?.(match, this.#supply);
        if (match.isOver) return void (this.finish(match) && log.discard());
        const kept = this.#keptSettings(match);
        write({ ...playedEntry(match), ...(JSON.stringify(kept) !== settings && { settings: kept }) });
        settings = JSON.stringify(kept);
      },
      saveTime: () => match.revision > 0 && write({ type: 'timed', at: match.now() }),
      isTakenOver: () => {
        // Another terminal can begin and end a log before this one has written to it.
        const mayHaveEnded = !log.isBegun && (isDated(saved.id) || saved.log.length > 0);
        if (match.isOver || !(log.isTakenOver || (mayHaveEnded && history.has(saved.id)))) return false;
        folder.notify({ type: 'taken-over' });
        for (const listener of this.#takeOverListeners) listener();
        return true;
      },
    });
    if (match.revision < saved.log.length) {
      log.reportDamage();
      isLogged = false;
    }
    if (isWrittenAtOnce && !match.isOver) write({ type: 'timed', at: match.now() });
    return match;
  }

  /** Adds a match that is over to the history, and says whether that worked. */
  finish(match: Match<GameName>): boolean {
    const game = GAMES[match.game] as GameModule<Games[GameName], ModuleTypes & { result: Result }>;
    const result = game.result(match.view('spectator'), match.about);
    this.finishedNow.push(result);
    this.resumable.delete(match.id);
    this.#held.delete(match.id);
    return this.#supply.profile.history.add(this.#stored(match), result);
  }

  #keptSettings({ about }: Match<GameName>): Record<string, unknown> {
    const { keeps } = modeNamed(about.mode) as AnyMode;
    return Object.fromEntries(keeps.map((name) => [name, this.#supply.settings[name]]));
  }

  #stored(match: Match<GameName>): SavedMatch {
    const { saved } = match;
    const list = [this.#supply.ownWords, this.#supply.own.phrases].find((own) => own?.file && own.file === saved.file);
    return { ...saved, settings: this.#keptSettings(match), ...(list?.readAs && { readAs: list.readAs }) };
  }

  #openLog(id: string): GameLog<MatchEntry> {
    const { folder } = this.#supply.profile;
    return new GameLog(folder, id, MatchEntry, () => {
      const name = labelOf(id);
      const { value, fault } = folder.inspect(name, WHOLE_MATCH);
      if (fault) folder.report(fault, name);
      const entries = value ? [{ type: 'started' as const, match: markedIfEarly(value) }] : [];
      return { name, entries, faults: new Set(fault && [fault]) };
    });
  }
}
