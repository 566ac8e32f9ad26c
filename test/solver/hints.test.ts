import { expect, test } from 'vitest';
import { lettersFor } from '../../src/core/letters/letters.ts';
import { describeHint } from '../../src/games/hangman/narration.ts';
import { hangman } from '../../src/games/hangman/rules/game.ts';
import { readGuess } from '../../src/games/hangman/rules/typed-guess.ts';
import { knowledgeOf } from '../../src/solver/adviser.ts';
import { loadCatalogue } from '../../src/text/catalogue.ts';
import { guessAll, inThreadAdviser, playerWith, viewOf } from '../player.ts';

const wordOf = (match) => viewOf(match).word ?? viewOf(match);

async function hintIn(match) {
  await match.send({ type: 'hint' });
  return wordOf(match).hint;
}

/** Types each hint as it is shown, until the word ends. */
async function followHints(match) {
  while (wordOf(match).status === 'playing') {
    const { letter } = await hintIn(match);
    await match.send(readGuess(lettersFor(wordOf(match)).upper(letter), wordOf(match)).guess);
  }
  return wordOf(match);
}

test.each([
  ['en', 'jazz'],
  ['en', "Xyzzy's qoph-2"],
  ['en', 'кошка'],
  ['pt', 'maçã'],
  ['de', 'Fußgänger'],
  ['tr', 'Iğdır ili'],
  ['nl', 'ijsvrij'],
  ['el', 'σεισμός'],
  ['he', 'שלום'],
  ['ar', 'سؤال'],
  ['hi', 'क्षत्रिय'],
  ['th', 'น้ำแข็ง'],
  ['vi', 'người'],
  ['ko', '닭고기'],
  ['ja', '図書館'],
])('hints alone win with no mistake (%s, %s)', async (lang, words) => {
  const ending = await followHints(playerWith({ lang, words }).games.start('hangman'));
  expect(ending).toMatchObject({ status: 'won', mistakes: 0, hintsUsed: ending.turns.length });
});

test.each(['climb', 'quiz', 'kids'])('and so they do in the %s mode', async (mode) => {
  const player = playerWith({ words: 'jazz\nfjord\nlynx', seed: '1' });
  const match = player.games.start(mode, mode === 'quiz' ? { list: player.supply.own.words } : undefined);
  expect(await followHints(match)).toMatchObject({ status: 'won', mistakes: 0 });
});

test('the letter with most tiles comes first, then the unlikeliest, and a reminder is free', async () => {
  const match = playerWith({ words: 'exert' }).games.start('hangman');
  const given = [await hintIn(match), await hintIn(match), await hintIn(guessAll(match, 'q', 'e', 'r'))];
  expect(given).toEqual([{ letter: 'e' }, { letter: 'x' }, { letter: 't' }]);
  const reminder = await hintIn(match);
  expect(viewOf(match).hintsUsed).toBe(3);
  expect(describeHint(reminder, lettersFor(), await loadCatalogue('en'))).toMatch(/^Try [XT]\. You've had all/);
});

test('against an evil host, asking again gives other advice', async () => {
  const match = playerWith({ evil: true, words: 'bug\ndug\nhug\nbag' }).games.start('hangman');
  const [first, second] = [await hintIn(match), await hintIn(match)];
  expect(first).toMatchObject({ isDodged: false });
  expect([second.letter === first.letter, viewOf(match).hintsUsed]).toEqual([false, 2]);
});

test('the solver ranks the letters of the category higher', async () => {
  const board = viewOf(guessAll(playerWith({ words: 'wrist\tJoint\tBody' }).games.start('hangman'), 'r', 'i', 't'));
  const placeOfW = async (category) => {
    const ranked = await inThreadAdviser.rankLetters(knowledgeOf(board, [{ answer: 'wrist', category }]), board);
    return ranked.findIndex(({ letter }) => letter === 'w');
  };
  expect([(await placeOfW('Body')) < 2, (await placeOfW('Other')) < 2]).toEqual([true, false]);
});

test('a log that repeats a hint counts it again only after a guess', () => {
  const hint = { type: 'hint', hint: { letter: 'e', candidates: 9, holding: 5 } };
  let state = hangman.start({ entries: [{ answer: 'lynx', clue: '', category: '' }], keyboard: [], limit: 6 });
  const counts = [hint, hint, { type: 'letter', text: 'a' }, hint].map((move) => {
    state = hangman.play(state, { seat: 0, at: 0, move }).state;
    return state.hintsUsed;
  });
  expect(counts).toEqual([1, 1, 1, 2]);
});
