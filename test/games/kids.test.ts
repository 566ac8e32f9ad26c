import { expect, test } from 'vitest';
import { installedPacks } from '../../src/node/installed-packs.ts';
import { guessAll, playerWith, resumed, viewOf } from '../player.ts';
import { scratchFolder } from '../scratch.ts';

const SEVEN_WRONG_WORDS = ['qq', 'ww', 'xx', 'zz', 'jj', 'kk', 'vv'];
const answersOf = (lang) => installedPacks.list(lang, 'kids').entries.map(({ answer }) => answer);

test('nothing that the settings page remembers makes it harder', () => {
  const home = scratchFolder();
  playerWith({ home }).profile.choose({ pack: 'expert', level: 'hard', category: 'Animals', evil: true, limit: 0 });
  const match = playerWith({ home }).games.start('kids');
  expect(match.about).toEqual({ mode: 'kids', pack: 'kids' });
  expect(viewOf(match)).toMatchObject({ isEvil: false, limit: 6, clue: expect.stringMatching(/\w/) });
  expect(answersOf('en')).toContain(viewOf(guessAll(match, ...SEVEN_WRONG_WORDS)).answer);
});

test.each([
  ['en', 'abcdefghijklmnopqrstuvwxyz'],
  ['fi', 'abcdefghijklmnopqrstuvwxyzåäö'],
  ['es', 'abcdefghijklmnñopqrstuvwxyz'],
])('in %s the keys are in the order of the alphabet', (lang, alphabet) => {
  expect(viewOf(playerWith({ lang }).games.start('kids')).keyboard.flat().join('')).toBe(alphabet);
});

test('a repeat is no move, whoever sends it', async () => {
  const match = guessAll(playerWith({ words: 'otter' }).games.start('kids'), 't', 'z', 'other');
  for (const [type, text] of [
    ['letter', 'T'],
    ['letter', 'z'],
    ['word', 'other'],
  ]) {
    expect(await match.send({ type, text })).toBe('turns-nothing');
  }
  expect(viewOf(match)).toMatchObject({ mistakes: 2, turns: { length: 3 } });
});

test('it resumes as it was, and the next word is of its kind', () => {
  const home = scratchFolder();
  guessAll(playerWith({ home, limit: 9, category: 'Animals' }).games.start('kids'), 'e');
  const player = playerWith({ home });
  const match = resumed(player);
  expect(viewOf(match)).toMatchObject({ isGentle: true, usedClue: true, turns: { length: 1 } });
  guessAll(match, ...SEVEN_WRONG_WORDS);
  expect(viewOf(player.games.again(match))).toMatchObject({ isGentle: true, limit: 9, category: 'Animals' });
});
