import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isOver, TICK } from '../../src/core/game.ts';
import { race } from '../../src/games/race/rules.ts';

const entries = ['otter', 'heron'].map((answer) => ({ answer, clue: `Not a${answer.length}x`, category: 'Wild' }));

/** Each step is "tick", or a seat and a guess or other move: "0 t", "1 otter", "2 !skip". */
function after(steps, more = {}) {
  let state = race.start({
    lang: 'en',
    entries,
    names: ['Ana', 'Rui', 'Sam'],
    limit: 1,
    keyboard: [],
    time: 9000,
    ...more,
  });
  for (const [at, step] of steps.entries()) {
    const [seat, text = ''] = step.split(' ');
    const guess = { type: text.length === 1 ? 'letter' : 'word', text };
    const move = text.startsWith('!') ? { type: text.slice(1), name: 'Late' } : guess;
    state =
      race.play(state, seat === 'tick' ? { seat: 'clock', at, move: TICK } : { seat: Number(seat), at, move }).state ??
      state;
  }
  return state;
}

const standings = (state) => race.view(state, 'spectator').racers.map(({ name, score }) => `${name} ${score}`);

test.each([
  ['speed decides between equals', ['1 otter', '0 otter', 'tick'], ['Rui 299', 'Ana 266', 'Sam 0']],
  ['fewer mistakes beat speed', ['0 x', '0 otter', '1 otter', '2 otter'], ['Rui 266', 'Sam 233', 'Ana 199']],
  ['a lost word scores nothing', ['0 x', '0 y', '0 otter', 'tick'], ['Ana 0', 'Rui 0', 'Sam 0']],
  ['scores add up', ['2 otter', 'tick', 'tick', '2 heron', 'tick'], ['Sam 598', 'Ana 0', 'Rui 0']],
  ['a latecomer plays at once', ['3 !join', '3 otter', 'tick'], ['Late 299', 'Ana 0', 'Rui 0', 'Sam 0']],
  ['one who leaves is gone from the standings', ['1 !leave', 'tick', 'tick'], ['Ana 0', 'Sam 0']],
])('%s', (_rule, steps, expected) => {
  expect(standings(after(steps))).toEqual(expected);
});

test('a word ends when everyone is done, and with no clock only then', () => {
  const waiting = after(['0 otter', '1 !skip'], { time: 0 });
  expect([race.active(waiting), race.deadline(waiting)]).toEqual([[2], undefined]);
  expect(race.view(after(['0 otter', '1 !skip', '2 x', '2 y'], { time: 0 }), 2)).toMatchObject({
    phase: 'standings',
    answer: 'otter',
  });
});

const step = fc.oneof(fc.constant('tick'), {
  weight: 12,
  arbitrary: fc
    .tuple(fc.nat(3), fc.constantFrom(...'oterhnxy', 'otter', 'wrong', '!clue', '!skip', '!join'))
    .map((parts) => parts.join(' ')),
});

test('while anyone is guessing, no view depends on the letters of another, and only a winner has the answer', () => {
  fc.assert(
    fc.property(fc.array(step, { maxLength: 25, size: 'max' }), (steps) => {
      const state = after(steps);
      fc.pre(state.phase === 'guessing');
      for (const viewer of ['spectator', 0, 1, 2]) {
        const { word, ...shared } = race.view(state, viewer);
        expect(shared.tiles).toEqual(Array(5).fill(null));
        expect(JSON.stringify(shared)).not.toMatch(/otter|heron|Not a|wrong|"\w"/);
        if (word?.status !== 'won') expect(word?.answer ?? null).toBeNull();
      }
    }),
  );
});

test('the clock alone ends any race', () => {
  fc.assert(
    fc.property(fc.array(step, { maxLength: 25 }), (steps) => {
      expect(isOver(race, after([...steps, 'tick', 'tick', 'tick']))).toBe(true);
    }),
  );
});
