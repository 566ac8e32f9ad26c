import { describe, expect, test } from 'vitest';
import { Hangman, WheelGame } from '../../src/index.ts';

const otter = (options = {}) => new Hangman({ answer: 'Otter', clue: 'Swims', category: 'Animals', ...options });

test('tells what each guess did, and can be read after the end', () => {
  const game = otter({ mistakes: 2 });
  expect([' T! ', 'z', 'utter'].map((text) => game.guess(text).outcome)).toEqual(['hit', 'miss', 'miss']);
  expect(game.state).toEqual({
    status: 'playing',
    board: '_tt__',
    tried: ['t', 'z'],
    missed: ['z', 'utter'],
    mistakes: 2,
    lives: 1,
    hints: 0,
    clue: 'Swims',
    category: 'Animals',
    answer: null,
  });
  expect(game.guess('q').state).toMatchObject({ status: 'lost', lives: 0, board: '_tt__', answer: 'Otter' });
  expect([game.guess('o').outcome, game.hint(), game.state.board]).toEqual(['game-over', null, '_tt__']);
});

test.each([
  ['  ', 'empty'],
  ['?', 'no-letter'],
  ['7', 'no-letter'],
  ['´', 'accent'],
  ['ж', 'other-script'],
  ['Z', 'repeat'],
  ['T', 'repeat'],
  ['otters', 'wrong-length'],
  ['ij', 'turns-nothing'],
])('"%s" is free, as %s', (text, outcome) => {
  const game = otter({ lang: 'nl' });
  game.guess('t');
  const { state } = game.guess('z');
  expect(game.guess(text)).toEqual({ outcome, state });
});

test("forgives the accents that are not a language's own letters", () => {
  expect(new Hangman({ answer: 'café' }).guess('CAFE').state.status).toBe('won');
  expect(new Hangman({ answer: 'sää', lang: 'fi' }).guess('a').outcome).toBe('miss');
});

test('hints name each letter of the word once, and then are free', () => {
  const game = otter();
  const hints = Array.from({ length: 5 }, () => game.hint());
  expect([hints[0], hints.slice(0, 4).sort().join(''), game.state.hints]).toEqual(['t', 'eort', 4]);
  for (const letter of hints) game.guess(letter);
  expect(game.state).toMatchObject({ status: 'won', mistakes: 0 });
});

test.each([
  [undefined, /options must be an object/],
  [{}, /answer must be a string/],
  [{ answer: '123' }, /answer needs a letter/],
  [{ answer: 'a', mistakes: -1 }, /mistakes must be a whole number/],
  [{ answer: 'a', clue: 5 }, /clue must be a string/],
  [{ answer: 'a', lang: 'not a tag' }, /lang must be a language tag/],
])('refuses %j', (options, message) => {
  expect(() => new Hangman(options)).toThrow(message);
});

describe('saves', () => {
  test('a Hangman comes back as it was, and never shows its answer', () => {
    const game = new Hangman({ answer: 'pöytä', clue: '🍽', lang: 'fi', mistakes: 3 });
    for (const text of ['ö', '?', 'x', 'pöllö']) game.guess(text);
    game.hint();
    const text = game.save();
    expect(`${text} ${JSON.stringify(game)} ${JSON.stringify(game.state)}`).not.toMatch(/ytä/i);
    const again = Hangman.restore(`${text}\n`);
    expect([again.state, again.hint(), again.guess('a')]).toEqual([game.state, game.hint(), game.guess('a')]);
  });

  test.each(['classic', 'show'])('a %s WheelGame comes back with the same spins to come', (rules) => {
    const options = { rules, phrases: ['Sea otter', 'Big cat'], players: ['Ana', { name: 'Rui', gender: 'm' }] };
    const game = new WheelGame(options);
    const step = (wheel, letter) => (wheel.getState().phase === 'guess' ? wheel.guess(letter) : wheel.spin());
    for (const letter of 'tttzzs') {
      const again = WheelGame.restore(game.save());
      expect([again.getState(), step(again, letter)]).toEqual([game.getState(), step(game, letter)]);
    }
    expect(game.save()).not.toMatch(/sea.?otter/i);
  });

  test('a long one is no trouble', () => {
    const phrases = Array.from({ length: 3000 }, (_, i) => `A phrase of some fifty characters, number ${i}`);
    const game = new WheelGame({ rules: 'show', phrases, players: ['A', 'B'] });
    expect(WheelGame.restore(game.save()).getState()).toEqual(game.getState());
  });

  test('anything else is refused', () => {
    const text = otter().save();
    for (const bad of ['', '{}', text.slice(0, -7), text.replace(/[A-Z]/, '0')])
      expect(() => Hangman.restore(bad)).toThrow("This is not a whole text from Hangman's save().");
    expect(() => WheelGame.restore(text)).toThrow(RangeError);
    expect(() => Hangman.restore(null)).toThrow('A save must be a string.');
  });
});
