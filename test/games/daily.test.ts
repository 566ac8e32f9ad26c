import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { parFinder } from '../../scripts/par-finder.ts';
import { addMonths, minutesToMidnight, today, weeksOf } from '../../src/core/days.ts';
import { PACK_LANGUAGES } from '../../src/core/packs.ts';
import { sample } from '../../src/core/random.ts';
import { DailyRecord, dailyFacts, dailyRecordOf, shareText } from '../../src/games/hangman/daily.ts';
import { HangmanResult } from '../../src/games/hangman/stored.ts';
import { installedPacks } from '../../src/node/installed-packs.ts';
import { statistics } from '../../src/player/statistics.ts';
import { loadCatalogue } from '../../src/text/catalogue.ts';
import { guessAll, lose, playerWith, resumed, viewOf } from '../player.ts';
import { scratchFolder } from '../scratch.ts';

const setDate = (day) => vi.setSystemTime(new Date(`${day}T12:00`));
const win = (player, day) => guessAll(player.games.start('daily', day), installedPacks.dailyEntry('en', day).answer);
afterEach(() => vi.useRealTimers());

test.each(PACK_LANGUAGES)("in %s every daily word has the solver's par (npm run pars makes them)", (lang) => {
  const answers = installedPacks.dailyAnswers(lang);
  expect(answers.filter((answer) => installedPacks.parOf(lang, answer) === undefined)).toEqual([]);
  const some = sample(answers, 8);
  expect(some.map((answer) => installedPacks.parOf(lang, answer))).toEqual(
    some.map(parFinder(installedPacks.dictionary(lang), { lang })),
  );
});

describe('a date that has not come', () => {
  test('counts for nothing, then or later, and leaves the day to be played', () => {
    const home = scratchFolder();
    setDate('2027-03-01');
    const player = playerWith({ home });
    const nothing = statistics(player.profile.results(), today());
    expect(viewOf(win(player, '2027-03-02')).status).toBe('won');
    lose(player.games.start('daily', '2027-03-03'));

    setDate('2027-03-03');
    const later = playerWith({ home });
    expect(statistics(later.profile.results(), today())).toEqual(nothing);
    expect(later.games.start('practice')).toBeUndefined();
    expect(viewOf(later.games.start('daily')).turns).toEqual([]);
    win(later, '2027-03-03');
    expect(statistics(later.profile.results(), today()).daily).toEqual({ played: 1, won: 1, streak: 1, bestStreak: 1 });
  });

  test('still counts for nothing when it is finished on the day', () => {
    const home = scratchFolder();
    setDate('2027-03-01');
    guessAll(playerWith({ home }).games.start('daily', '2027-03-02'), 'e');
    setDate('2027-03-02');
    const player = playerWith({ home });
    expect(
      dailyFacts(guessAll(resumed(player), installedPacks.dailyEntry('en', '2027-03-02').answer), installedPacks)
        .isEarly,
    ).toBe(true);
    expect(statistics(player.profile.results(), today()).hangman.played).toBe(0);
  });

  test.each([
    ['2026-12-24T09:59Z', 0, 'playing'],
    // By then it was already the 25th in Kiribati.
    ['2026-12-24T10:00Z', 1, 'won'],
  ])('in a version 1 record of the 25th from %s gives a streak of %i', (at, streak, status) => {
    const lines = readFileSync('test/fixtures/data-v1/finished.jsonl', 'utf8').split('\n');
    const record = JSON.parse(lines.find((line) => line.includes('daily-en-2026-12-25')));
    const home = scratchFolder();
    mkdirSync(home, { recursive: true });
    writeFileSync(join(home, 'finished.jsonl'), JSON.stringify({ ...record, at: Date.parse(at) }));
    setDate('2026-12-25');
    const player = playerWith({ home });
    expect(statistics(player.profile.results(), today())).toMatchObject({ hangman: { played: 1 }, daily: { streak } });
    expect(viewOf(player.games.start('daily')).status).toBe(status);
    win(player, '2026-12-25');
    expect(statistics(player.profile.results(), today()).daily).toMatchObject({ played: 1, streak: 1 });
  });
});

test('a day is marked by how it went, and hints count against par', async () => {
  setDate('2027-03-09');
  const player = playerWith({ save: false });
  win(player, '2027-03-01');
  const helped = player.games.start('daily', '2027-03-02');
  const { par } = dailyFacts(helped, installedPacks);
  const absent = [...'zqxjvkwfy'].filter(
    (letter) => !installedPacks.dailyEntry('en', '2027-03-02').answer.includes(letter),
  );
  await guessAll(helped, ...absent.slice(0, par)).send({ type: 'hint' });
  win(player, '2027-03-02');
  lose(player.games.start('daily', '2027-03-03'));
  const record = dailyRecordOf(player);
  expect([1, 2, 3, 4].map((day) => record.markOn(`2027-03-0${day}`))).toEqual(['par', 'won', 'lost', undefined]);
});

test.each([
  [false, 'par'],
  [true, 'won'],
])('a result from before help was counted (helped: %s) keeps its mark', (helped, mark) => {
  const day = '2026-12-25';
  const result = {
    game: 'hangman',
    entry: installedPacks.dailyEntry('en', day),
    lang: 'en',
    won: true,
    mistakes: 0,
    helped,
    evil: false,
    day,
  };
  const history = { summary: ({ start, add }) => add(start(), v.parse(HangmanResult, result)) };
  expect(new DailyRecord({ history, settings: { lang: 'en' } }, installedPacks).markOn(day)).toBe(mark);
});

test.each([
  ['drawn', 'hangwheel en 2026-12-25: 1 over par.\n🟩🟥🟩🟥🟩\n🟩\n⛳ par 3  🔎 clue  💡 1 hint'],
  ['ascii', 'hangwheel en 2026-12-25: 1 over par.\n+x+x+\n+\npar 3, clue, 1 hint'],
  [
    'spoken',
    'hangwheel en 2026-12-25: 1 over par. Won with 2 mistakes, par 3, clue, 1 hint: hit, miss, hit, miss, hit, hit.',
  ],
])('the %s result to share has the par and the help, and no letter', async (manner, shared) => {
  setDate('2026-12-25');
  const match = playerWith().games.start('daily');
  await match.send({ type: 'clue' });
  await match.send({ type: 'hint' });
  guessAll(match, 'e', 'a', 'o', 't', 's', 'sponge');
  expect(
    shareText(viewOf(match), { ...dailyFacts(match, installedPacks), par: 3 }, await loadCatalogue('en'), manner),
  ).toBe(shared);
});

test('months have their own lengths, and weeks their own first day', () => {
  expect([addMonths('2028-03-31', -1), addMonths('2027-12-15', 1)]).toEqual(['2028-02-29', '2028-01-15']);
  expect([0, 1].map((first) => weeksOf('2027-02-10', first).length)).toEqual([5, 4]);
  expect(weeksOf('2027-05-01', 1).map((week) => week.filter(Boolean).length)).toEqual([2, 7, 7, 7, 7, 1]);
  expect(minutesToMidnight(new Date(2027, 0, 31, 23, 58, 30))).toBe(2);
});
