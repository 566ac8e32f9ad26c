import type { GameName, Games } from '../games/index.ts';
import type { SettingName, Settings } from '../player/settings.ts';
import type { Result } from '../player/store/results.ts';
import type { WordSupply } from '../player/word-supply.ts';
import type { ReportRow } from '../reports/rows.ts';
import type { MatchClient } from './client.ts';
import type { About, SavedMatch } from './saved-match.ts';

/** A new match, as a mode deals it. */
export interface Deal<Name extends GameName> extends Pick<SavedMatch<Name>, 'setup' | 'file'> {
  readonly about?: Omit<About, 'mode'>;
  /** For a game that there is only one of, such as a day's. If it was begun or finished before, that one opens. */
  readonly id?: string;
  /** For a game that no list could deal again, and so is saved before its first move. */
  readonly isSavedAtOnce?: boolean;
}

/** A flag of the main command that starts a mode. */
export interface ModeFlag<Request> {
  readonly usage: string;
  readonly help: string;
  /** Reads the flag's argument, or throws a RangeError that says what to give. */
  parse?(text: string): Request;
  /** The other flags, without their dashes, that make no sense beside it. */
  readonly conflicts: readonly string[];
  /** Settings that hold for the run, as if their flags were given too. */
  readonly implies?: Partial<Settings>;
}

/** How things stand in a mode, for the home screen. */
export type ModeStatus =
  | { readonly type: 'won'; readonly won: number; readonly played: number }
  | { readonly type: 'played' | 'waiting' | 'best'; readonly count: number }
  | { readonly type: 'today'; readonly state: 'new' | 'won' | 'lost'; readonly streak: number };

/** A way to play. `Request` is what a player says beyond the settings, such as a date or a friend's code. */
export interface Mode<Name extends GameName = GameName, Request = undefined> {
  readonly game: Name;
  readonly flag?: ModeFlag<Request>;
  /** Whether the home screen lists it. Its catalogue entry gives the row's words. */
  readonly isOnHomeScreen: boolean;
  /** The settings that are saved with a match, so that it resumes as it was and is followed by its like. */
  readonly keeps: readonly SettingName[];
  /** Nothing means that there is nothing to play. */
  deal(supply: WordSupply, request: Request): Deal<Name> | undefined;
  /** What statistics keep of a finished match. */
  result(view: Games[Name]['view'], about: About): Result;
  /** The file that a match is reported to, if there is one, and all its rows so far. */
  report?(view: Games[Name]['view']): { readonly file: string; readonly rows: readonly ReportRow[] } | undefined;
  /** `results` are all of the profile's, oldest first. */
  status?(supply: WordSupply, results: readonly Result[]): ModeStatus;
  /** The request for another game of this mode. Without it, "play again" deals ordinary hangman. */
  again?(match: MatchClient<Name>): Request;
}
