import { expect, test } from 'vitest';
import { boardText, boardTiles } from '../../src/core/letters/tiles.ts';
import { readSolving } from '../../src/games/hangman/rules/typed-guess.ts';

test.each([
  // board, called, typed, shown, sent
  ['_a_ _a_', 'a', 'ft', 'fat _a_', 'ft'],
  ['_a_ _a_', 'a', 'ftct', 'fat cat', 'fat cat'],
  ['_a_ _a_', 'a', 'fat c', 'fat ca_', 'fat c'],
  ['_a_ _a_', 'a', 'fat cat', 'fat cat', 'fat cat'],
  // As many letters as there are blanks, but one of them is on the board: a whole phrase with a slip in it.
  ['_a_ ___', 'a', 'fat pi', 'fat pi_', 'fat pi'],
  // A toss-up turns one E and leaves the other.
  ['_e_', '', 'be', 'bee', 'bee'],
  ["__'s 4 __", 's', 'itme', "it's 4 me", "it's 4 me"],
  ['_ã_', 'a', 'pao', 'pão', 'pao'],
  ['___', '', 'cat', 'cat', 'cat'],
])('on %s with "%s" called, %s shows %s and sends %s', (board, called, typed, shown, sent) => {
  const solving = readSolving(typed, { tiles: boardTiles(board), called: [...called], lang: 'pt' });
  expect([boardText(solving.tiles), solving.text]).toEqual([shown, sent]);
});
