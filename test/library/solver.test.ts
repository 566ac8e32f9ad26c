import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Solver } from '../../src/library/solver.ts';

const FRUIT = ['apple', 'ample', 'angle', 'ankle', 'aisle', 'addle', 'lemon', 'fig'];

/** Plays a word to its end, and returns the misses. */
function misses(solver: Solver, word: string, limit: number): number {
  let [pattern, missed] = ['_'.repeat(word.length), ''];
  while (pattern !== word && missed.length <= limit) {
    const letter = solver.suggest({ pattern, missed, mistakesLeft: limit - missed.length }).letter ?? '';
    expect(pattern + missed).not.toContain(letter);
    if (!word.includes(letter)) missed += letter;
    pattern = pattern.replace(/_/g, (hidden, place) => (word[place] === letter ? letter : hidden));
  }
  return missed.length;
}

describe('candidates', () => {
  test.each([
    ['an empty board', FRUIT, {}, '_____', '', 7],
    ['shown letters', FRUIT, {}, 'a__le', '', 6],
    ['missed letters', FRUIT, {}, 'a__le', 'pn', 2],
    ['any case, and commas between misses', FRUIT, {}, 'A__LE', 'P, N', 2],
    ['duplicates once', ['cat', 'Cat', 'CAT ', 'cot'], {}, 'c_t', '', 2],
    ['no shown letter under a hidden tile', ['eel', 'elk'], {}, 'e__', '', 1],
    ['no punctuation under a hidden tile', ["it's", 'itch'], {}, 'it__', '', 1],
    ['no word of a phrase for a one-word board', ['ice cream', 'cat'], {}, '___', '', 1],
    ['whole phrases', ['ice cream', 'ice float', 'hot dog', 'cat'], {}, '___ _____', '', 2],
    ['a phrase from single words', ['hot', 'cat', 'soup'], {}, '___ ____!', '', 3],
    ['either apostrophe', ['don’t go'], {}, "___'_ __", '', 1],
    ['distinct accents by default', ['maçã', 'maca'], {}, '_a_a', '', 1],
    ['folded accents in Portuguese', ['maçã', 'maca'], { lang: 'pt' }, '_a_a', '', 2],
    ['an accent on the board', ['maçã', 'maca'], { lang: 'pt' }, '_a_ã', '', 1],
    ['ä apart from a in Finnish', ['sää', 'saa'], { lang: 'fi' }, 's__', 'a', 1],
    ['the dotless i', ['ILIK', 'İLİK'], { lang: 'tr' }, '_l_k', 'i', 1],
    ['decomposed text', ['cafe\u0301'], {}, '___é', '', 1],
    ['graphemes of several code points', ['किताब', '𠮷野家'], {}, '___', '', 2],
  ])('%s', (_, words, options, pattern, missed, candidates) => {
    expect(new Solver(words, options).suggest({ pattern, missed }).candidates).toBe(candidates);
  });

  test('are the words that a regular expression finds', () => {
    const word = fc.stringMatching(/^[a-e]{4}$/);
    fc.assert(
      fc.property(fc.uniqueArray(word, { minLength: 1 }), fc.subarray([...'abcde']), (words, guessed) => {
        const [answer = ''] = words;
        const pattern = answer.replace(/./g, (letter) => (guessed.includes(letter) ? letter : '_'));
        const missed = guessed.filter((letter) => !answer.includes(letter)).join('');
        const fits = words.filter((other) => other.match(pattern.replaceAll('_', `[^${guessed.join('')}]`)));
        const { candidates, alternatives } = new Solver(words).suggest({ pattern, missed });
        expect(candidates).toBe(fits.length);
        for (const { letter, words: held, chance } of alternatives) {
          expect(held).toBe(fits.filter((fit) => fit.includes(letter)).length);
          expect(chance).toBeCloseTo(held / fits.length);
        }
      }),
    );
  });
});

describe('the letter', () => {
  test('leads the alternatives', () => {
    const { letter, alternatives } = new Solver(['cat', 'cot', 'cut', 'cub']).suggest({ pattern: 'c__' });
    expect(letter).toBe('t');
    expect(alternatives[0]).toEqual({ letter: 't', words: 3, chance: 0.75 });
  });

  test('plays for the win and not for the hit', () => {
    // After A, three words need three different guesses and one miss is fatal. O wins both of its words.
    const solver = new Solver(['ba', 'ca', 'da', 'ox', 'xo']);
    const { letter, alternatives } = solver.suggest({ pattern: '__', mistakesLeft: 0 });
    expect(letter).toBe('o');
    expect(alternatives[1]).toMatchObject({ letter: 'a', words: 3 });
  });

  test('follows the spelling of the list when no word fits', () => {
    const solver = new Solver(['walking', 'talking', 'singing', 'reading', 'queen', 'quite', 'quote']);
    expect(solver.suggest({ pattern: 'jumpin_' })).toMatchObject({ letter: 'g', candidates: 0 });
    expect(solver.suggest({ pattern: 'q_iz' }).letter).toBe('u');
  });

  test("follows the language's frequency order with no list", () => {
    expect(new Solver([]).suggest({ pattern: '____', missed: 'e' }).letter).toBe('s');
    expect(new Solver([], { lang: 'ru' }).suggest({ pattern: '____' }).letter).toBe('о');
  });

  test.each([
    ['nothing is hidden', 'apple', ''],
    ['nothing is hidden in an unlisted phrase', 'an apple', ''],
    ['every letter is tried', '__', 'abcdefghijklmnopqrstuvwxyz'],
  ])('is null when %s', (_, pattern, missed) => {
    expect(new Solver(FRUIT).suggest({ pattern, missed })).toMatchObject({ letter: null, alternatives: [] });
  });

  test('is always new, and finds any word in the end', () => {
    const word = fc.stringMatching(/^[a-z]{1,6}$/);
    fc.assert(
      fc.property(fc.array(word), word, (words, answer) => {
        expect(misses(new Solver(words), answer, 26)).toBeLessThan(26);
      }),
      { numRuns: 30 },
    );
  });

  test('does not depend on earlier questions', () => {
    const used = new Solver(FRUIT);
    for (const pattern of ['z__', '___ ___', '_____']) used.suggest({ pattern });
    for (const pattern of ['a__le', '_x__']) {
      expect(used.suggest({ pattern })).toEqual(new Solver(FRUIT).suggest({ pattern }));
    }
  });
});

describe('bad arguments', () => {
  test.each([
    [undefined, {}, TypeError],
    [null, {}, TypeError],
    ['apple', {}, TypeError],
    [[1], {}, TypeError],
    [FRUIT, null, TypeError],
    [FRUIT, { lang: 1 }, TypeError],
    [FRUIT, { lang: 'not a tag' }, RangeError],
    [FRUIT, { accents: 'none' }, RangeError],
  ])('new Solver(%j, %j)', (words, options, error) => {
    expect(() => new Solver(words as never, options as never)).toThrow(error);
  });

  test.each([
    [undefined, TypeError],
    ['a__le', TypeError],
    [{ pattern: ' ' }, RangeError],
    [{ pattern: '_', missed: 3 }, TypeError],
    [{ pattern: '_', mistakesLeft: '3' }, TypeError],
    [{ pattern: '_', mistakesLeft: -1 }, RangeError],
    [{ pattern: '_', mistakesLeft: 1.5 }, RangeError],
    [{ pattern: '_', mistakesLeft: Number.NaN }, RangeError],
  ])('suggest(%j)', (position, error) => {
    expect(() => new Solver(FRUIT).suggest(position as never)).toThrow(error);
  });
});
