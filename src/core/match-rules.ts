import type { WordResult } from '../games/hangman/word-result.ts';
import type { Adviser } from '../solver/adviser.ts';
import type { Entry } from './entry.ts';
import type { Game, GameTypes } from './game.ts';
import type { Level } from './level.ts';

/** What a hint draws on: the solver, and the entries of the list in play. */
export interface HintSources {
  readonly adviser: Adviser;
  entries(): readonly Entry[];
}

export interface BotTurn<Types extends GameTypes> {
  readonly view: Types['view'];
  readonly seat: number;
  readonly skill: Level;
  /** The same whenever the match has come the same way. */
  readonly seed: string;
}

export interface BotMove<Move> {
  readonly move: Move;
  /** When to make it, in the match's time. Without one, the bot takes the match's usual pause. */
  readonly at?: number | undefined;
}

/** What a match needs to run one game. */
export interface MatchRules<Types extends GameTypes> {
  readonly rules: Game<Types>;
  /** For a move that needs the solver's part, the whole move or a refusal. For any other, nothing. */
  complete?(
    move: Types['move'],
    state: Types['state'],
    sources: HintSources,
  ): Promise<Types['move'] | Types['refusal']> | undefined;
  /** A smaller setup that replays a finished game just as well. */
  archived?(state: Types['state']): Types['setup'];
  /** For a class report. */
  report?(state: Types['state']): RoundReport;
  readonly bots?: {
    /** Each seat's bot, if it has one. */
    levels(state: Types['state']): readonly (Level | undefined)[];
    seed(setup: Types['setup']): string;
    /** Nothing means that the bot waits for the game to move on. */
    think(turn: BotTurn<Types>, adviser: Adviser): Promise<BotMove<Types['move']> | undefined>;
  };
}

/** The results so far of the word in play. A round and a seat name one result for good. */
export interface RoundReport {
  /** The report's file, if the game names its own. */
  readonly file?: string | undefined;
  readonly round: number;
  readonly results: readonly (WordResult & { readonly seat: number })[];
}
