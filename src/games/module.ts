import type { GenericSchema } from 'valibot';
import type { MatchClient } from '../core/client.ts';
import type { Coded } from '../core/code-text.ts';
import type { GameTypes } from '../core/game.ts';
import type { Tile } from '../core/letters/tiles.ts';
import type { Match, MatchRules } from '../core/match.ts';
import type { Listener, Narrator } from '../core/narrator.ts';
import type { Platform } from '../core/platform.ts';
import type { Presentation, Presenter } from '../core/presenter.ts';
import type { About } from '../core/schemas.ts';
import type { MenuContext, Row, Step } from '../player/menus/page.ts';
import type { Profile } from '../player/profile.ts';
import type { SettingName, Settings } from '../player/settings.ts';
import type { OwnLists, WordSupply } from '../player/word-supply.ts';
import type { Catalogue } from '../text/catalogue.ts';
import type { TextLayout } from '../text/layout.ts';
import type { GameName, Result } from './index.ts';

/** The types of what the rest of the program asks of a game, and keeps of it. */
export interface ModuleTypes {
  /** For each mode, what a player says beyond the settings, such as a date or a friend's code. */
  readonly requests: object;
  readonly result: { readonly game: string };
  /** Its fields in `stats --json`, which may be added to but never changed. */
  readonly figures: object;
  /** For a game with `room`, the request of its mode of the same name, which a room deals. */
  readonly roomRequest?: unknown;
}

/** All of a game but its drawing and its sentences. */
export interface GameModule<Types extends GameTypes, Own extends ModuleTypes> extends MatchRules<Types> {
  readonly stored: { readonly [Part in 'setup' | 'move' | 'result']: GenericSchema<unknown, (Types & Own)[Part]> };
  /** How it is played on a screen, and how it is told in lines. */
  readonly presenter: Presenter<Types, unknown, Presentation, unknown, Catalogue>;
  narrator(match: MatchClient<GameName>, listener: Listener): Narrator<Types>;
  readonly modes: { readonly [Name in keyof Own['requests']]: Mode<Types, Own['requests'][Name]> };
  /** The list that it is dealt from. */
  readonly list: keyof OwnLists;
  /** The board that stands for a match on the home screen. */
  tiles(view: Types['view']): readonly Tile[];
  /** What statistics keep of a finished match, so that they need not replay thousands. */
  result(view: Types['view'], about: About): Own['result'];
  readonly statistics: GameStatistics<Own['figures']>;
  readonly room?: RoomRules<Types, Own['roomRequest']>;
  /** Called after each move that this person makes in any game, but not on replay. */
  onAnyMove?(match: Match<GameName>, supply: WordSupply): void;
}

/** A large number on the statistics screen. The lowest ranks are shown. */
export interface KeyFigure {
  readonly value: string;
  readonly label: string;
  readonly rank: number;
}

export interface GameStatistics<Figures> {
  /** `results` are those of every game, oldest first. With `profile`, the figures take in what else it keeps. */
  figures(results: readonly Result[], today: string, profile?: Profile): Figures;
  played(figures: Figures): number;
  /** `total` is the number of games played of every kind. */
  keyFigures?(figures: Figures, text: Catalogue, total: number): KeyFigure[];
  /** Short sections for the side of the statistics screen. */
  highlights?(figures: Figures, text: Catalogue, width: number): { title: string; lines: string[] }[];
  /** Sections of lines, for one who has played. */
  details(figures: Figures, text: Catalogue, layout: TextLayout): string[][];
  /** What is said of this run's games on leaving, if there were any. */
  farewell?(figures: Figures, text: Catalogue): string;
}

