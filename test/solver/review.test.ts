import { expect, test } from 'vitest';
import { afterGuess, hangman } from '../../src/engine/hangman/game.ts';
import { view } from '../../src/engine/hangman/view.ts';
import { createLexicon } from '../../src/solver/lexicon.ts';
import { review } from '../../src/solver/review.ts';

const lexicon = createLexicon({ answers: ['cat', 'cot', 'cut', 'cub', 'dog'], options: {} });

function reviewed(answer: string, guesses: readonly string[]) {
  let state = hangman.start({ entries: [{ answer, clue: '', category: '' }], keyboard: [], limit: 5 });
  const views = [view(state)];
  for (const text of guesses) {
    state = afterGuess(state, { type: text.length === 1 ? 'letter' : 'word', text });
    views.push(view(state));
  }
  return review(lexicon, views);
}

test('judges each guess by the board before it', () => {
  const rows = reviewed('cut', ['c', 'z', 'z', 'cub', 't', 'a', 'cut']);
  expect(rows.map(({ turn, candidates, chance }) => [turn.text, turn.outcome, candidates, chance])).toEqual([
    ['c', 'hit', 5, 0.8],
    ['z', 'miss', 4, 0],
    ['z', 'repeat', 4, 0],
    ['cub', 'miss', 4, 0.25],
    ['t', 'hit', 3, 1],
    ['a', 'miss', 3, 1 / 3],
    ['cut', 'hit', 2, 0.5],
  ]);
  expect(rows[1]).toMatchObject({ best: 't', bestChance: 0.75 });
});

test('gives a guess at a phrase the product of its words', () => {
  expect(reviewed('cat dog', ['cat dog'])[0]?.chance).toBeCloseTo(1 / 25);
});

test('has no rows before the first guess', () => {
  expect(reviewed('cat', [])).toEqual([]);
});
