import { expect, test } from 'vitest';
import { hash, seededRandom, shuffled } from '../../src/core/random.ts';

test('the numbers that saved games and codes depend on never change', () => {
  const random = seededRandom('hangwheel');
  expect([hash('hangwheel'), random(1000), random(1000), random(1000)]).toMatchInlineSnapshot(`
    [
      4017511228,
      888,
      664,
      486,
    ]
  `);
});

test('a shuffle yields every item once, and every order about as often', () => {
  const random = seededRandom('shuffle');
  const counts = {};
  for (let i = 0; i < 6000; i++) {
    const order = [...shuffled([...'abc'], random)].join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.keys(counts).sort()).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
  for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(100);
});
