import { cpSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, onTestFinished, test, vi } from 'vitest';
import { today } from '../../src/core/days.ts';
import { boardText } from '../../src/core/letters/tiles.ts';
import { nodePlatform } from '../../src/node/platform.ts';
import { readCode, takeNotices } from '../../src/player/player.ts';
import { statistics } from '../../src/player/statistics.ts';
import { decode, encode } from '../../src/player/store/data-folder.ts';
import { guessAll, lose, playerWith, resumed, viewOf } from '../player.ts';
import { scratchFolder } from '../scratch.ts';

// Every fixture and expected value here was made by running a release: data-v2 the second, and the others the first.

function copyOf(fixture) {
  const home = scratchFolder();
  cpSync(`test/fixtures/${fixture}`, home, { recursive: true });
  return home;
}

const shown = (match) => ({ ...viewOf(match), tiles: boardText(viewOf(match).tiles), mode: match.about.mode });

const dueIn = ({ games }) => games.deal('practice').saved.setup.words.map(({ entry }) => entry.answer);

test('version 1 settings, statistics, practice and dealt words open whole', () => {
  const home = copyOf('data-v1');
  const player = playerWith({ home });
  expect(player.profile.settings).toMatchObject({
    art: 'flower',
    level: 'easy',
    limit: 8,
    rules: 'show',
    seats: [{ name: 'Ana', gender: 'f' }, { bot: 'hard' }],
  });
  expect(statistics(player.profile.results(), today())).toMatchObject({
    hangman: { played: 3, won: 2, helped: { played: 1 } },
    wheel: { played: 1 },
  });
  expect(viewOf(player.games.start('daily', '2026-12-25'))).toMatchObject({
    status: 'won',
    mistakes: 1,
    answer: 'sponge',
  });
  expect(dueIn(player)).toEqual(['heron', 'kissa']);
  expect(lose(playerWith({ home, words: 'ant\nbee' }).games.start('hangman'))).toBe('bee');
  expect(takeNotices(player)).toEqual([]);
});

test('a version 1 show, evil game and Finnish game go on where they were', () => {
  const player = playerWith({ home: copyOf('data-v1') });
  const wheel = resumed(player);
  expect(shown(wheel)).toMatchObject({
    tiles: '__i_ _in_s',
    called: ['n', 'i', 's'],
    current: 1,
    roundScores: [450, 650],
    wedgeIndex: 12,
    wrongSolves: ['wrong'],
  });
  wheel.send({ type: 'solve', text: 'Fair winds' });
  wheel.send({ type: 'pick', text: 'cdma' });
  wheel.send({ type: 'solve', text: 'Calm seas' });
  expect(viewOf(wheel)).toMatchObject({ phase: 'over', scores: [0, 6000] });

  const evil = resumed(player);
  expect(shown(evil)).toMatchObject({ tiles: '_a_', mistakes: 1, isEvil: true });
  expect(lose(evil)).toMatch(/^[bcr]at$/);
  expect(shown(resumed(player))).toMatchObject({ tiles: '_ö__ö', mistakes: 1, clue: 'Yön lintu' });
  expect(takeNotices(player)).toEqual([]);
});

test('so do a classic game, a challenge, a daily word with a hint, and practice', () => {
  const home = copyOf('data-v1-modes');
  const wheel = resumed(playerWith({ home }));
  expect(shown(wheel)).toMatchObject({ tiles: 'Q____ q___', current: 1, phase: 'guess', wedge: 500 });
  wheel.send({ type: 'call', text: 'u' });
  // The move was saved in today's format, over the old one.
  const again = resumed(playerWith({ home }));
  expect(again.snapshot()).toEqual(wheel.snapshot());
  for (const text of 'ickz') {
    while (viewOf(again).phase === 'spin') again.send({ type: 'spin' });
    again.send({ type: 'call', text });
  }

  const player = playerWith({ home });
  for (const [expected, answer] of [
    [{ mode: 'challenge', tiles: '____ _oo_', limit: 3 }, 'Blue moon'],
    [{ mode: 'daily', mistakes: 1, clue: 'Shaggy grazer of the Great Plains', hintsUsed: 1 }, 'bison'],
    [{ mode: 'practice', tiles: 'e___e' }, 'eagle'],
  ]) {
    const match = resumed(player);
    expect(shown(match)).toMatchObject(expected);
    expect(lose(match)).toBe(answer);
  }
  expect([resumed(player), takeNotices(player)]).toEqual([undefined, []]);
});

