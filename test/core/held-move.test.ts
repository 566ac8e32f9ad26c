import { expect, test } from 'vitest';
import { holdAfter } from '../../src/core/draft.ts';

/** Each Enter is [text, time, whether it was typed anew]. Gives the times at which a move reached the game. */
function sentAt(presses, hasWarning = true) {
  let held = holdAfter(undefined, { text: '', at: 0, hasWarning: false, isRetyped: true });
  return presses.flatMap(([text, at, isRetyped = false]) => {
    held = holdAfter(held, { text, at, hasWarning, isRetyped });
    return held ? [] : [at];
  });
}

// biome-ignore format: one case a line
test.each([
  ['a warned move is held', [['e', 0]], []],
  ['and sent by a later Enter', [['e', 0], ['e', 900]], [900]],
  ['or at once by typing it again', [['e', 0], ['E', 100, true]], [100]],
  ['a bounce is not sending again', [['e', 0], ['e', 30]], []],
  ['nor is a held Enter, however long', [['e', 0], ...Array.from({ length: 99 }, (_, i) => ['e', 660 + 33 * i])], []],
  ['another warned move is held in its turn', [['e', 0], ['t', 900, true]], []],
])('%s', (_rule, presses, expected) => {
  expect(sentAt(presses)).toEqual(expected);
});

test('a move with no warning is never held', () => {
  expect(sentAt([['e', 0]], false)).toEqual([0]);
});
