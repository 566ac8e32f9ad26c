import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import { GameStateException, WheelGame } from '../../src/index.ts';

const players = ['Ana', { name: 'Rui', gender: 'm' }, 'Sam'];
const classic = (more) => new WheelGame({ phrase: 'No no!', players, wedges: [100], ...more });

test('a classic game from start to end', () => {
  const game = classic();
  const zero = ['Ana', 'Rui', 'Sam'].map((name) => ({ name, score: 0 }));
  expect(game.getState()).toStrictEqual({
    board: '__ ___',
    players: zero,
    current: 0,
    phase: 'spin',
    wedge: null,
    winners: [],
  });
  expect(game.spin()).toMatchObject({ phase: 'guess', wedge: 100 });
  expect(game.guess('n').board).toBe('N_ n__');
  const end = [...'xo!'].map((call) => game.spin() && game.guess(call)).at(-1);
  expect(end).toMatchObject({
    board: 'No no!',
    phase: 'over',
    winners: [1],
    players: [{ score: 100 }, { score: 200 }, { score: 0 }],
  });
});

test('a refused move changes nothing', () => {
  const game = classic();
  for (const move of [() => game.guess('n'), () => game.buyVowel('o'), () => game.solve('No no')])
    expect(move).toThrow(GameStateException);
  const spun = game.spin();
  expect(() => game.spin()).toThrow(GameStateException);
  expect(() => game.guess('no')).toThrow(RangeError);
  expect(game.getState()).toEqual(spun);
});

test('a show game has rounds and a bonus round', () => {
  const game = new WheelGame({ rules: 'show', phrases: ['big dog', 'odd cab'], players, wedges: [600] });
  game.spin();
  game.guess('g');
  expect(game.buyVowel('o').players[0]).toEqual({ name: 'Ana', score: 0, roundScore: 950 });
  expect(game.solve('BIG DOG')).toMatchObject({
    phase: 'bonus-pick',
    round: 2,
    rounds: 1,
    bonus: { consonantsLeft: 3 },
  });
  expect([...'dcbo'].map((letter) => game.guess(letter)).at(-1).board).toBe('odd c_b');
  expect(game.solve('odd cab')).toMatchObject({ phase: 'over', winners: [0], players: [{ score: 6000 }, {}, {}] });
});

test('the same seed gives the same spins, and another seed others', () => {
  const spins = (seed) => {
    const game = classic({ seed, wedges: ['bankrupt', 'lose-turn'] });
    return Array.from({ length: 30 }, () => game.spin().wedge);
  };
  expect(spins(7)).toEqual(spins('7'));
  expect(spins(7)).not.toEqual(spins(8));
});

test('letter options are those of WordGame', () => {
  const boards = [{}, { lang: 'pt' }].map((options) =>
    ((game) => game.spin() && game.guess('a').board)(classic({ phrase: 'maçã', ...options })),
  );
  expect(boards).toEqual(['_a__', '_a_ã']);
});

test('a state is frozen through, and nothing shows the phrase', () => {
  const game = classic({ phrase: 'zeppelin' });
  const state = game.getState();
  expect([state, state.players, state.players[0], state.winners].every(Object.isFrozen)).toBe(true);
  expect(inspect([game, state], { showHidden: true, depth: null })).not.toContain('zeppelin');
});

test.each([
  { players: ['Ana'] },
  { players: [...'ABCDEFG'] },
  { players: ['Ana', ' '] },
  { players: ['Ana', { name: 'Rui', gender: 'x' }] },
  { phrase: '123' },
  { phrase: 'a_b' },
  { phrase: undefined },
  { wedges: [] },
  { wedges: [1.5] },
  { wedges: ['jackpot'] },
  { wedges: ['mystery'] },
  { rules: 'quiz' },
  { rules: 'primetime' },
  { rules: 'show', rounds: 2 },
  { lang: 'not a tag' },
])('%j is refused', (options) => {
  expect(() => classic(options)).toThrow(RangeError);
});
