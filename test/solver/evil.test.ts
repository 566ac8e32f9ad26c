import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lettersFor } from '../../src/core/letters/letters.ts';
import { reviewOf } from '../../src/games/hangman/help.ts';
import { describeHint } from '../../src/games/hangman/narration.ts';
import { knowledgeOf } from '../../src/solver/adviser.ts';
import { verdictOn } from '../../src/solver/verdict.ts';
import { loadCatalogue } from '../../src/text/catalogue.ts';
import { guessAll, inThreadAdviser, playerWith, viewOf } from '../player.ts';

const evilGame = (options) => playerWith({ evil: true, save: false, ...options }).games.start('hangman');
const RHYMES = 'bug\ndug\nhug\njug\nmug\nrug\nbag';

async function hintIn(match) {
  await match.send({ type: 'hint' });
  return viewOf(match).hint;
}

test('whatever the level and the category, a hint foretells the host', async () => {
  const options = fc.record({
    seed: fc.nat(99).map(String),
    lang: fc.constantFrom('en', 'fi', 'pt'),
    level: fc.constantFrom(undefined, 'hard'),
    category: fc.constantFrom(undefined, 'Animals'),
    limit: fc.constantFrom(2, 6),
  });
  const foretells = fc.asyncProperty(options, async (chosen) => {
    const match = guessAll(evilGame(chosen), 's');
    while (!match.snapshot().isOver) {
      const { letter, isDodged } = await hintIn(match);
      expect(viewOf(guessAll(match, letter)).turns.at(-1).outcome).toBe(isDodged ? 'miss' : 'hit');
    }
  });
  await fc.assert(foretells, { numRuns: 12, seed: 1 });
});

test('at the last life a letter that one word lacks is no hit', async () => {
  const match = evilGame({ words: RHYMES.replace('bag', 'bat'), limit: 0 });
  const hint = await hintIn(match);
  expect(hint.isDodged).toBe(true);
  expect(describeHint(hint, lettersFor({}), await loadCatalogue('en'))).toMatch(/expect a miss/);
});

test('without its list, the host is taken to dodge whatever it can', async () => {
  const view = viewOf(guessAll(evilGame({ words: 'quiz\nquip' }), 'q'));
  const [hint] = await inThreadAdviser.rankLetters(knowledgeOf(view, []), view);
  expect(hint).toEqual({ letter: 'u', isDodged: false, candidates: 0, holding: 0 });
  const next = viewOf(guessAll(evilGame({ words: 'quiz\nquip' }), 'q', 'u'));
  expect((await inThreadAdviser.rankLetters(knowledgeOf(next, []), next))[0]).toMatchObject({
    letter: 'i',
    isDodged: true,
  });
});

test('the review has no luck in it, and finds the wasted guess', async () => {
  const player = playerWith({ evil: true, words: RHYMES, limit: 1 });
  const match = guessAll(player.games.start('hangman'), 'g', 'z', 'u');
  const rows = await reviewOf(player, viewOf(match), match.about);
  // U is in six of the seven, but the host needs only one to end the game.
  expect(rows.map(({ candidates, chance }) => [candidates, chance])).toEqual([
    [7, 1],
    [7, 0],
    [7, 0],
  ]);
  expect(verdictOn(rows, viewOf(match))).toMatchObject({ luck: undefined, worst: { turn: { text: 'z' } } });
});
