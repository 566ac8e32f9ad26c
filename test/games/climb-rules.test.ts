import fc from 'fast-check';
import { expect, test } from 'vitest';
import { climb, LIVES, POINT_STEP } from '../../src/games/climb/rules.ts';

const ladder = (count) => Array(count).fill({ entry: { answer: 'abcd', clue: 'a clue', category: '' }, difficulty: 2 });

/** One character is a letter, and more a word. `>` is the next word, `?` the clue and `!` a hint. */
function moveOf(typed) {
  const hint = { letter: 'a', candidates: 1, holding: 1 };
  const named = { '>': { type: 'next' }, '?': { type: 'clue' }, '!': { type: 'hint', hint } };
  return named[typed] ?? { type: typed.length === 1 ? 'letter' : 'word', text: typed };
}

function viewAfter(moves, height = 9) {
  let state = climb.start({ lang: 'en', keyboard: [], ladder: ladder(height) });
  for (const typed of moves.split(' '))
    state = climb.play(state, { seat: 0, at: 0, move: moveOf(typed) }).state ?? state;
  return climb.view(state, 0);
}

test.each([
  ['a word spelled out pays its worth', 'a b c d >', 100, 12, 2],
  ['a call pays for the share that is hidden', 'a abcd >', 175, 12, 2],
  ['a call with one tile hidden is no gamble', 'a b c abcd >', 100, 12, 2],
  ['a wrong call costs a life', 'abce', 0, 11, 1],
  ['two mistakes are not clean, and one life comes back', 'x y a b c d >', 100, 11, 1],
  ['a clean word wins four lives back', 'u v w x y z a b c d > x a b c d >', 200, 10, 2],
  ['the clue costs a quarter, and the word stays clean', '? a b c d >', 75, 12, 2],
  ['a hint costs half, once, and ends the streak', 'a b c d > ! ! a b c d >', 200, 12, 1],
  ['the score never goes below zero', '? ! a ! b ! c d >', 0, 12, 1],
  ['the multiplier stops at five', 'a b c d > '.repeat(6).trim(), 2000, 12, 5],
])('%s', (_, moves, score, lives, multiplier) => {
  const { tally, word, stakes } = viewAfter(moves);
  expect([tally.score, word.lives, stakes.multiplier]).toEqual([score, lives, multiplier]);
});

test('help is paid for on the word that is lost', () => {
  expect(viewAfter(`a b c d > ? ${'z '.repeat(LIVES)}>`)).toMatchObject({
    isOver: true,
    tally: { score: 50, solved: 1 },
  });
});

test('a word cannot be skipped, and no answer is in the view early', () => {
  const view = viewAfter('a >');
  expect(view.number).toBe(1);
  expect(JSON.stringify(view)).not.toContain('abcd');
});

test('every climb ends, with its lives and score in bounds', () => {
  const moves = fc.array(fc.constantFrom(...'abcdxy>?!', 'abcd', 'abce'), { minLength: 1, maxLength: 60 });
  fc.assert(
    fc.property(moves, (typed) => {
      const { isOver, tally, outcomes } = viewAfter(`${typed.join(' ')} ${'abcd > '.repeat(4).trim()}`, 3);
      expect([isOver, tally.score >= 0, tally.score % POINT_STEP]).toEqual([true, true, 0]);
      expect(outcomes.filter(({ lives }) => lives < 0 || lives > LIVES)).toEqual([]);
    }),
    { seed: 1, numRuns: 60 },
  );
});
