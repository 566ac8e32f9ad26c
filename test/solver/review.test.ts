import { expect, test } from 'vitest';
import { PACK_LANGUAGES } from '../../src/core/packs.ts';
import { reviewOf } from '../../src/games/hangman/help.ts';
import { view } from '../../src/games/hangman/rules/board.ts';
import { afterGuess, hangman } from '../../src/games/hangman/rules/game.ts';
import { createLexicon } from '../../src/solver/lexicon.ts';
import { review } from '../../src/solver/review.ts';
import { verdictOn } from '../../src/solver/verdict.ts';
import { loadCatalogue } from '../../src/text/catalogue.ts';
import { reviewReport } from '../../src/text/reports/review.ts';
import { guessAll, playerWith, viewOf } from '../player.ts';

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

test('the verdict scores the choices and the luck apart', () => {
  const verdict = verdictOn(reviewed('cut', ['c', 'a', 'cut']), { isEvil: false });
  // The merits are 1, 1/4 over 3/4, and 1. No hit had a chance of 0.15, and one hit 0.65.
  expect(verdict).toMatchObject({ skill: 78, best: { turn: { text: 'cut' } }, worst: { turn: { text: 'a' } } });
  expect(Math.abs(verdict.luck - 47.5)).toBe(0.5);
  expect(verdict.narrowing).toMatchObject({ turn: { text: 'c' }, wordsLeft: ['cat', 'cot', 'cut', 'cub'] });
});

test('long shots that hit are luck and not skill', () => {
  const { skill, luck } = verdictOn(reviewed('dog', ['d']), { isEvil: false });
  expect([skill, luck]).toEqual([25, 90]);
});

test('the category makes its own words likelier', async () => {
  const meritOfW = async (words) => {
    const player = playerWith({ words });
    const match = guessAll(player.games.start('hangman'), 'r', 'i', 't', 'w', 's');
    return (await reviewOf(player, viewOf(match), match.about))[3].merit;
  };
  expect(await meritOfW('wrist\tJoint\tBody')).toBeGreaterThan(0.9);
  expect(await meritOfW('wrist')).toBeLessThan(0.6);
});

test('a blocked word is never among the words that were left', async () => {
  const player = playerWith({ words: 'ship\nshit', index: 0n });
  const match = guessAll(player.games.start('hangman'), 's', 'h', 'i', 'p');
  const named = (await reviewOf(player, viewOf(match), match.about)).flatMap(({ wordsLeft }) => wordsLeft);
  expect([named.includes('ship'), named.includes('shit')]).toEqual([true, false]);
});

test.each(PACK_LANGUAGES)('in %s the spoken review is sentences, the verdict first', async (lang) => {
  const text = await loadCatalogue(lang);
  const rows = reviewed('cut', ['c', 'a', 'cut']);
  const lines = reviewReport(rows, { isEvil: false }, text, { width: 79, manner: 'spoken' });
  expect(lines[0]).toMatch(new RegExp(`^${text.review.skill}: 78.*${text.review.luck}: 4`));
  expect(lines.filter((line) => /[■·✓✗]| {2}|[^.]$/.test(line))).toEqual([]);
  expect(lines).toHaveLength(7);
});
