import type { AnyClient, MatchClient } from '../core/client.ts';
import { localClient } from '../core/client.ts';
import type { Clock } from '../core/clock.ts';
import { type LetterOptions, letterOptionsOf } from '../core/letters/letters.ts';
import { Match } from '../core/match.ts';
import { type About, type SavedMatch, SavedMatchSchema } from '../core/saved-match.ts';
import { DailyRecord } from '../games/hangman/daily-record.ts';
import { choiceOf } from '../games/hangman/dealing.ts';
import type { HangmanView } from '../games/hangman/rules/types.ts';
import type { GameName } from '../games/index.ts';
import { type AnyMode, type MODES, type ModeName, modeNamed, type RequestOf } from '../games/modes.ts';
import { listIfStillThere } from '../lists/list-file.ts';
import { type ListNotice, noticesOf } from '../lists/list-notices.ts';
import { packSource, type WordSource } from '../lists/word-source.ts';
import { type ReportNotice, Reports } from '../reports/reports.ts';
import { type Adviser, knowledgeOf } from '../solver/adviser.ts';
import type { ReviewRow } from '../solver/review.ts';
import { Profile } from './profile.ts';
import { DEFAULT_SETTINGS, knownSettings, type Settings } from './settings.ts';
import type { StoreNotice } from './store/data-folder.ts';
import type { Result } from './store/results.ts';
import { SavedMatches } from './store/saved-matches.ts';
import { type OwnLists, WordSupply } from './word-supply.ts';

export type Notice = StoreNotice | ListNotice | ReportNotice;

export interface VisitServices {
  readonly adviser: Adviser;
  readonly clock: Clock;
}

type GameOf<Name extends ModeName> = (typeof MODES)[Name]['game'];

/** One run of the program for one profile. Front ends get their matches from it, new or saved. */
export class Visit {
  readonly profile: Profile;
  readonly supply: WordSupply;
  /** The results of the matches that were finished in this run. */
  readonly results: Result[] = [];
  readonly reports: Reports;
  readonly #services: VisitServices;
  readonly #saved: SavedMatches<SavedMatch>;
  /** With saving off, a day's game is still only one game for as long as the run lasts. */
  readonly #unique = new Map<string, Match<GameName>>();
  #resumable = new Set<string>();
  #listNotices: ListNotice[];

  constructor(profile: Profile, own: OwnLists, services: VisitServices) {
    this.profile = profile;
    this.supply = new WordSupply(profile, own);
    this.reports = new Reports(profile.folder);
    this.#services = services;
    this.#saved = new SavedMatches(profile.folder, SavedMatchSchema);
    this.#listNotices = noticesOf(own.words ?? own.phrases);
  }

  /** Whether a match of this run is saved and unfinished. */
  get canResume(): boolean {
    return this.#resumable.size > 0;
  }

  /** This run's daily words count even when nothing is saved. */
  dailyRecord(): DailyRecord {
    return new DailyRecord([...this.profile.results(), ...this.results], this.profile.settings.lang);
  }

