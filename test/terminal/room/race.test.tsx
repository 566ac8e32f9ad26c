import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { planLanes } from '../../../src/terminal/race/lanes.tsx';
import { widthOf } from '../../../src/text/layout.ts';
import { until } from '../../room/party.ts';
import { scratchFolder } from '../../scratch.ts';
import { ESC } from '../screen.tsx';
import { namesOf, roomWith, showGuest, showHost } from './party.tsx';

const SIZES = [
  [40, 12],
  [80, 24],
  [160, 45],
];

test('the big screen shows progress and no letter, then the answer and standings, then a podium', async () => {
  const room = await roomWith();
  const [ana, rui] = await room.startWith('Ana', 'Rui');
  const app = await showHost(room, { columns: 60, rows: 18 });
  const board = () => app.screen().split('\n').slice(1, 6).join('\n');
  const blank = board();
  await Promise.all([ana.guess('otter'), rui.guess('t'), rui.guess('z')]);
  const racing = await app.shows(/Rui +■+·+ ♥6/);
  expect(racing).toMatch(/Ana +■+ ✓/);
  expect(racing).toMatch(/\d\d s .* 1 of 2 done/);
  expect(racing).toContain(room.host.options.code);
  expect(board()).toBe(blank);
  expect(racing).toContain('Clue: It swims');
  expect(racing).not.toMatch(/otter/i);

  expect(await app.type('s')).toMatch(
    /The answer was "otter".*The host skipped this word.*1\. Ana .* \+799 799.*2\. Rui .* 0/s,
  );
  expect(await app.wait(8000)).toContain('Word 2 of 2');
  await Promise.all([ana.guess('heron'), rui.guess('heron')]);
  await app.shows('The answer was "heron"');
  expect(await app.wait(7000)).toMatch(/Final ranking.*2\. Rui.*Ana wins with 1,5\d\d points!/s);
  expect(await app.type('\r')).toContain('Final ranking');
  await app.wait(1000);
  expect(await app.type('\r')).toContain('Word 1 of 2');
});

test('a lane says who is away, and two long names stay apart', async () => {
  const room = await roomWith();
  const [, second] = await room.startWith('Maximiliana Wilhelmina Ottilie', 'Maximiliana Wilhelmina Agathe');
  const app = await showHost(room, { columns: 40, rows: 12 });
  second.guest.leave();
  expect(await app.shows(/Agathe +away/)).toMatch(/Max…Ottilie +·/);
});

test('a removed racer keeps a lane that says so, and has no place in the standings', async () => {
  const room = await roomWith();
  const [, , sam] = await room.startWith('Ana', 'Rui', 'Sam');
  const app = await showHost(room, { columns: 60, rows: 18 });
  room.host.room.remove(room.host.room.roster.byName('Rui'));
  await sam.guess('otter');
  expect(await app.shows('1 of 2 done')).toMatch(/Ana +·.*Rui +removed.*Sam +■/s);
  expect(await app.type('s')).not.toMatch(/\d\. Rui/);
});

test('a gentle race shows the clue and the class together, and names only the top three', async () => {
  const room = await roomWith({ kids: true, limit: 0, rounds: 1 });
  const [last, ...others] = await room.startWith('Eli', 'Ana', 'Bo', 'Cy', 'Di');
  const app = await showHost(room, { columns: 60, rows: 20 });
  await last.guess('z');
  for (const guest of others.slice(0, 3)) await guest.guess('otter');
  expect(await app.shows(/found 60% of the letters.*Clue: It swims/s)).not.toMatch(/Eli|Ana|✗/);
  await others[3].guess('otter');
  expect(await app.shows(/Ana.*Bo.*Cy/s)).not.toMatch(/Eli|Di\b|\+\d/);
  await app.wait(7000);
  expect(await app.shows('Ana wins')).not.toMatch(/Eli|Di\b/);
});

test('a held s skips once', async () => {
  const room = await roomWith();
  await room.startWith('Ana');
  const app = await showHost(room);
  expect(await app.type('s', 's', 's', 's', 's')).toMatch(/Word 1 of 2.*otter/s);
});

test.each([1, 12, 100])('%i racers fit every window, each with a lane', async (count) => {
  const room = await roomWith({ rounds: 1 });
  const guests = await room.startWith(...namesOf(count));
  const app = await showHost(room, { columns: 40, rows: 12 });
  async function inEveryWindow(check) {
    for (const [columns, rows] of SIZES) {
      const lines = (await app.resize(columns, rows)).split('\n');
      expect(lines[0]).toContain(room.host.options.code);
      expect(lines[rows - 1]).toContain('esc');
      check(lines.join('\n'), columns);
    }
    // Time passes quickest in a small window.
    await app.resize(40, 12);
  }
  await Promise.all(guests.slice(1).map((guest) => guest.guess('otter')));
  await app.shows(`${count - 1} of ${count} done`);
  // In the largest lanes the tick is a picture.
  await inEveryWindow(
    (screen, columns) => (columns > 80 && count < 100) || expect(screen.split('✓')).toHaveLength(count),
  );
  await guests[0].guess('otter');
  await app.shows('The answer was');
  await inEveryWindow((screen) => expect(screen).toContain('The answer was "otter".'));
  await app.wait(7000);
  await inEveryWindow((screen) => expect(screen).toMatch(/wins? with 799/));
});

test('lanes never outgrow their room, and progress leaves nobody out', () => {
  for (const room of [4, 6, 13, 28, 45].flatMap((height) => [38, 78, 118, 198].map((width) => ({ width, height })))) {
    for (let count = 1; count <= 101; count++) {
      const { size, shown } = planLanes(count, room);
      expect([size.width <= room.width, size.height <= room.height, shown]).toEqual([true, true, count]);
    }
  }
});