/** A new match, as a mode deals it. */
export interface Deal<Setup> {
  readonly setup: Setup;
  /** The user's list that it is dealt from. */
  readonly file?: string | undefined;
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

/** A way to deal a game. Its words are in the catalogues' `modes`. */
export interface Mode<Types extends GameTypes, Request = undefined> {
  readonly flag?: ModeFlag<Request>;
  /** Its place on the home screen, the lowest first. Without one it is not there. */
  readonly homePlace?: number;
  /** Whether it stands under "With friends". */
  readonly isForFriends?: boolean;
  /** A mode is offered on each list's page, unless it has words of its own or needs a room. */
  readonly ignoresLists?: boolean;
  readonly isForRoomsOnly?: boolean;
  /** What choosing it in a menu does, if it cannot simply be dealt. */
  setUp?(context: MenuContext): Step;
  /** Its rows in a room's set-up. They change the settings of the context's player, which are the room's own. */
  roomRows?(context: MenuContext): Row[];
  /** The settings that are saved with a match, so that it resumes as it was and the next game is like it. */
  readonly keeps: readonly SettingName[];
  /** Nothing means that there is nothing to play. */
  deal(supply: WordSupply, request: Request): Deal<Types['setup']> | undefined;
  /** How things stand, in a few words for the home screen. It reads a summary, never all the results. */
  status?(supply: WordSupply, text: Catalogue): string | undefined;
  /** The request for another game of this mode. Without it, "play again" deals ordinary hangman. */
  again?(view: Types['view'], about: About): Request;
  /** The request in a friend's code, if the code is for this mode. */
  fromCode?(coded: Coded, platform: Platform): (Request & { readonly lang: string }) | undefined;
}

export function resultsOf<Name extends Result['game']>(
  game: Name,
  results: readonly Result[],
): Extract<Result, { game: Name }>[] {
  return results.filter((result): result is Extract<Result, { game: Name }> => result.game === game);
}

export interface Tally {
  readonly played: number;
  readonly won: number;
}

export function tally(games: readonly { readonly won: boolean }[]): Tally {
  return { played: games.length, won: games.filter((game) => game.won).length };
}

/** The largest group first. */
export function groups<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  const grouped = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = grouped.get(key) ?? [];
    group.push(item);
    grouped.set(key, group);
  }
  return [...grouped].sort(([, a], [, b]) => b.length - a.length);
}

export function largest(numbers: readonly number[]): number {
  return numbers.reduce((most, number) => Math.max(most, number), 0);
}

/** Why a room stops waiting for a seat. */
export type Delay = 'away' | 'idle';

export interface RoomContext {
  readonly supply: WordSupply;
  readonly text: Catalogue;
}

/** Who holds a seat. */
export interface SeatHolders {
  readonly seat: number;
  /** None if they have all been removed. */
  readonly names: readonly string[];
  readonly isTeam: boolean;
  /** Whether they were in the room when the game began, and only out of reach. */
  readonly isExpected: boolean;
}

/** How a game is played in a room. Every view here is a spectator's. */
export interface RoomRules<Types extends GameTypes, Request> {
  /** The flags of `host` that only this game takes. */
  readonly flags: readonly string[];
  /** What only the room may do in a player's name. */
  readonly hostMoves: readonly Types['move']['type'][];
  /** Whether a seat sees a board of its own while it may not move. */
  readonly hasOwnBoards: boolean;
  /** What the lobby says of the game to come, in parts. */
  describe(context: RoomContext): (string | false | undefined)[];
  /** The request to deal, and for each seat the places in `names` of those who play it. */
  seat(names: readonly string[], context: RoomContext): { request: Request; teams: number[][] };
  /** The seat, old or new, of one who comes after the start. Nothing means that they watch. */
  seatLater(teamSizes: readonly number[], isExpected: boolean): number | undefined;
  /** The move that brings a seat into line with its holders, unless it is so already. */
  reseat(view: Types['view'], holders: SeatHolders, context: RoomContext): Types['move'] | undefined;
  /** The first active seat's move when the host skips ahead. Without one, the clock moves early. */
  skip?(view: Types['view']): Types['move'];
  /** The move of a seat that keeps the others waiting. Without one, a bot plays its turn. */
  giveUp?(reason: Delay): Types['move'];
  /** While the turn is nobody's yet, the move with which anybody may claim it, in a team too. */
  claim?(view: Types['view']): Types['move']['type'] | undefined;
  /** It changes with each new board, which ends a bot's turn for somebody. */
  boardOf?(view: Types['view']): string;
  /** An event with whatever a guest typed in it passed through `moderate`. */
  moderated?(event: Types['event'], moderate: (typed: string) => string): Types['event'];
}
