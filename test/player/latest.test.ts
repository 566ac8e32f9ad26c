import { openSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { takeNotices } from '../../src/player/player.ts';
import { guessAll, lose, playerWith, resumed, viewOf } from '../player.ts';
import { scratchFolder } from '../scratch.ts';

vi.mock('node:fs', { spy: true });
afterEach(() => {
  vi.useRealTimers();
  vi.resetAllMocks();
});

const begin = (home, words = 'otter') => guessAll(playerWith({ home, words }).games.start('hangman'), 'e');

test('the latest game is the one last played, even if the clock was set back', () => {
  const home = scratchFolder();
  const first = begin(home);
  vi.setSystemTime('2001-01-01');
  const second = begin(home);
  expect(resumed(playerWith({ home })).id).toBe(second.id);
  guessAll(first, 't');
  expect(resumed(playerWith({ home })).id).toBe(first.id);
  lose(first);
  expect(resumed(playerWith({ home })).id).toBe(second.id);
});

test('finding it reads no more files among many games than with one', () => {
  const readsAmong = (games) => {
    const home = scratchFolder();
    for (let game = 0; game < games; game++) begin(home);
    openSync.mockClear();
    expect(playerWith({ home }).saves.latestUnfinished()).toBeDefined();
    return openSync.mock.calls.length;
  };
  expect(readsAmong(30)).toBe(readsAmong(1));
});

test('without its index, the dates decide', () => {
  const home = scratchFolder();
  const ids = ['2026-03-01', '2026-05-01', '2026-04-01'].map((date) => {
    vi.setSystemTime(date);
    return begin(home).id;
  });
  rmSync(join(home, 'recent.json'));
  expect(resumed(playerWith({ home })).id).toBe(ids[1]);
});

function holdFiles(times) {
  for (let time = 0; time < times; time++) {
    renameSync.mockImplementationOnce(() => {
      throw Object.assign(new Error('held by a virus scanner'), { code: 'EPERM' });
    });
  }
}

test('a rename that fails for a moment is tried again', () => {
  const player = playerWith({ words: 'otter' });
  const match = player.games.start('hangman');
  holdFiles(3);
  guessAll(match, 't');
  expect([viewOf(resumed(player)).turns.length, takeNotices(player)]).toEqual([1, []]);
});

test('one that goes on failing is made good by the next move', () => {
  const player = playerWith({ words: 'otter' });
  const match = player.games.start('hangman');
  holdFiles(6);
  guessAll(match, 't');
  expect([player.saves.canResume, takeNotices(player)]).toMatchObject([false, [{ type: 'cannot-save' }]]);
  guessAll(match, 'o');
  expect([player.saves.canResume, viewOf(resumed(player)).turns.length]).toEqual([true, 2]);
});
