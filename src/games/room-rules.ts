import type { GameTypes } from '../core/game.ts';
import type { WordSupply } from '../player/word-supply.ts';
import type { Catalogue } from '../text/catalogue.ts';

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
