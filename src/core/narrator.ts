import type { Player } from '../player/player.ts';
import type { Catalogue } from '../text/catalogue.ts';
import type { Manner } from '../text/layout.ts';
import { spokenBoard } from '../text/speech.ts';
import type { CommonRefusal, GameTypes } from './game.ts';
import { type LetterOptions, lettersFor } from './letters/letters.ts';
import { boardText, type Tile } from './letters/tiles.ts';

/** What is false or empty is not said. */
export type Lines = readonly (string | false | undefined)[];

/** Who a game is told to. */
export interface Listener {
  readonly player: Player;
  readonly text: Catalogue;
  readonly manner: Manner;
  /** Whether a person is typing, rather than a pipe. */
  readonly isLive: boolean;
  readonly isInRoom: boolean;
  /** Gives the command in a sentence the flag that makes it this person's. */
  ownCommand(sentence: string): string;
}

/** What a typed line comes to: something to say, or a move. On a terminal, a warning holds the move back once. */
export type Reply<Move> = Lines | { readonly move: Move; readonly warning?: string | undefined };

/** What a person is asked after a game. */
export interface Afterwards {
  readonly question: string;
  /** Whether Enter opens the menu, as there is nothing to play again. */
  readonly opensMenu?: boolean;
  /** What `r` says. */
  review?(): Promise<Lines>;
}

/** One match in sentences, for line mode and so for screen readers. */
export interface Narrator<Types extends GameTypes> {
  /** Said before the opening, if this is the first game of a run. */
  readonly welcome?: string | false;
  opening(): Lines;
  /** What the latest action did to the view that was before it. */
  change(before: Types['view']): Lines;
  /** Said each time that a move is asked for. */
  prompt?(): Lines;
  /** A move that line mode makes without asking. */
  automaticMove?(): Types['move'] | undefined;
  read(line: string): Reply<Types['move']>;
  refusal(refusal: Types['refusal'] | CommonRefusal): string | undefined;
  readonly commands: Readonly<Record<'help' | 'board' | 'letters' | 'scores' | 'clue', () => Reply<Types['move']>>>;
  /** Changes when a question no longer stands, as when a room's clock ends a turn. */
  turn?(): unknown;
  /** Changes when a move has cost something. The rest of a paste is then dropped. */
  setbacks(): unknown;
  ending(): Lines;
  /** Nothing means that nobody is there to ask. Without it, Enter plays again. */
  afterwards?(): Afterwards | undefined;
}

/** A board as text, or as a screen reader should say it. */
export function sayBoard(tiles: readonly Tile[], rules: LetterOptions, { manner, text }: Listener): string {
  return manner === 'spoken' ? spokenBoard(tiles, lettersFor(rules).upper, text) : boardText(tiles);
}
