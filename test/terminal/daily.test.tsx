import { describe, expect, test, vi } from 'vitest';
import { today } from '../../src/core/days.ts';
import { PACK_LANGUAGES } from '../../src/core/packs.ts';
import { dailyRecordOf } from '../../src/games/hangman/daily.ts';
import { installedPacks } from '../../src/node/installed-packs.ts';
import { statistics } from '../../src/player/statistics.ts';
import { Figures } from '../../src/terminal/components/page.tsx';
import { loadCatalogue } from '../../src/text/catalogue.ts';
import { calendarReport } from '../../src/text/reports/calendar.ts';
import { guessAll, lose } from '../player.ts';
import { showApp } from './app.tsx';
import { ESC, fakeTheClock, LEFT, RIGHT, showTree } from './screen.tsx';

const answerOn = (day, lang = 'en') => installedPacks.dailyEntry(lang, day).answer;

/** On the last day of a month of six weeks, with one day won and one lost. */
function showDaily({ day, lang = 'en', time = '21:30:10', ...options } = {}) {
  fakeTheClock();
  vi.setSystemTime(new Date(`2027-05-31T${time}`));
  function open(player) {
    guessAll(player.games.start('daily', '2027-05-28'), answerOn('2027-05-28', lang));
    lose(player.games.start('daily', '2027-05-29'));
    return player.games.start('daily', day);
  }
  return showApp({ open, flags: { lang }, ...options });
}

async function finished(options = {}) {
  const app = await showDaily(options);
  await app.type(`${answerOn(options.day ?? '2027-05-31', options.lang)}\r`);
  await app.wait(1000);
  return app;
}

test('the par is on the first frame, and c copies the result that is printed on leaving', async () => {
  const app = await showDaily();
  expect(app.screen()).toMatch(/par (\d).*Par \1: the solver/s);
  await app.type(`${answerOn('2027-05-31')}\r`);
  await app.wait(1000);
  expect(await app.type('c')).toContain('Copied');
  expect(app.copied).toEqual([expect.stringMatching(/^hangwheel en 2027-05-31: \d under par!\n(🟩)+\n⛳ par \d$/)]);
  expect(app.kept).toEqual(app.copied);
});

test('the time to the next word moves once a minute, until the word is there', async () => {
  const app = await finished({ time: '23:58:10' });
  expect(app.screen()).toContain('Next word in 2 min.');
  expect(vi.getTimerCount()).toBe(1);
  await vi.advanceTimersToNextTimerAsync();
  expect(await app.wait()).toContain('Next word in 1 min.');
  await vi.advanceTimersToNextTimerAsync();
  expect(await app.wait()).toContain("Today's word is waiting.");
});

test('a future date says that it counts for nothing, before and after', async () => {
  const app = await showDaily({ day: '2027-06-02' });
  expect(app.screen()).toContain("won't count");
  expect(await app.type(`${answerOn('2027-06-02')}\r`)).toMatch(/You won.*won't count/s);
});

test('the calendar marks each result, turns months, and plays a missed day', async () => {
  const app = await finished();
  expect(await app.type('d')).toMatch(/May 2027.*28★ +29✗ +30 .*\[31★\]/s);
  expect(app.styleOf('28★').background).toBeUndefined();
  expect(await app.type(RIGHT)).toMatch(/June 2027.*won't\s+count/s);
  expect(await app.type(LEFT, '-')).toMatch(/April 2027.*\[30 \]/s);
  expect(await app.type('+', '\r')).toContain('Daily word 2027-05-30');
  expect(await app.type(`${answerOn('2027-05-30')}\r`)).toContain('You won');
  expect(statistics(app.player.profile.results(), today()).daily.streak).toBe(2);
});

test('results differ in colour too', async () => {
  const app = await finished({ colourLevel: 3 });
  await app.type('d');
  expect(['28★', '29✗'].map((day) => app.styleOf(day).background)).toEqual([0xffc940, 0xe5484d]);
});

describe.each([
  ...PACK_LANGUAGES.map((lang) => [lang, 40, 12, false]),
  ['pt', 70, 14, false],
  ['en', 80, 24, true],
  ['fi', 160, 45, false],
])('in %s at %ix%i (ASCII: %s)', (lang, columns, rows, isAscii) => {
  test('the review, the calendar and the statistics fit between the header and the keys', async () => {
    const text = await loadCatalogue(lang);
    const app = await finished({ lang, columns, rows, isAscii });
    function expectWhole(screen, title, ...wanted) {
      const lines = screen.split('\n');
      expect(lines[0]).toContain(title);
      expect(lines.at(-1)).toMatch(/^ (enter|esc|↑↓|\^v) /);
      for (const part of wanted) expect(screen).toMatch(part);
      if (isAscii) expect(screen).toMatch(/^[ -~\n]*$/);
    }
    const month = [text.calendar.month('2027-05-31'), /29[✗x]/, /\[31[★*]\]/];
    expectWhole(await app.type('d'), text.menu.daily, ...month);
    await app.type(ESC, 'r');
    await vi.waitFor(async () => expect(await app.wait()).toContain(text.review.skill), { timeout: 20_000 });
    expectWhole(app.screen(), text.review.title, text.review.luck);
    await app.type(ESC, ESC);
    await app.moveTo(text.stats.title);
    expectWhole(await app.type('\r'), text.stats.title, text.stats.figures.daily, ...month);
    expectWhole(await app.type('\r'), text.stats.title, text.stats.mostLost, answerOn('2027-05-29', lang));
  });
});

test.each(
  PACK_LANGUAGES.flatMap((lang) => [
    [lang, 80, 24],
    [lang, 40, 12],
  ]),
)('in %s at %ix%i the ending breaks no sentence', async (lang, columns, rows) => {
  const { daily } = await loadCatalogue(lang);
  const screen = (await finished({ lang, columns, rows })).screen();
  const par = Number(screen.match(/par (\d+)/i)[1]);
  for (const sentence of [par > 0 ? daily.underPar(par) : daily.onPar, daily.next(daily.time(2, 30))])
    expect(screen).toContain(sentence);
});

test('the calendar is spoken in runs of days', async () => {
  const { player } = await showDaily();
  const spoken = calendarReport(dailyRecordOf(player), '2027-05-31', await loadCatalogue('en'), 'spoken');
  expect(spoken.slice(2)).toEqual([
    'Lost: day 29.',
    expect.stringMatching(/^Not played: days 1 to 27, 30,? and 31\.$/),
  ]);
});

test('a long score leaves the figures large', async () => {
  const figures = [
    ['12', 'games'],
    ['100%', 'won in hangman'],
    ['3', 'daily streak'],
    ['12340', 'best climb'],
  ];
  const { screen } = await showTree(
    <Figures figures={figures.map(([value, label]) => ({ value, label }))} width={78} height={6} />,
  );
  expect(screen()).toMatch(/█.*games +won in hangman +daily streak +best climb/s);
});
