import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boardText } from '../../src/core/letters/tiles.ts';
import { view } from '../../src/games/hangman/rules/board.ts';
import { afterGuess, hangman } from '../../src/games/hangman/rules/game.ts';
import { readGuess } from '../../src/games/hangman/rules/typed-guess.ts';

const guessOf = (text) => ({ type: text.length === 1 ? 'letter' : 'word', text });
const after = (answers, guesses, setup = {}) =>
  view(
    guesses.map(guessOf).reduce(
      afterGuess,
      hangman.start({
        entries: [answers].flat().map((answer) => ({ answer, clue: '', category: '' })),
        keyboard: [],
        limit: 3,
        ...setup,
      }),
    ),
  );

test.each([
  ['a hit reveals all its places', 'banana', 'a', '_a_a_a', 0, 'playing'],
  ['a miss is a mistake', 'banana', 'x', '______', 1, 'playing'],
  ['a repeated hit is a mistake', 'banana', 'a A', '_a_a_a', 1, 'playing'],
  ['a repeated miss is a mistake', 'banana', 'x x', '______', 2, 'playing'],
  ['the last letter wins', 'banana', 'a n b', 'banana', 0, 'won'],
  ['the right word wins', 'banana', 'x BANANA', 'banana', 1, 'won'],
  ['a wrong word reveals nothing', 'banana', 'bandana', '______', 1, 'playing'],
  ['play goes on at the limit', 'banana', 'x y z', '______', 3, 'playing'],
  ['past the limit it is lost', 'banana', 'a x y z q', '_a_a_a', 4, 'lost'],
  ['a finished game stays as it is', 'banana', 'x y z q a', '______', 4, 'lost'],
  ['the board keeps its case', 'Vogel', 'v', 'V____', 0, 'playing'],
  ['marks are shown from the start', 'Low-Level 9', 'l', 'L__-L___l 9', 0, 'playing'],
  ['digits need no guessing', 'ISO9000', 'i s o', 'ISO9000', 0, 'won'],
  ['nor do apostrophes', 'комп’ютер', 'к о м п ю т е р', 'комп’ютер', 0, 'won'],
  ['sigma reveals the final sigma', 'σοφος', 'σ', 'σ___ς', 0, 'playing'],
  ['a decomposed accent is one tile', 'cafe\u0301', 'é', '___é', 0, 'playing'],
  ['sharp s is one tile', 'Straße', 'ß', '____ß_', 0, 'playing'],
  ['and so is its capital', 'STRAẞE', 'ß', '____ẞ_', 0, 'playing'],
])('%s', (_rule, answer, guesses, board, mistakes, status) => {
  const result = after(answer, guesses.split(' '));
  expect([boardText(result.tiles), result.mistakes, result.status]).toEqual([board, mistakes, status]);
});

test('in Turkish, i misses in ılık and I hits', () => {
  const { tiles, mistakes } = after('ılık', ['i', 'I'], { lang: 'tr' });
  expect([boardText(tiles), mistakes]).toEqual(['ı_ı_', 1]);
});

test('in Portuguese the board shows the true spelling', () => {
  expect(boardText(after('maçã', ['a', 'c'], { lang: 'pt' }).tiles)).toBe('_açã');
});

const word = (length) => fc.string({ unit: fc.constantFrom(...'abcdeA'), minLength: length, maxLength: length });
const guesses = fc.array(fc.oneof({ arbitrary: fc.constantFrom(...'abcdefgh'), weight: 4 }, word(4)), {
  maxLength: 12,
});

test('two answers that have shown the same give the same view', () => {
  fc.assert(
    fc.property(word(4), word(4), guesses, (one, other, played) => {
      const [a, b] = [one, other].map((answer) => after(answer, played, { limit: 99 }));
      if (a.status === 'playing' && boardText(a.tiles) === boardText(b.tiles)) expect(a).toEqual(b);
      expect(a.answer).toBe(a.status === 'playing' ? null : one);
    }),
    { numRuns: 2000 },
  );
});

test('every turn either turns tiles or is one mistake', () => {
  fc.assert(
    fc.property(word(4), guesses, fc.nat(6), (answer, played, limit) => {
      const { turns, mistakes, missing, status } = after(answer, played, { limit });
      expect(missing).toBe(4 - turns.reduce((sum, turn) => sum + turn.found, 0));
      expect(mistakes).toBe(turns.filter((turn) => turn.found === 0).length);
      expect(status === 'lost').toBe(mistakes === limit + 1);
    }),
    { numRuns: 1000 },
  );
});

describe('an evil host', () => {
  test.each([
    ['keeps the largest group', ['cat', 'bat', 'rat', 'dog'], ['a'], 3, '_a_', 0],
    ['prefers a miss between equal groups', ['cat', 'dog'], ['a'], 3, '___', 1],
    ['takes a miss that ends the game', ['cat', 'bat', 'rat', 'dog'], ['a'], 0, '___', 1],
    ['dodges a word while it has another', ['cat', 'bat'], ['cat'], 3, '___', 1],
    ['gives in when cornered', ['cat', 'bat'], ['cat', 'bat'], 3, 'bat', 1],
  ])('%s', (_rule, answers, played, limit, board, mistakes) => {
    const result = after(answers, played, { limit });
    expect([boardText(result.tiles), result.mistakes]).toEqual([board, mistakes]);
  });

  test('ends on a listed word that an honest host could have held all along', () => {
    fc.assert(
      fc.property(
        fc.array(word(4), { minLength: 1, maxLength: 60, size: 'max' }),
        guesses,
        fc.nat(5),
        (answers, played, limit) => {
          const toTheEnd = [...played, ...'zzzzzz'];
          const evil = after(answers, toTheEnd, { limit });
          expect(answers).toContain(evil.answer);
          expect(after(evil.answer, toTheEnd, { limit })).toEqual(evil);
        },
      ),
      { numRuns: 1000 },
    );
  });
});

test.each([
  ['  ', { slip: 'empty' }],
  ['5', { slip: 'no-letter' }],
  ['#!', { slip: 'no-letter' }],
  [' t; ', { guess: { type: 'letter', text: 't' } }],
  ['C', { guess: { type: 'letter', text: 'C' }, warning: { type: 'repeat' } }],
  ['ICE-DREAM', { guess: { type: 'word', text: 'ICE-DREAM' }, warning: { type: 'repeat' } }],
  ['ice', { guess: { type: 'word', text: 'ice' }, warning: { type: 'length', typed: 3, needed: 8 } }],
  ['icesteam', { guess: { type: 'word', text: 'icesteam' } }],
])('typing %j', (typed, reading) => {
  expect(readGuess(typed, after('ice cream', ['c', 'ice dream']))).toEqual(reading);
});
