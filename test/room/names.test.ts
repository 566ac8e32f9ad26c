import { expect, test } from 'vitest';
import { MAX_GUESTS } from '../../src/room/protocol.ts';
import { localRoom, useFakeTime } from './local-room.ts';

useFakeTime();

test.each(['Ana L', 'José', '李明', 'Иван', 'محمد', '🦊', 'J. R. Smith'])('%s plays under that name', (name) => {
  expect(localRoom('race').join(name).info()).toMatchObject({ name, isNameHeld: false });
});

test.each(['Randy', 'Minh Dong', 'Sh1t', 'ｓｈｉｔ', 'shіt', 's.h.i.t', 'Big Shit', '...'])(
  '%s gets in, under a name that no screen sees until the host allows it',
  (name) => {
    const { room, startWith, screen } = localRoom('race');
    const [ana, other] = startWith('Ana', name);
    expect(ana.info(other.guest)).toMatchObject({ name: 'Guest 2', isNameHeld: true });
    expect([JSON.stringify(ana.heard).includes(name), screen().racers[1].name]).toEqual([false, 'Guest 2']);
    room.rename(other.guest, other.guest.askedName);
    expect([ana.info(other.guest).isNameHeld, screen().racers[1].name]).toEqual([false, name]);
  },
);

test.each([
  [' \u200b\u3164', 'name-blank'],
  ['x'.repeat(31), 'name-too-long'],
  ...['BILL', 'Вill', 'BiII', 'Bi11', 'B ill', 'Ｂill', 'Bi\u200dll', 'randy'].map((name) => [name, 'name-taken']),
])('%j is %s, for a guest and for the host', (name, problem) => {
  const { room, join } = localRoom('race');
  const [, , ana] = ['Bill', 'Randy', 'Ana'].map((known) => join(known));
  expect([join(name), room.rename(ana.guest, name), ana.info().name]).toEqual([problem, problem, 'Ana']);
});

test('names that differ in an initial or a number are two names', () => {
  const { join } = localRoom('race');
  const names = ['Ana L', 'Ana I', 'Sam 1', 'Sam 2', '李明', '李华'];
  expect(names.map((name) => join(name).guest?.name)).toEqual(names);
});

test('a new name reaches the wheel, and outlasts a crash', () => {
  const { home, room, startWith } = localRoom('wheel');
  const [, rui] = startWith('Ana', 'Rui');
  room.rename(rui.guest, 'Rui P');
  const again = localRoom('wheel', { home });
  expect([again.screen().seats[1].name, again.join(undefined, rui.token).info().name]).toEqual(['Rui P', 'Rui P']);
});

test('a removed guest stays out, from any device, until the host lets them back', () => {
  const { room, join } = localRoom('race');
  const rui = join('Rui');
  room.remove(rui.guest);
  expect([join('Rui', rui.token), join('RUI'), join('Ruі')]).toEqual(['removed', 'removed', 'removed']);
  room.openSeat(rui.guest);
  expect([join(undefined, rui.token).guest, join('Rui')]).toEqual([rui.guest, 'name-taken']);
});

test("the host gives a seat to its owner's other device, once, and even in a locked room", async () => {
  const { room, join, startWith } = localRoom('race');
  const [, rui] = startWith('Ana', 'Rui');
  await rui.send({ type: 'letter', text: 't' });
  room.setLocked(true);
  room.openSeat(rui.guest);
  expect([join(undefined), join('Sam')]).toEqual(['name-needed', 'locked']);
  expect(join('rui').view().word.turns).toHaveLength(1);
  expect([rui.heard.rejected.reason, join('Rui', rui.token), join('Rui')]).toEqual(['replaced', 'locked', 'locked']);
});

test('absent guests do not keep a full room shut', () => {
  const { join } = localRoom('race');
  const [first] = Array.from({ length: MAX_GUESTS }, (_, number) => join(`Pupil ${number + 200}`));
  expect(join('Ana')).toBe('full');
  first.drop();
  expect([join('Ana').guest.name, join(undefined, first.token).guest]).toEqual(['Ana', first.guest]);
});
