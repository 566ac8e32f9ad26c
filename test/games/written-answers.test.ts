import { parse } from 'valibot';
import { expect, test } from 'vitest';
import { StoredEntry } from '../../src/core/schemas.ts';
import { afterGuess, hangman, viewsOf } from '../../src/games/hangman/rules/game.ts';
import { readGuess, readSolving } from '../../src/games/hangman/rules/typed-guess.ts';

const startWith = (entry, lang = 'en') =>
  hangman.start({ entries: [{ clue: '', category: '', ...entry }], limit: 6, keyboard: [], lang });
const SOFA = { answer: 'sofa', alternatives: ['settee'] };

test('an alternative wins with no warning, and no view holds it before the end', () => {
  const state = startWith(SOFA);
  expect(JSON.stringify(hangman.view(state, 0))).not.toContain('settee');
  const typed = readGuess('settee', hangman.view(state, 0));
  expect(typed).toEqual({ guess: { type: 'word', text: 'settee' } });
  const ending = hangman.view(afterGuess(state, typed.guess), 0);
  expect(ending).toMatchObject({ status: 'won', answer: 'sofa', mistakes: 0, alternatives: ['settee'] });
  expect(viewsOf(ending).at(-1).status).toBe('won');
});

test('alternatives are stored', () => {
  const entry = { ...SOFA, clue: '', category: '' };
  expect(parse(StoredEntry, entry)).toEqual(entry);
});

test.each([
  ['fish & chips', 'fish and chips', 'en'],
  ['fish and chips', 'Fish&Chips', 'en'],
  ['R&B and soul', 'r and b & soul', 'en'],
  ['suola ja pippuri', 'suola & pippuri', 'fi'],
  ['sal & pimienta', 'sal y pimienta', 'es'],
])('%s is won by %s', (answer, text, lang) => {
  const state = startWith({ answer }, lang);
  const { guess, warning } = readGuess(text, hangman.view(state, 0));
  expect([hangman.view(afterGuess(state, guess), 0).status, warning]).toEqual(['won', undefined]);
});

test('a logged guess is judged as it was written', () => {
  const state = afterGuess(startWith({ answer: 'fish & chips' }), { type: 'word', text: 'fish and chips' });
  expect(hangman.view(state, 0).mistakes).toBe(1);
});

test.each([
  ['____ & _____', 'fish and chips', 'fish & chips'],
  ['____ _N_ _____', 'fish & chips', 'fish and chips'],
  ['____ O_ _____', 'fish & chips', 'fish & chips'],
])('at the wheel, the board %s takes %s as %s', (board, draft, text) => {
  const tiles = [...board].map((tile) => (tile === '_' ? null : tile));
  expect(readSolving(draft, { tiles, called: [], lang: 'en' }).text).toBe(text);
});