test("version 2's results, practice and profiles open whole", () => {
  const home = copyOf('data-v2');
  const [player, ana] = [playerWith({ home }), playerWith({ home, name: 'ana' })];
  expect(statistics(player.profile.results(), today())).toMatchObject({
    hangman: { played: 3, won: 2 },
    daily: { won: 1 },
  });
  expect(viewOf(player.games.start('daily', '2026-12-25'))).toMatchObject({ status: 'won', mistakes: 1 });
  expect(dueIn(player)).toEqual(['heron']);
  expect([ana.profile.name, ana.profile.results().length, shown(resumed(ana)).tiles]).toEqual(['Ana', 1, 'h____']);
  expect([...takeNotices(player), ...takeNotices(ana)]).toEqual([]);
});

test("version 2's daily word, wheel and quiz go on, and that version is told to leave them be", async () => {
  const home = copyOf('data-v2');
  const player = playerWith({ home });
  const daily = guessAll(resumed(player), 'z');
  expect(shown(resumed(playerWith({ home })))).toMatchObject({ tiles: '_e__ze_' });
  expect(JSON.parse(readFileSync(`${home}/games/${daily.id}.json`, 'utf8'))).toEqual({
    version: 3,
    at: expect.any(Number),
  });
  lose(daily);
  const wheel = resumed(player);
  expect(shown(wheel)).toMatchObject({ tiles: '__i_ _i___', scores: [1000, 0] });
  for (const text of 'farwnds') {
    while (viewOf(wheel).phase === 'spin') wheel.send({ type: 'spin' });
    wheel.send({ type: 'call', text });
  }
  const { word, outcomes } = viewOf(resumed(player));
  expect([boardText(word.tiles), outcomes, takeNotices(player)]).toMatchObject(['_e___', [{ status: 'won' }], []]);
});

test('a version 1 daily word that is still before its date counts for nothing', () => {
  vi.setSystemTime('2026-12-20T12:00');
  onTestFinished(() => vi.useRealTimers());
  const player = playerWith({ home: copyOf('data-v1-modes') });
  lose(player.games.resume(player.saves.find('daily-en-2026-12-24')));
  expect(player.saves.finishedNow).toEqual([{ game: 'uncounted' }]);
});

test('a released code still plays', () => {
  const challenge = readCode('KAFY6-G99X6-ZRV6C-D80RY-C7D1C-8ZHWV-CQ3E9-BA', nodePlatform).request;
  expect(challenge).toEqual({ answer: 'Blue moon', clue: 'Rare', lang: 'pt', accents: 'strict', limit: 3 });
  expect(viewOf(guessAll(playerWith().games.start('challenge', challenge), 'blue moon')).status).toBe('won');
});

const LIST = 'otter heron badger weasel marten stoat raven beaver salmon'.replaceAll(' ', '\n');

test.each([
  [{ seed: 'a' }, 'beaver marten heron salmon'],
  [{ seed: '7', evil: true }, 'badger otter raven badger'],
  [{ seed: 'a', level: 'hard' }, 'beaver weasel raven beaver'],
  [{ index: 7n }, 'beaver salmon otter heron'],
])('%o deals the words that it dealt when released', (flags, answers) => {
  const player = playerWith({ ...flags, words: LIST });
  const dealt = Array.from({ length: 4 }, () => viewOf(guessAll(player.games.start('hangman'), ...'ezqxjkpy')).answer);
  expect(dealt.join(' ')).toBe(answers);
});

test('a seed gives the wheel games that it gave when released', () => {
  const player = playerWith({ seed: 'a', phrases: LIST });
  const endings = Array.from({ length: 2 }, () => {
    const match = player.games.start('wheel', { seats: [{ name: 'A' }, { name: 'B' }], rules: 'classic' });
    for (const text of 'eartonbdglmshvwi') {
      while (viewOf(match).phase === 'spin') match.send({ type: 'spin' });
      match.send({ type: 'call', text });
    }
    return [shown(match).tiles, viewOf(match).scores];
  });
  expect(endings).toEqual([
    ['beaver', [0, 300]],
    ['marten', [2450, 0]],
  ]);
});

test.each([
  ['{"version":1,"steps":""}', { value: { steps: 'ab' } }],
  ['{"version":2,"steps":""}', { value: { steps: 'b' } }],
  ['{"version":3,"steps":""}', { value: { steps: '' } }],
  ['{"version":4,"steps":""}', { fault: 'newer' }],
  ['{"version":0,"steps":""}', { fault: 'damaged' }],
  ['{"version":1}', { fault: 'damaged' }],
])('a chain of two migrations takes %s', (json, expected) => {
  const step = (mark) => (record) => ({ steps: record.steps.concat(mark) });
  const format = { schema: v.object({ steps: v.string() }), migrations: [step('a'), step('b')] };
  expect(decode(format, json)).toEqual(expected);
  expect(encode(format, {})).toBe('{"version":3}');
});
