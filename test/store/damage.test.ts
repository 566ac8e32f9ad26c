import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { boardText } from '../../src/engine/tiles.ts';
import { guessAll, lobbyWith, lose } from '../lobby.ts';
import { scratchFile, scratchFolder } from '../scratch.ts';

const openGames = (home) => readdirSync(join(home, 'games')).map((name) => join(home, 'games', name));

test('what format version 1 stored opens whole', () => {
  const home = scratchFolder();
  cpSync('test/fixtures/data-v1', home, { recursive: true });
  const lobby = lobbyWith({ home });
  expect(lobby.choices).toMatchObject({
    art: 'flower',
    level: 'easy',
    limit: 8,
    rules: 'show',
    seats: [{ name: 'Ana', gender: 'f' }, { bot: 'hard' }],
  });
  expect(lobby.statistics()).toMatchObject({
    hangman: { played: 3, won: 2, helped: { played: 1 } },
    wheel: { played: 1 },
  });
  expect(lobby.daily('2026-12-25').view).toMatchObject({ status: 'won', mistakes: 1, answer: 'sponge' });
  expect(lose(lobby.practice())).toBe('heron');
  expect(lose(lobbyWith({ home, words: 'ant\nbee' }).hangman())).toBe('bee');

  const wheel = lobby.latestUnfinished();
  expect({ ...wheel.view, tiles: boardText(wheel.view.tiles) }).toMatchSnapshot();
  for (const text of ['Fair winds', 'Calm seas']) {
    while (!wheel.isOver && wheel.view.phase !== 'spin' && wheel.view.phase !== 'bonus-solve') {
      for (const letter of 'cdma') wheel.play({ type: 'call', text: letter });
    }
    wheel.play({ type: 'solve', text });
  }
  const evil = lobby.latestUnfinished();
  expect([boardText(evil.view.tiles), evil.view.mistakes, lose(evil)]).toEqual([
    '_a_',
    1,
    expect.stringMatching(/^[bcr]at$/),
  ]);
  const finnish = lobby.latestUnfinished();
  expect([boardText(finnish.view.tiles), finnish.view.mistakes, finnish.clue]).toEqual(['_ö__ö', 1, 'Yön lintu']);
  expect(lobby.takeNotices()).toEqual([]);
});

test('an unfinished answer cannot be read at a glance', () => {
  const home = scratchFolder();
  guessAll(lobbyWith({ home, words: 'zeppelin' }).hangman(), 'e');
  for (const name of readdirSync(home, { recursive: true }).filter((file) => file.endsWith('.json'))) {
    expect(readFileSync(join(home, name), 'utf8')).not.toContain('zeppelin');
  }
  expect(openGames(home)).toHaveLength(1);
});

test('a saved game cut anywhere is reported and kept, and the others still load', () => {
  const home = scratchFolder();
  guessAll(lobbyWith({ home, words: 'otter' }).hangman(), 't');
  const [path] = openGames(home);
  const whole = readFileSync(path);
  guessAll(lobbyWith({ home, words: 'heron' }).hangman(), 'h');
  for (let length = 0; length < whole.length - 1; length += 17) {
    writeFileSync(path, whole.subarray(0, length));
    const lobby = lobbyWith({ home });
    expect(boardText(lobby.latestUnfinished().view.tiles)).toBe('h____');
    expect(lobby.takeNotices()).toEqual([{ type: 'damaged', path }]);
    expect(readFileSync(path)).toEqual(whole.subarray(0, length));
  }
});

test('a cut history loses only its last game, and takes new ones', () => {
  const home = scratchFolder();
  const path = join(home, 'finished.jsonl');
  for (let game = 0; game < 3; game++) lose(lobbyWith({ home }).hangman());
  truncateSync(path, readFileSync(path).length - 40);
  const cut = readFileSync(path, 'utf8');
  const lobby = lobbyWith({ home });
  lose(lobby.hangman());
  expect(lobby.statistics().hangman.played).toBe(3);
  expect(lobby.takeNotices()).toEqual([{ type: 'damaged', path, line: 4 }]);
  expect(readFileSync(path, 'utf8').startsWith(cut)).toBe(true);
});

test('damaged settings are moved aside, not overwritten', () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'settings.json'), '{"version":1,"limit":"many"}');
  const lobby = lobbyWith({ home });
  lobby.choose({ art: 'flower' });
  expect(lobby.takeNotices()).toMatchObject([{ type: 'damaged' }]);
  const kept = readdirSync(home).find((name) => name.startsWith('settings.json.damaged'));
  expect(readFileSync(join(home, kept), 'utf8')).toContain('many');
  expect(lobbyWith({ home }).choices).toMatchObject({ art: 'flower', limit: 6 });
});

test('stored text with control codes is damage', () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'settings.json'), JSON.stringify({ version: 1, category: '\x1b[2J' }));
  expect(lobbyWith({ home }).choices.category).toBeUndefined();
});

test('data from a newer version is left untouched', () => {
  const home = scratchFolder();
  const newer = '{"version":2,"future":true}';
  const names = ['settings.json', 'games/daily-en-2026-12-25.json'];
  mkdirSync(join(home, 'games'));
  for (const name of [...names, 'finished.jsonl']) writeFileSync(join(home, name), newer);
  const lobby = lobbyWith({ home });
  lobby.choose({ art: 'flower' });
  guessAll(lobby.daily('2026-12-25'), 'e', 'sponge');
  expect(lobby.statistics().hangman.played).toBe(1);
  expect(lobby.takeNotices().map(({ type }) => type)).toEqual(['newer', 'newer', 'newer']);
  for (const name of names) expect(readFileSync(join(home, name), 'utf8')).toBe(newer);
  expect(readFileSync(join(home, 'finished.jsonl'), 'utf8').split('\n')[0]).toBe(newer);
});

test('where nothing can be written, the game goes on with one notice', () => {
  const home = join(scratchFile(''), 'inside-a-file');
  const lobby = lobbyWith({ home, words: 'otter' });
  expect(guessAll(lobby.hangman(), 't', 'otter').view.status).toBe('won');
  guessAll(lobby.hangman(), 't');
  expect(lobby.takeNotices()).toEqual([{ type: 'cannot-save', path: home }]);
  expect(lobby.visit.canResume).toBe(false);
});

test.runIf(process.platform === 'linux')('a full disk at the last move keeps the game resumable', () => {
  const home = scratchFolder();
  const lobby = lobbyWith({ home, words: 'otter' });
  const session = guessAll(lobby.hangman(), 't');
  symlinkSync('/dev/full', join(home, 'finished.jsonl'));
  guessAll(session, 'otter');
  expect(lobby.takeNotices()).toEqual([{ type: 'cannot-save', path: home }]);
  expect(openGames(home)).toHaveLength(1);
});
