import type { Entry } from '../engine/entry.ts';
import type { WheelRules } from '../engine/wheel/types.ts';
import type { DataFolder, StoreNotice } from '../store/data-folder.ts';
import { today } from '../store/days.ts';
import type { SavedGame, SavedHangman, SavedWheel, Seat } from '../store/records.ts';
import { SavedGames } from '../store/saved-games.ts';
import { rememberSettings, type Settings } from '../store/settings.ts';
import { dailyStreaks, hangmanResults, type Statistics, statistics } from '../store/statistics.ts';
import { inCategory } from '../words/categories.ts';
import { packSource } from '../words/word-source.ts';
import type { Adviser } from './adviser.ts';
import type { Challenge } from './challenge-code.ts';
import type { Choices } from './choices.ts';
import { HangmanSession, type SessionServices } from './hangman-session.ts';
import { wordsToPractise } from './practice.ts';
import { challengeSetup, dailySetup, Setups, wordSource } from './setups.ts';
import { WheelSession } from './wheel-session.ts';

export type Session = HangmanSession | WheelSession;

export type Notice = StoreNotice | { readonly type: 'skipped'; readonly count: number };

/** What has been played in this run. */
export interface Visit {
  readonly won: number;
  readonly played: number;
  readonly wheelPlayed: number;
  readonly canResume: boolean;
}

/** What a front end shows first. */
export type Opening =
  | { readonly type: 'new' | 'resumed'; readonly session: Session }
  | { readonly type: 'seats'; readonly rules: WheelRules }
  | { readonly type: 'secret' };

/** Where a front end gets its games, new or saved, and everything else that outlasts one game. */
export class Lobby {
  readonly #folder: DataFolder;
  readonly #services: SessionServices;
  readonly #setups: Setups;
  readonly #sessions = new Map<string, Session>();
  #choices: Choices;
  #skipped: number;

  constructor(folder: DataFolder, choices: Choices, adviser: Adviser) {
    this.#folder = folder;
    this.#choices = choices;
    this.#services = {
      games: new SavedGames(folder),
      adviser,
      preferences: () => {
        const { art, instant, category } = this.#choices;
        return { art, instant, category };
      },
    };
    this.#setups = new Setups(folder, choices);
    this.#skipped = (choices.words ?? choices.phrases)?.skipped ?? 0;
  }

  get choices(): Choices {
    return this.#choices;
  }

  get visit(): Visit {
    const sessions = [...this.#sessions.values()];
    const finished = sessions.filter((session) => session.isOver);
    const hangman = finished.filter((session) => session.game === 'hangman');
    return {
      won: hangman.filter((session) => session.view.status === 'won').length,
      played: hangman.length,
      wheelPlayed: finished.length - hangman.length,
      canResume: this.#folder.isSaving && sessions.some((session) => !session.isOver && !session.isUntouched),
    };
  }

  /** The hangman list in play. */
  get entries(): readonly Entry[] {
    return wordSource(this.#choices).entries;
  }

  /** Changes choices for this run and remembers them for the next. */
  choose(changes: Settings): void {
    this.#choices = { ...this.#choices, ...changes } as Choices;
    rememberSettings(this.#folder, changes);
  }

  /** What the player has yet to be told. */
  takeNotices(): Notice[] {
    const skipped: Notice[] = this.#skipped > 0 ? [{ type: 'skipped', count: this.#skipped }] : [];
    this.#skipped = 0;
    return [...skipped, ...this.#folder.takeNotices()];
  }

  hangman(): HangmanSession {
    return this.#begin(this.#setups.hangman(this.#choices));
  }

  /** The day's game as it stands: new, half played or finished. */
  daily(day: string = today()): HangmanSession {
    const setup = dailySetup(this.#choices.lang, day);
    const id = `daily-${setup.lang}-${day}`;
    const saved = this.#services.games.find(id);
    if (saved?.game === 'hangman') return this.#openHangman(saved);
    // With saving off, the day's game is still only one game for as long as this run lasts.
    const unsaved = this.#sessions.get(id);
    return unsaved?.game === 'hangman' ? unsaved : this.#begin(setup, id);
  }

  /** Undefined when no word needs practice. */
  practice(): HangmanSession | undefined {
    const { words, practiceCategory: category } = this.#choices;
    const results = hangmanResults(this.#services.games.results());
    // Under a locale with no pack, built-in games were played in English.
    for (const lang of new Set([this.#choices.lang, wordSource(this.#choices).lang ?? this.#choices.lang])) {
      const pending = wordsToPractise(results, lang, words?.entries);
      const setup = this.#setups.practice(
        { ...this.#choices, lang },
        category ? inCategory(pending, category) : pending,
      );
      if (setup) return this.#begin(setup);
    }
    return undefined;
  }

  /** The game that "play again" deals. Undefined when practice has run out of words. */
  after(session: Session): Session | undefined {
    if (session.game === 'wheel') return this.wheel(session.seats, session.view.rules);
    return session.about.mode === 'practice' ? this.practice() : this.hangman();
  }

  challenge(challenge: Challenge): HangmanSession {
    const saved: SavedHangman = { game: 'hangman', id: newId(), setup: challengeSetup(challenge), moves: [] };
    // No list could deal this word again, so it is saved before the first move.
    this.#services.games.save(saved);
    return this.#openHangman(saved);
  }

  wheel(seats: readonly Seat[], rules: WheelRules): WheelSession {
    const setup = this.#setups.wheel(this.#choices, seats, rules);
    return this.#openWheel({ game: 'wheel', id: newId(), setup, moves: [] });
  }

  latestUnfinished(): Session | undefined {
    const saved = this.#services.games.latestUnfinished();
    return saved && this.open(saved);
  }

  open(saved: SavedGame): Session {
    return saved.game === 'wheel' ? this.#openWheel(saved) : this.#openHangman(saved);
  }

  statistics(): Statistics {
    return statistics(this.#services.games.results(), today());
  }

  dailyStreak(day: string): number {
    return dailyStreaks(hangmanResults(this.#services.games.results()), day).streak;
  }

  #begin(setup: SavedHangman['setup'], id: string = newId()): HangmanSession {
    return this.#openHangman({ game: 'hangman', id, setup, moves: [] });
  }

  #openHangman(saved: SavedHangman): HangmanSession {
    const { words } = this.#choices;
    const { mode, file, lang } = saved.setup;
    const isFromUsersList = words && words.file === file && mode !== 'daily' && mode !== 'challenge';
    const source = isFromUsersList ? words : packSource(lang, 'standard');
    // The English pack that stands in for a missing one says nothing of this game's language.
    const list = (source.lang ?? lang) === lang ? source.entries : [];
    return this.#track(new HangmanSession(saved, this.#services, list));
  }

  #openWheel(saved: SavedWheel): WheelSession {
    return this.#track(new WheelSession(saved, this.#services));
  }

  #track<Kind extends Session>(session: Kind): Kind {
    if (!session.isOver) this.#sessions.set(session.id, session);
    return session;
  }
}

function newId(): string {
  return [Date.now(), process.pid, Math.floor(Math.random() * 2 ** 32)].map((part) => part.toString(36)).join('-');
}
