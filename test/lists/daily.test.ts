import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../src/core/game.ts';
import { PACK_LANGUAGES } from '../../src/core/packs.ts';
import { CALENDAR_START, calendarEntry } from '../../src/lists/packs.ts';
import { installedPacks } from '../../src/node/installed-packs.ts';
import { levelTest } from '../../src/solver/levels.ts';

const dayAfter = (day, days) => new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
const digest = (entries) =>
  createHash('sha256')
    .update(entries.map(({ answer }) => answer).join('\n'))
    .digest('hex')
    .slice(0, 16);

// The digests are of the words that version 0.1.0 deals on these dates.
test.each([
  ['en', 'sponge', '14898de7303dbcfb'],
  ['fi', 'seepra', '6815386ee52e8977'],
  ['pt', 'papel', '5b2b25384b25d434'],
  ['pt-BR', 'papel', '5b2b25384b25d434'],
])('in %s every date before the calendar keeps its word', (lang, last, expected) => {
  expect(installedPacks.dailyEntry(lang, '2026-12-25').answer).toBe(last);
  const past = Array.from({ length: 1000 }, (_, days) =>
    installedPacks.dailyEntry(lang, dayAfter('2026-12-25', -days)),
  );
  expect(digest(past)).toBe(expected);
});

// People have played these dates, so a calendar may only grow at its end.
test("no line of a calendar's start ever moves", () => {
  const released = { en: 730, es: 366, fi: 366, pt: 366, 'pt-BR': 366 };
  const digests = Object.entries(released).map(
    ([lang, length]) => `${lang} ${digest(installedPacks.entries(lang, 'daily').slice(0, length))}`,
  );
  expect(digests).toMatchInlineSnapshot(`
    [
      "en 26c21dcb7e3b472b",
      "es 88c431b97ac63f26",
      "fi cdf2ce242896789d",
      "pt b753a5588fe3d3f5",
      "pt-BR 94fbdf048090c41b",
    ]
  `);
});

test('beyond either end a calendar repeats in whole weeks', () => {
  const calendar = [...'ABCDEFGabcdefgxy'];
  const run = (from, length) => Array.from({ length }, (_, i) => calendarEntry(calendar, from + i)).join('');
  expect(run(0, 30)).toBe('ABCDEFGabcdefgxyCDEFGabcdefgAB');
  expect(run(-16, 16)).toBe('fgABCDEFGabcdefg');
});

test('a language without an archive counts its calendar backwards', () => {
  const calendar = installedPacks.entries('es', 'daily');
  expect(installedPacks.dailyEntry('es', '2026-12-25')).toEqual(calendar[calendar.length - (calendar.length % 7) - 1]);
});

describe.each(PACK_LANGUAGES)('the calendar of %s', (lang) => {
  const calendar = installedPacks.entries(lang, 'daily');

  test('starts on its first date, and goes on a line a day', () => {
    expect(calendar.map((_, days) => installedPacks.dailyEntry(lang, dayAfter(CALENDAR_START, days)))).toEqual(
      calendar,
    );
  });

  test('grows harder from Monday to Saturday', () => {
    const answers = calendar.map(({ answer }) => answer);
    const levels = LEVELS.map((level) => levelTest(answers, level, { lang }));
    const weekdayOf = (days) => new Date(dayAfter(CALENDAR_START, days)).getUTCDay();
    const [sunday, ...week] = [0, 1, 2, 3, 4, 5, 6].map((weekday) => {
      const dealt = answers.filter((_, days) => weekdayOf(days) === weekday);
      return dealt.reduce((sum, answer) => sum + levels.findIndex((has) => has(answer)), 0) / dealt.length;
    });
    // Each is a mean level, from 0 for easy to 2 for hard. Three levels are too coarse to part neighbouring days.
    expect(week.slice(2).filter((level, day) => level <= week[day])).toEqual([]);
    expect(week[5] - week[0]).toBeGreaterThan(0.5);
    expect(sunday > week[0] && sunday < week[5]).toBe(true);
  });
});
