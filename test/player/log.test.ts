import { spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { dailyRecordOf } from '../../src/games/hangman/daily.ts';
import { GAMES, modeNamed } from '../../src/games/index.ts';
import { flushed } from '../../src/node/file-storage.ts';
import { takeNotices } from '../../src/player/player.ts';
import { seal, unseal } from '../../src/player/store/data-folder.ts';
import { loadCatalogue } from '../../src/text/catalogue.ts';
import { guessAll, listOf, playerWith, resumed, viewOf } from '../player.ts';
import { scratchFolder } from '../scratch.ts';

const text = await loadCatalogue('en');
const logOf = (home, { id }) => join(home, 'games', `${id}.jsonl`);
const guessesIn = (match) =>
  viewOf(match)
    .turns.map((turn) => turn.text)
    .join('');

function begun(...guesses) {
  const home = scratchFolder();
  const player = playerWith({ home, words: 'otter' });
  return { home, player, match: guessAll(player.games.start('hangman'), ...guesses) };
}

test('a move adds as much to the log of a long quiz as to a short one’s, and changes nothing before it', () => {
  const added = [2, 2000].map((length) => {
    const home = scratchFolder();
    const list = listOf(Array.from({ length }, (_, n) => `otter ${n}`).join('\n'));
    const match = playerWith({ home, clock: { now: () => 0 } }).games.start('quiz', { list });
    match.send({ type: 'letter', text: 't' });
    const before = readFileSync(logOf(home, match), 'utf8');
    match.send({ type: 'letter', text: 'o' });
    return readFileSync(logOf(home, match), 'utf8').replace(before, '');
  });
  expect([added[1], added[1].length < 200]).toEqual([added[0], true]);
});

test('any change to a sealed value is found', () => {
  const value = { answer: 'pöllö' };
  const bytes = Buffer.from(seal(value), 'base64');
  // Some bits, such as those of gzip's header, hold none of the value.
  const opened = [...bytes].map((byte, at) => {
    try {
      return unseal(Buffer.from(bytes.with(at, byte ^ 1)).toString('base64')).answer;
    } catch {
      return 'found';
    }
  });
  expect(new Set(opened)).toEqual(new Set(['found', 'pöllö']));
  expect(unseal(seal(value))).toEqual(value);
});

test('the log goes only once the result is flushed, and is not offered meanwhile', async () => {
  const { home, match } = begun('t', 'otter');
  expect([existsSync(logOf(home, match)), resumed(playerWith({ home }))]).toEqual([true, undefined]);
  await flushed();
  expect(readdirSync(join(home, 'games'))).toEqual([]);
});

test('a log that a kill left beside its result is removed, and the game counts once', async () => {
  const { home, match } = begun('t');
  const log = readFileSync(logOf(home, match));
  guessAll(match, 'otter');
  await flushed();
  writeFileSync(logOf(home, match), log);
  const player = playerWith({ home });
  expect([resumed(player), player.profile.results().length]).toEqual([undefined, 1]);
  await flushed();
  expect(readdirSync(join(home, 'games'))).toEqual([]);
});

test("a killed run's drafts are removed by the next, and a running one's are not", () => {
  const home = scratchFolder();
  mkdirSync(join(home, 'games'));
  const { pid } = spawnSync(process.execPath, ['--version']);
  const drafts = [`recent.json.${pid}.tmp`, `games/a.json.${pid}.tmp`, `b.json.${process.ppid}.tmp`];
  for (const name of drafts) writeFileSync(join(home, name), '');
  guessAll(playerWith({ home }).games.start('hangman'), 'e');
  expect(readdirSync(home, { recursive: true }).filter((name) => name.endsWith('.tmp'))).toEqual(drafts.slice(2));
});

describe('a second terminal', () => {
  test('takes the game over, and the first says so and writes nothing more', async () => {
    const { home, player, match } = begun('t');
    const second = playerWith({ home });
    const taken = await second.games.takeUp(second.saves.latestUnfinished());
    const { size } = statSync(logOf(home, match));
    for (const guess of ['o', 'otter']) {
      guessAll(match, guess);
      expect([guessesIn(match), takeNotices(player)]).toEqual(['t', [{ type: 'taken-over' }]]);
    }
    expect([statSync(logOf(home, match)).size, player.saves.canResume, player.profile.results()]).toEqual([
      size,
      false,
      [],
    ]);
    guessAll(taken, 'e');
    expect(guessesIn(guessAll(await player.games.takeUp(player.saves.latestUnfinished()), 'r'))).toBe('ter');
  });

  test('takes nothing by only looking', () => {
    const { home, match } = begun('t');
    resumed(playerWith({ home }));
    expect(guessesIn(guessAll(match, 'o'))).toBe('to');
  });

  test("that has finished the day's word leaves no second go at it", () => {
    const home = scratchFolder();
    const [one, other] = [0, 1].map(() => playerWith({ home }).games.start('daily', '2026-12-25'));
    guessAll(one, 'sponge');
    expect(guessesIn(guessAll(other, 'e'))).toBe('');
  });
});

test.each([
  ['cut short', (line) => line.slice(0, -9)],
  ['lost', () => ''],
  ['refused by the rules', (line) => resealed(line, (entry) => ({ ...entry, action: { ...entry.action, seat: 1 } }))],
  ['of no game', (line) => resealed(line, (entry) => ({ ...entry, action: { at: 0, move: { type: 'fly' } } }))],
])('a move that is %s is reported, the game goes on from before it, and the log is kept', async (_, damage) => {
  const { home, match } = begun('t', 'o', 'x', 'e');
  const lines = readFileSync(logOf(home, match), 'utf8').split('\n');
  const damaged = lines.with(3, damage(lines[3])).join('\n');
  writeFileSync(logOf(home, match), damaged);
  const player = playerWith({ home });
  guessAll(resumed(player), 'r');
  expect(takeNotices(player)).toMatchObject([{ type: 'damaged', path: logOf(home, match) }]);
  const later = playerWith({ home });
  expect([guessesIn(guessAll(resumed(later), 'e')), takeNotices(later)]).toEqual(['tore', []]);
  await flushed();
  expect(readdirSync(join(home, 'games')).map((name) => readFileSync(join(home, 'games', name), 'utf8'))).toEqual([
    damaged,
  ]);
});

function resealed(line, change) {
  const record = JSON.parse(line);
  return JSON.stringify({ ...record, sealed: seal(change(unseal(record.sealed))) });
}

test("with saving off, this run's daily word is on the home card and in the calendar, and on no disk", () => {
  vi.setSystemTime('2026-12-25T12:00');
  onTestFinished(() => vi.useRealTimers());
  const { home } = begun('otter');
  const before = readFileSync(join(home, 'finished.jsonl'));
  const player = playerWith({ home, save: false });
  guessAll(player.games.start('daily'), 'e', 'sponge');
  expect(modeNamed('daily').status(player.supply, text)).toBe(text.modeStatus.today.won);
  expect([dailyRecordOf(player).isPlayed('2026-12-25'), player.profile.results().length]).toEqual([true, 2]);
  expect([viewOf(player.games.start('daily')).status, readFileSync(join(home, 'finished.jsonl'))]).toEqual([
    'won',
    before,
  ]);
});

describe('a summary', () => {
  function longHistory() {
    const { home } = begun('otter');
    const path = join(home, 'finished.jsonl');
    const line = readFileSync(path, 'utf8');
    const linesFrom = (first, length) =>
      Array.from({ length }, (_, n) => line.replace(/"id":"[^"]+"/, `"id":"game${first + n}"`)).join('');
    writeFileSync(path, linesFrom(0, 100));
    /** The number of games, and how many were read to find it. */
    function count() {
      const add = vi.fn((games) => games + 1);
      return [
        playerWith({ home }).profile.history.summary({ name: 'count', start: () => 0, add }),
        add.mock.calls.length,
      ];
    }
    expect(count()).toEqual([100, 100]);
    return { home, path, linesFrom, count };
  }

  test('reads only what has been added since', () => {
    const { path, linesFrom, count } = longHistory();
    expect(count()).toEqual([100, 0]);
    appendFileSync(path, linesFrom(100, 2));
    expect(count()).toEqual([102, 2]);
  });

  test.each([60, 100, 150])('is made anew when the history is replaced by one of %i games', (games) => {
    const { path, linesFrom, count } = longHistory();
    writeFileSync(path, linesFrom(500, games));
    expect(count()).toEqual([games, games]);
  });

  test('is made anew when it is damaged', () => {
    const { home, count } = longHistory();
    const path = join(home, 'summaries/count.json');
    writeFileSync(path, readFileSync(path, 'utf8').replace('100', '700'));
    expect([count(), count()]).toEqual([
      [100, 100],
      [100, 0],
    ]);
  });
});

test("a game's module can hear of every move in the others, and hears of none twice", () => {
  const heard = [];
  GAMES.climb.onAnyMove = (match) => heard.push(`${match.game} ${match.revision}`);
  onTestFinished(() => delete GAMES.climb.onAnyMove);
  const { home } = begun('t', 'o');
  guessAll(resumed(playerWith({ home })), 'otter');
  expect(heard).toEqual(['hangman 1', 'hangman 2', 'hangman 3']);
});
