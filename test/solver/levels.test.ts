import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEVELS } from '../../src/core/game.ts';
import { installedPacks } from '../../src/node/installed-packs.ts';
import { levelTest } from '../../src/solver/levels.ts';

function split(answers: readonly string[], lang = 'en'): string[][] {
  return LEVELS.map((level) => answers.filter(levelTest(answers, level, { lang })));
}

test.each([
  ['by misses, not by length', 'en', ['sea', 'chocolate', 'jazz']],
  ['even when the list is mostly odd', 'en', ['rise', 'fuzz', 'quiz']],
  ["by the language's letters", 'fi', ['aita', 'koulu', 'pöydät']],
  ['in another script', 'ru', ['она', 'книга', 'щука']],
])('ranks %s', (_, lang, answers) => {
  expect(split(answers.toReversed(), lang)).toEqual(answers.map((answer) => [answer]));
});

test('splits a short list of any alphabet into exact thirds', () => {
  const word = fc.string({ unit: fc.constantFrom(...'abzäжя語한 '), minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(fc.uniqueArray(word, { minLength: 3, maxLength: 60 }), (answers) => {
      const thirds = split(answers);
      expect(thirds.flat().sort()).toEqual(answers.toSorted());
      for (const third of thirds) expect(Math.abs(third.length - answers.length / 3)).toBeLessThan(1);
    }),
  );
});

test('splits a long list into near thirds', () => {
  const answers = installedPacks.dictionary('en')?.everyday() ?? [];
  for (const third of split(answers)) expect(Math.abs(third.length / answers.length - 1 / 3)).toBeLessThan(0.07);
});

test('is not fooled by a list that repeats a pattern', () => {
  const answers = Array.from({ length: 9000 }, (_, i) => `${['sea', 'chocolate', 'jazz'][i % 3]} ${i}`);
  for (const third of split(answers)) expect(Math.abs(third.length / answers.length - 1 / 3)).toBeLessThan(0.07);
});

test('leaves no level empty when a list is too short to split', () => {
  expect(split(['cat', 'cat', 'dog']).map((third) => third.length)).toEqual([3, 3, 3]);
});
