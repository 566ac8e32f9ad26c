import { mkdirSync, readdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { today } from '../../src/core/days.ts';
import { boardText } from '../../src/core/letters/tiles.ts';
import { takeNotices } from '../../src/player/player.ts';
import { statistics } from '../../src/player/statistics.ts';
import { guessAll, lose, playerWith, resumed } from '../player.ts';
import { scratchFile, scratchFolder } from '../scratch.ts';

const openGames = (home) => readdirSync(join(home, 'games')).filter((name) => name.endsWith('.jsonl'));

test('an unfinished answer cannot be read at a glance', () => {
  const home = scratchFolder();
  guessAll(playerWith({ home, words: 'zeppelin' }).games.start('hangman'), 'e');
  for (const name of readdirSync(home, { recursive: true }).filter((file) => file.includes('.json'))) {
    expect(readFileSync(join(home, name), 'utf8')).not.toContain('zeppelin');
  }
  expect(openGames(home)).toHaveLength(1);
});

test('a saved game cut anywhere is reported and kept, and the others still load', () => {
  const home = scratchFolder();
  guessAll(playerWith({ home, words: 'otter' }).games.start('hangman'), 't');
  const { id } = guessAll(playerWith({ home, words: 'heron' }).games.start('hangman'), 'h');
  const path = join(home, 'games', `${id}.jsonl`);
  const whole = readFileSync(path);
  for (let length = 2; length < whole.length - 1; length += 17) {
    writeFileSync(path, whole.subarray(0, length));
    const player = playerWith({ home });
    expect(boardText(resumed(player).snapshot().view.tiles)).toBe('_tt__');
    expect(takeNotices(player)).toEqual([{ type: 'damaged', path, line: 2 }]);
    expect(readFileSync(path)).toEqual(whole.subarray(0, length));
  }
});

test('a cut history loses only its last game, and takes new ones', () => {
  const home = scratchFolder();
  const path = join(home, 'finished.jsonl');
  for (let game = 0; game < 3; game++) lose(playerWith({ home }).games.start('hangman'));
  truncateSync(path, readFileSync(path).length - 40);
  const cut = readFileSync(path, 'utf8');
  const player = playerWith({ home });
  lose(player.games.start('hangman'));
  expect(statistics(player.profile.results(), today()).hangman.played).toBe(3);
  expect(takeNotices(player)).toEqual([{ type: 'damaged', path, line: 4 }]);
  expect(readFileSync(path, 'utf8').startsWith(cut)).toBe(true);
});

test('damaged settings are moved aside, not overwritten', () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'settings.json'), '{"version":1,"limit":"many"');
  const player = playerWith({ home });
  player.profile.choose({ art: 'flower' });
  expect(takeNotices(player)).toMatchObject([{ type: 'damaged' }]);
  const kept = readdirSync(home).find((name) => name.startsWith('settings.json.damaged'));
  expect(readFileSync(join(home, kept), 'utf8')).toContain('many');
  expect(playerWith({ home }).profile.settings).toMatchObject({ art: 'flower', limit: 6 });
});

test('stored text with control codes is passed over', () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'settings.json'), JSON.stringify({ version: 1, category: '\x1b[2J' }));
  expect(playerWith({ home }).profile.settings.category).toBeUndefined();
});

test('data from a newer version is left untouched', () => {
  const home = scratchFolder();
  const newer = '{"version":99,"future":true}';
  const names = ['settings.json', 'games/daily-en-2026-12-25.json'];
  mkdirSync(join(home, 'games'));
  for (const name of [...names, 'finished.jsonl']) writeFileSync(join(home, name), newer);
  const player = playerWith({ home });
  player.profile.choose({ art: 'flower' });
  guessAll(player.games.start('daily', '2026-12-25'), 'e', 'sponge');
  expect(statistics(player.profile.results(), today()).hangman.played).toBe(1);
  expect(takeNotices(player).map(({ type }) => type)).toEqual(['newer', 'newer', 'newer']);
  for (const name of names) expect(readFileSync(join(home, name), 'utf8')).toBe(newer);
  expect(readFileSync(join(home, 'finished.jsonl'), 'utf8').split('\n')[0]).toBe(newer);
});

test('where nothing can be written, the game goes on with one notice', () => {
  const home = join(scratchFile(''), 'inside-a-file');
  const player = playerWith({ home, words: 'otter' });
  expect(guessAll(player.games.start('hangman'), 't', 'otter').snapshot().view.status).toBe('won');
  guessAll(player.games.start('hangman'), 't');
  expect(takeNotices(player)).toEqual([{ type: 'cannot-save', path: home }]);
  expect(player.saves.canResume).toBe(false);
});

test.runIf(process.platform === 'linux')('a full disk at the last move keeps the game resumable', () => {
  const home = scratchFolder();
  const player = playerWith({ home, words: 'otter' });
  const match = guessAll(player.games.start('hangman'), 't');
  symlinkSync('/dev/full', join(home, 'finished.jsonl'));
  guessAll(match, 'otter');
  expect(takeNotices(player)).toEqual([{ type: 'cannot-save', path: home }]);
  expect(openGames(home)).toHaveLength(1);
});

test('a setting that this version does not know spoils no other, and is kept', () => {
  const home = scratchFolder();
  const path = join(home, 'settings.json');
  writeFileSync(path, '{"version":1,"art":"rocket","sound":true,"limit":3}');
  const player = playerWith({ home });
  expect(player.profile.settings).toMatchObject({ art: 'gallows', limit: 3 });
  player.profile.choose({ evil: true });
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({
    version: 1,
    art: 'rocket',
    sound: true,
    limit: 3,
    evil: true,
  });
});

test.each(['1000000000', '101', '-1', '0.5', '1e999'])('a result with %s mistakes is damaged', (mistakes) => {
  const home = scratchFolder();
  const path = join(home, 'finished.jsonl');
  guessAll(playerWith({ home, words: 'otter' }).games.start('hangman'), 'otter');
  writeFileSync(path, readFileSync(path, 'utf8').replace('"mistakes":0', `"mistakes":${mistakes}`));
  const player = playerWith({ home });
  expect(statistics(player.profile.results(), today()).hangman.played).toBe(0);
  expect(takeNotices(player)).toEqual([{ type: 'damaged', path, line: 2 }]);
});