test('a report that cannot be written is a notice', async () => {
  const room = await roomWith({ report: join(scratchFolder(), 'gone', 'class.csv') });
  const [ana] = await room.startWith('Ana');
  const app = await showHost(room, { columns: 160 });
  await ana.guess('otter');
  await app.shows(/class\.csv cannot be made.*rows\s+are\s+kept/s);
});

test('a host who plays guesses with every letter, and commands from the menu', async () => {
  const room = await roomWith({ name: 'Teacher', words: 'splugjqab' });
  await room.startWith('Ana');
  const app = await showHost(room, { flags: { instant: true } });
  expect(await app.type(...'splgjqab')).toContain('S P L _ G J Q A B');
  expect(room.host.state().room).toMatchObject({ isPaused: false, isLocked: false });
  expect(await app.type(ESC, 'p')).toContain('The host has paused');
  expect(await app.type('p', 'u')).toContain('Waiting for the others.');
});

async function racing(options, look) {
  const room = await roomWith(options);
  const [ana, rui] = await room.startWith('Ana', 'Rui');
  return { room, ana, rui, app: await showGuest(ana, look) };
}

test('a racer has a clue but no hint, and learns a lost word only when everyone is done', async () => {
  const { app, rui } = await racing({ limit: 0 });
  expect(await app.type('?')).toContain('Clue: It swims');
  expect(app.screen()).not.toContain('? hint');
  const lost = await app.type('z\r');
  expect(lost).toMatch(/Out of lives.*The answer comes when everyone is done/s);
  expect(lost).not.toMatch(/otter|O T T E R/);
  await rui.guess('otter');
  expect(await app.shows('The answer was "otter"')).toContain('Out of lives. You are number 2 of 2, with 0 points.');
});

test('the clock ends a word, and what was half typed does not reach the next', async () => {
  const { app } = await racing({ seconds: 5 });
  expect(await app.type('\rott')).toMatch(/[45] s .*› ott/s);
  await app.wait(5000);
  expect(await app.shows('Time is up.')).toContain('The answer was "otter".');
  await app.type('er\r');
  await app.wait(8000);
  expect(await app.shows('Word 2 of 2')).toMatch(/Mistakes 0.*› ▌/s);
});

test('a pause hides the board, takes no guess, and keeps the draft', async () => {
  const { app, room } = await racing();
  await app.type('\rot');
  room.host.room.setPaused(true);
  expect(await app.shows('The host has paused')).not.toContain('_ _');
  await app.type('z\r');
  room.host.room.setPaused(false);
  expect(await app.shows('Mistakes 0')).toContain('› ot▌');
});

/** Types while the host's answers are lost, and then lets the guest reconnect. */
async function typeThroughADrop({ app, ana }, keys, meanwhile = () => {}) {
  ana.isDeaf = true;
  const typing = app.send(keys);
  await until(() => ana.said.some((text) => text.includes('"move"')));
  meanwhile();
  ana.isDeaf = false;
  ana.drop();
  await until(() => ana.guest.state().status === 'reconnecting');
  await until(() => ana.guest.state().status === 'in');
  await typing;
  return app.screen();
}

test('keys typed before an answer comes are kept, and judged by the board that it brings', async () => {
  const race = await racing();
  expect(await typeThroughADrop(race, 'tot')).toMatch(/O T T _ _.*Mistakes 0.*already guessed/s);
});

test('keys that waited past the end of their word are dropped', async () => {
  const race = await racing();
  const nextWord = () => [race.room.host.room.game.skip(), race.room.host.room.game.skip()];
  expect(await typeThroughADrop(race, 't\rz\r', nextWord)).toMatch(/Word 2 of 2.*Mistakes 0/s);
  expect(race.ana.view().word.turns).toEqual([]);
});

test('a burst of keys costs one mistake at most', async () => {
  const { app } = await racing();
  expect(await app.type('z\rx\rq\rw\r')).toContain('Mistakes 1');
});

test('Esc works while a move has no answer', async () => {
  const { app, ana } = await racing();
  ana.isDeaf = true;
  const typing = app.send(`t\rz\r${ESC}`);
  await until(() => ana.said.some((text) => text.includes('"move"')));
  await vi.advanceTimersByTimeAsync(1000);
  await typing;
  expect(await app.wait()).toContain('Leave the room?');
  expect(ana.said.filter((text) => text.includes('"move"'))).toHaveLength(1);
});

test.each(['en', 'fi', 'pt', 'pt-BR', 'es'])(
  'in %s, long words and names leave the smallest window whole',
  async (lang) => {
    const words = `${'abc abc '.repeat(12)}abc\t${'A long clue. '.repeat(9)}\t${'Category '.repeat(6)}`;
    const room = await roomWith({ words, url: 'https://rooms.example.org/a/long/way/in' });
    const names = ['Maximiliana Wilhelmina Ottilie', '山田太郎'];
    const guests = [await room.join(names[0]), await room.join(names[1])];
    const look = { columns: 40, rows: 12, flags: { lang } };
    const apps = [await showHost(room, look), await showGuest(guests[0], look)];
    async function expectWhole(ms = 200) {
      for (const app of apps) {
        const lines = (await app.wait(ms)).split('\n');
        expect(lines[11], lines.join('\n')).toMatch(/^ (enter|esc|p) .*(?<=esc.*)$/);
        expect(Math.max(...lines.map((line) => widthOf(line))), lines.join('\n')).toBeLessThan(40);
      }
    }
    await expectWhole();
    room.host.room.start();
    await until(() => guests.every((guest) => guest.view()));
    await expectWhole();
    await Promise.all(guests.map((guest) => guest.guess(words.split('\t')[0])));
    await expectWhole(1200);
    await expectWhole(4000);
  },
);