  /** The same run for another person. */
  withProfile(name: string): Visit {
    const visit = new Visit(new Profile({ ...this.profile.options, name }), this.supply.own, this.#services);
    visit.#listNotices = [];
    return visit;
  }

  /** The same person's run under other settings, as for a room. What can be resumed of it counts here too. */
  withSettings(settings: Settings): Visit {
    const visit = this.withProfile(this.profile.name);
    visit.profile.use(settings);
    visit.#resumable = this.#resumable;
    return visit;
  }

  /** For a room, which saves its matches in its own way. */
  setResumable(id: string, isResumable: boolean): void {
    if (isResumable) this.#resumable.add(id);
    else this.#resumable.delete(id);
  }

  /** What the player has yet to be told. */
  takeNotices(): Notice[] {
    return [...this.#listNotices.splice(0), ...this.profile.folder.takeNotices(), ...this.reports.takeNotices()];
  }

  /** For a list that is opened in the course of the run. */
  noteList(list: WordSource): void {
    this.#listNotices.push(...noticesOf(list));
  }

  /** A match to play at this keyboard. Nothing means that the mode has nothing to play. */
  start<Name extends ModeName>(name: Name, request: RequestOf<Name>): MatchClient<GameOf<Name>> | undefined {
    const match = this.deal(name, request);
    return match && localClient(match);
  }

  /** The match itself, for a room to serve. */
  deal<Name extends ModeName>(name: Name, request: RequestOf<Name>): Match<GameOf<Name>> | undefined {
    const mode = modeNamed(name) as AnyMode;
    const deal = mode.deal(this.supply, request);
    if (!deal) return undefined;
    const { id = newId(), about, setup, file } = deal;
    const earlier = deal.id ? this.#saved.find(id) : undefined;
    const match =
      (earlier ? undefined : this.#unique.get(id)) ??
      this.open(earlier ?? { game: mode.game, id, about: { ...about, mode: name }, file, setup, log: [] });
    if (deal.id) this.#unique.set(id, match);
    if (deal.isSavedAtOnce && !earlier) this.save(match);
    return match as Match<GameName> as Match<GameOf<Name>>;
  }

  /** The match that "play again" deals. */
  again(last: AnyClient): AnyClient | undefined {
    const mode = modeNamed(last.about.mode);
    if (!mode?.again) return this.start('hangman', undefined);
    return this.start(last.about.mode as ModeName, mode.again(last) as never) as AnyClient | undefined;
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

  /** Resumes a match with its settings and its list: it looks as it did, and the games after it are of its kind. */
  async takeUp(saved: SavedMatch): Promise<AnyClient> {
    const kept = { ...DEFAULT_SETTINGS, ...knownSettings(saved.settings ?? {}) };
    const names = modeNamed(saved.about.mode)?.keeps ?? [];
    this.profile.restore(Object.fromEntries(names.map((name) => [name, kept[name]])));
    const kind = saved.game === 'wheel' ? 'phrases' : 'words';
    if (saved.file !== undefined && saved.file !== this.supply.own[kind]?.file) {
      const list = await listIfStillThere(saved);
      if (list) {
        this.supply.own = { ...this.supply.own, [kind]: list };
        this.noteList(list);
      }
    }
    return this.resume(saved);
  }

  resume(saved: SavedMatch): AnyClient {
    return localClient(this.open(saved)) as AnyClient;
  }

  /** A room saves its matches in its own way. */
  open<Name extends GameName>(saved: SavedMatch<Name>, record?: (match: Match<Name>) => void): Match<Name> {
    const save = (match: Match<Name>): void => this.save(match);
    return new Match(saved, {
      ...this.#services,
      answers: () => this.#answers(saved.about, saved.setup),
      ...(record ? { save: record } : { save, saveTime: save }),
    });
  }

  review(ending: HangmanView, about: About): Promise<ReviewRow[]> {
    return this.#services.adviser.review(knowledgeOf(ending, this.#answers(about, ending)), ending);
  }

  /** What hints know besides the dictionary. */
  #answers(about: About, rules: LetterOptions & { readonly isEvil?: boolean | undefined }): string[] {
    const { pack, secondPack, ...rest } = about;
    if (secondPack) return [pack, secondPack].flatMap((one) => this.#answers({ ...rest, pack: one }, rules));
    const { lang = 'en', isEvil } = rules;
    const source = pack ? packSource(lang, pack) : this.supply.own.words;
    // The English pack that stands in for a missing one says nothing of this game's language.
    if (!source || (pack && source.lang !== lang)) return [];
    const { entries, suitsLevel } = choiceOf(source.entries, isEvil ? about : {}, letterOptionsOf(rules));
    return entries.filter(suitsLevel).map((entry) => entry.answer);
  }

  save<Name extends GameName>(match: Match<Name>): void {
    const mode = modeNamed(match.about.mode) as AnyMode;
    const settings = Object.fromEntries(mode.keeps.map((name) => [name, this.profile.settings[name]]));
    const list = [this.supply.ownWords, this.supply.own.phrases].find(
      (own) => own?.file && own.file === match.saved.file,
    );
    const saved = { ...match.saved, settings, ...(list?.readAs && { readAs: list.readAs }) };
    // The report comes first: after a crash between the two, the ledger keeps the row from being written again.
    const report = mode.report?.(match.view('spectator'));
    if (report) this.reports.update(match.id, report.file, report.rows);
    this.#resumable.delete(match.id);
    if (match.isOver) {
      const result = mode.result(match.view('spectator'), match.about);
      this.results.push(result);
      this.#saved.finish(saved, result);
    } else if (this.#saved.save(saved)) {
      this.#resumable.add(match.id);
    }
  }
}

function newId(): string {
  return [Date.now(), process.pid, Math.floor(Math.random() * 2 ** 32)].map((part) => part.toString(36)).join('-');
}
