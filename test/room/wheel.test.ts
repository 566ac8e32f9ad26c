import { expect, test } from 'vitest';
import { ABSENCE_MS } from '../../src/room/seated-match.ts';
import { openRoom, until } from './party.ts';

const phrases = 'Quick brown vixen\nJudge my vow\nSphinx of quartz';
const upNow = (guests) => guests.flatMap((guest, i) => (guest.snapshot().active.length > 0 ? i : []));

test('bots fill the empty seats, a latecomer watches, and nobody is sent a phrase', async () => {
  const room = await openRoom({ game: 'wheel', phrases, rules: 'show' });
  const [ana] = await room.startWith('Ana');
  expect(ana.view().seats.map(({ bot }) => bot)).toEqual([undefined, 'normal', 'normal']);
  const late = await room.join('Sam');
  await until(() => late.view());
  expect([late.view().moves, await late.send({ type: 'spin' })]).toEqual([[], 'not-your-turn']);
  expect([await ana.send({ type: 'skip' }), await ana.send({ type: 'spin' })]).toEqual(['not-your-turn', undefined]);
  await until(() => late.snapshot().revision > 0);
  expect([...ana.heard, ...late.heard].join('')).not.toMatch(/Quick|Judge|Sphinx|seed|random/);
});

test('seven people form teams, whose members take its turns in rotation', async () => {
  const room = await openRoom({ game: 'wheel', phrases, rules: 'show' });
  const guests = await room.startWith(...'ABCDEFG');
  expect(room.screen().seats.map(({ name }) => name)).toEqual(['Team 1', 'Team 2', 'Team 3']);
  const order = [];
  for (let turn = 0; turn < 10; turn++) {
    await until(() => guests.every((guest) => guest.snapshot().revision === turn));
    order.push(...upNow(guests));
    expect(await guests[(order.at(-1) + 3) % 7].send({ type: 'solve', text: 'no' })).toBe('not-your-turn');
    await guests[order.at(-1)].send({ type: 'solve', text: 'no' });
  }
  expect(order).toEqual([0, 1, 2, 3, 4, 5, 6, 1, 2, 0]);
});

test.each([
  ['big ship', 'big ship'],
  ['big shit', '…'],
  ['big \u202eship', 'big ship'],
])('the wrong solution %j is repeated to the room as %j', async (text, repeated) => {
  const room = await openRoom({ game: 'wheel', phrases, rules: 'show' });
  const [ana] = await room.startWith('Ana', 'Rui', 'Sam');
  await ana.send({ type: 'solve', text });
  const { events } = room.host.state().match.snapshot();
  expect([events[0].event.text, room.screen().current]).toEqual([repeated, 1]);
});

test("a refused move in a toss-up takes no teammate's place", async () => {
  const room = await openRoom({ game: 'wheel', phrases, rules: 'primetime' });
  const guests = await room.startWith(...'ABCDEFG');
  expect(await guests[3].send({ type: 'spin' })).toBe('buzz-first');
  await guests[1].send({ type: 'buzz' });
  const up = room.host.state().room.guests.filter(({ isUp }) => isUp);
  expect(up.map(({ name }) => name)).toEqual(['A', 'B', 'C']);
});

test('of two buzzes at once, exactly one wins', async () => {
  const room = await openRoom({ game: 'wheel', phrases, rules: 'primetime' });
  const guests = await room.startWith('Ana', 'Rui', 'Sam');
  const answers = await Promise.all(guests.slice(0, 2).map((guest) => guest.send({ type: 'buzz' })));
  expect(answers.filter((refusal) => refusal === undefined)).toHaveLength(1);
  await until(() => upNow(guests).join() === String(answers.indexOf(undefined)));
});

test("an absent player's turn is skipped, or goes to a bot until they are back", async () => {
  const room = await openRoom({ game: 'wheel', phrases });
  const [ana, rui, sam] = await room.startWith('Ana', 'Rui', 'Sam');
  room.host.room.game.skip();
  expect(room.screen().current).toBe(1);
  rui.guest.leave();
  await until(() => !ana.guest.state().room.guests[1].isPresent);
  room.clock.jump(ABSENCE_MS + 1000);
  await until(() => {
    room.clock.jump(1000);
    return room.screen().current === 2 || room.screen().phase === 'over';
  });
  const back = await room.join('Rui', { token: rui.token });
  room.host.room.game.skip();
  room.host.room.game.skip();
  await until(() => back.snapshot()?.active.length === 1);
  expect([back.view().moves, sam.view().moves]).toEqual([expect.arrayContaining(['spin']), []]);
});
