import { lettersFor } from '../../core/letters/letters.ts';
import { boardText } from '../../core/letters/tiles.ts';
import { openingTiles, tilesAfter } from '../../games/hangman/rules/board.ts';
import { type HangmanView, MAX_EVIL_WORDS } from '../../games/hangman/rules/types.ts';

/** An evil host as a player can know it: from the list, the board and the rule that it dodges by. */
export interface EvilHost {
  /** The words that it can still hide behind. */
  readonly words: readonly string[];
  /** Whether it holds every one of them. If not, it may dodge any letter that one of them lacks. */
  readonly isKnown: boolean;
}

/** The host of one game at any of its boards. `answers` are the list's, at the game's level and category. */
export function hostOf(answers: readonly string[], game: HangmanView): (view: HangmanView) => EvilHost {
  const letters = lettersFor(game);
  const opening = boardText(game.tiles.map((tile) => (tile === null || letters.isLetter(tile) ? null : tile)));
  const alike = answers
    .map((answer) => answer.normalize('NFC'))
    .filter((answer) => boardText(openingTiles(answer, letters)) === opening);
  const dealt = [...new Map(alike.map((answer) => [answer.toLowerCase(), answer])).values()];
  // A game saved by the first version was dealt from an earlier list.
  const isKnown = dealt.length <= MAX_EVIL_WORDS && game.edition === undefined;

  const fits = (answer: string, { turns, tiles }: HangmanView): boolean => {
    let shown: HangmanView['tiles'] = openingTiles(answer, letters);
    for (const turn of turns) shown = tilesAfter(shown, answer, turn, letters);
    return boardText(shown) === boardText(tiles);
  };
  return (view) => ({ words: dealt.filter((answer) => fits(answer, view)), isKnown });
}
