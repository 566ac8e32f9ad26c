import { expect, test } from 'vitest';
import { lobbyWith } from '../lobby.ts';
import { scratchFolder } from '../scratch.ts';
import { appWith, ESC, RIGHT, tilesOn } from './harness.tsx';

function inMenu(flags) {
  const harness = appWith(flags);
  harness.type(ESC);
  return harness;
}

test.each([
  ['Continue', 'Guess a letter'],
  ['New game', 'Guess a letter'],
  ['Category', 'Animals'],
  ['Level', 'hard'],
  ['Language', 'suomi'],
  ['Drawing', 'snowman'],
  ['Evil mode', '‹ on ›'],
  ['Daily word', 'Daily word 20'],
  ['Challenge a friend', 'Set a word'],
  ['Wheel', 'Who is playing?'],
  ['Practice', 'Nothing to practise'],
  ['Statistics', 'No finished games yet'],
  ['How to play', 'Digits, symbols'],
])('the menu reaches %s', (label, shown) => {
  expect(inMenu().choose(label).replace(/\s+/g, ' ')).toContain(shown);
});

test('Leave leaves', () => {
  const harness = inMenu();
  harness.choose('Leave');
  expect(harness.hasLeft).toBe(true);
});

test('a choice deals a new word if the old is untouched, and is remembered', () => {
  const home = scratchFolder();
  const { choose, type } = inMenu({ home });
  choose('Language');
  choose('suomi');
  choose('Aihe');
  choose('Linnut');
  expect(type(ESC)).toMatch(/Linnut.*Virheet 0\/6/s);
  expect(lobbyWith({ home }).hangman().category).toBe('Linnut');
});

test('a game in play survives a change of choices', () => {
  const { type, moveTo } = appWith({ words: 'otter' });
  type('t\r', ESC);
  moveTo('Mistakes allowed');
  const shown = type(RIGHT, ESC);
  expect([tilesOn(shown), shown]).toEqual(['_TT__', expect.stringContaining('Mistakes 0/6')]);
});

test('Continue offers the game of an earlier run', () => {
  const home = scratchFolder();
  appWith({ home, words: 'otter' }).type('t\r');
  const { screen, type } = inMenu({ home });
  expect(screen()).toContain('saved: _tt__');
  expect(tilesOn(type('\r'))).toBe('_TT__');
});

test('a secret is typed unseen, and can be handed over or sent as a code', () => {
  const { type, choose, app } = appWith({ limit: 3, open: () => ({ type: 'secret' }) });
  expect(type('123\r')).toContain('That cannot be played');
  expect(type('sea otter')).toContain('› •••••••••▌');
  type('\r', 'Furry\r');
  choose('Make a code');
  const [command] = app.keepsakes;
  type(ESC);
  expect(tilesOn(choose('Hand over'))).toBe('________');

  const friend = inMenu();
  friend.choose('Challenge a friend');
  friend.choose("Enter a friend's code");
  expect(friend.type(`${command}7\r`)).toContain('mistyped');
  expect(friend.type('\x7f\r', '?')).toMatch(/Mistakes 0\/3.*Clue: Furry/s);
  expect(friend.type('seaotter\r')).toContain('You won');
});
