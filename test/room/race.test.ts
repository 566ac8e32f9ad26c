import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ABSENCE_MS, IDLENESS_MS } from '../../src/room/seated-match.ts';
import { scratchFolder } from '../scratch.ts';
import { openRoom, until } from './party.ts';

const words = 'жаворонок\tSings high\nщегол\tRed face';

test("no byte that a guest receives holds the answer or another's letters before their time", async () => {
  const room = await openRoom({ words, limit: 1 });
  const [winner, loser, idler] = await room.startWith('Ana', 'Rui', 'Sam');
  for (const letter of 'жавронк') await winner.guess(letter);
  for (const letter of 'юя') await loser.guess(letter);
  await until(() => idler.view().done === 2 && room.screen().done === 2);
  // The keyboard is the same for every word, and is the only other place for a letter.
  const lettersIn = (texts) =>
    new Set(
      texts
        .join('')
        .replace(/"keyboard":\[\[.*?\]\]/g, '')
        .match(/[а-я]/giu),
    );
  expect(lettersIn(winner.heard)).toEqual(new Set('жавронк'));
  expect(lettersIn(loser.heard)).toEqual(new Set('юя'));
  expect(lettersIn([...idler.heard, JSON.stringify(room.screen())])).toEqual(new Set());
  expect([...loser.heard, ...idler.heard].join('')).not.toMatch(new RegExp(`Red face|seed|${winner.token}`));

  room.host.room.game.skip();
  await until(() => idler.view().answer);
  expect(idler.view()).toMatchObject({ answer: 'жаворонок', racers: [{ name: 'Ana', place: 1 }, {}, {}] });
  expect(idler.heard.join('')).not.toMatch(/щегол|Red face/);
});

test('a move whose answer was lost is sent again, and counts once', async () => {
  const room = await openRoom({ words: 'otter' });
  const [ana] = await room.startWith('Ana', 'Rui');
  ana.isDeaf = true;
  const answer = ana.guess('x');
  await until(() => room.screen().racers[0].mistakes === 1);
  ana.isDeaf = false;
  ana.drop();
  expect(await answer).toBeUndefined();
  expect(ana.said.filter((text) => text.includes('"move"'))).toHaveLength(2);
  expect(ana.view().word.mistakes).toBe(1);
});

test('a token takes the same seat and board, even in a locked room', async () => {
  const room = await openRoom({ words: 'otter' });
  const [ana] = await room.startWith('Ana', 'Rui');
  await ana.guess('t');
  room.host.room.setLocked(true);
  const again = await room.join(undefined, { token: ana.token });
  await until(() => again.view() && ana.problem());
  expect([again.view().word.tiles, ana.problem()]).toEqual([[null, 't', 't', null, null], 'replaced']);
  expect((await room.join('Sam')).problem()).toBe('locked');
});

test('every move gets an answer, and one that the view does not list changes nothing', async () => {
  const room = await openRoom({ words: 'otter\nheron' });
  const [ana] = await room.startWith('Ana', 'Rui');
  const moves = [{ type: 'hint' }, { type: 'leave' }, { type: 'tick' }, { type: 'word', text: '\x1b[2J' }, 7, null];
  for (const move of moves) expect(await ana.send(move)).toBe('not-your-turn');
  room.host.room.setPaused(true);
  room.clock.jump(600_000);
  expect(await ana.guess('t')).toBe('not-your-turn');
  room.host.room.setPaused(false);
  expect([room.host.state().match.snapshot().revision, await ana.guess('t')]).toEqual([0, undefined]);
});

const reportedIn = (report) =>
  readFileSync(report, 'utf8')
    .split('\r\n')
    .slice(1, -1)
    .map((row) => row.split(/[,;]/, 5).join());

test('a row is written as its word ends, and a latecomer or a racer removed in mid-word has none', async () => {
  const report = join(scratchFolder(), 'class.csv');
  const room = await openRoom({ words: 'otter\nheron', report });
  const [ana] = await room.startWith('Ana', 'Rui', 'Bo');
  await ana.guess('otter');
  expect(reportedIn(report)).toEqual(['Ana,otter,won,0,none']);
  for (const { id } of room.host.state().room.guests.slice(0, 2)) room.host.room.remove(room.host.room.roster.byId(id));
  room.clock.jump(90_000);
  await room.join('Eva');
  expect(reportedIn(report)).toEqual(['Ana,otter,won,0,none', 'Bo,otter,unfinished,0,none']);
});

test('the clock ends a word, the report gets its rows, and the podium comes last', async () => {
  const report = join(scratchFolder(), 'class.csv');
  const room = await openRoom({ words: 'otter\tSwims\nheron', report, name: 'Teacher' });
  const [ana, formula] = await room.startWith('Ana', '=1+1');
  expect(ana.view().word.clue).toBe('Swims');
  await ana.guess('otter');
  await formula.guess('z');
  room.clock.jump(90_000);
  expect(reportedIn(report)).toEqual([
    'Ana,otter,won,0,none',
    'Teacher,otter,unfinished,0,none',
    "'=1+1,otter,unfinished,1,none",
  ]);
  room.clock.jump(8000);
  await room.host.state().match.send({ type: 'word', text: 'heron' });
  room.clock.jump(90_000);
  await until(() => ana.snapshot().isOver);
  expect(ana.view().racers.map(({ place }) => place)).toEqual([1, 1, 3]);
  expect([room.host.room.start(), room.screen().phase]).toEqual([true, 'guessing']);
});

test('with no clock, neither a dropped racer nor an idle one is waited for for ever', async () => {
  const room = await openRoom({ words: 'otter\nheron', seconds: 0 });
  const [ana, rui] = await room.startWith('Ana', 'Rui');
  await ana.guess('otter');
  room.clock.jump(IDLENESS_MS - 10_000);
  expect(room.screen().phase).toBe('guessing');
  room.clock.jump(11_000);
  await until(() => room.screen().phase === 'standings');
  room.host.room.game.skip();
  rui.guest.leave();
  await until(() => ana.view().round === 1 && !ana.guest.state().room.guests[1].isPresent);
  await ana.guess('heron');
  room.clock.jump(ABSENCE_MS + 1000);
  await until(() => ana.snapshot().isOver);
});

test('a latecomer waits for the next word, and a removed guest is gone', async () => {
  const room = await openRoom({ words: 'otter' });
  const [, rui] = await room.startWith('Ana', 'Rui');
  const late = await room.join('Sam');
  await until(() => late.view());
  expect(await late.guess('t')).toBe('not-your-turn');
  room.host.room.remove(room.host.room.roster.byId(1));
  expect(await until(rui.problem)).toBe('removed');
  expect((await room.join('Rui', { token: rui.token })).problem()).toBe('removed');
  expect(room.screen().racers.map(({ name }) => name)).toEqual(['Ana', 'Sam']);
});

test('a removed guest asks to come back by trying again, and not by a reload', async () => {
  const room = await openRoom({ words: 'otter' });
  const [, rui] = await room.startWith('Ana', 'Rui');
  room.host.room.remove(room.host.room.roster.byName('Rui'));
  const isAsking = () => room.host.room.view().removed[0].isAsking;
  const reloaded = await room.join(undefined, { token: rui.token });
  expect([reloaded.problem(), isAsking()]).toEqual(['removed', false]);
  reloaded.guest.join();
  await reloaded.guest.settled();
  expect([reloaded.problem(), isAsking()]).toEqual(['removed', true]);
});
