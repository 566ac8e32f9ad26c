import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { flushed } from '../../src/node/file-storage.ts';
import { takeNotices } from '../../src/player/player.ts';
import { scratchFolder } from '../scratch.ts';
import { localRoom, useFakeTime, wait } from './local-room.ts';

useFakeTime();

const RELEASED = 'room-3f8fa323-96f1-4108-9982-a80e156fae79';
const typesOfNotices = ({ player }) => takeNotices(player).map(({ type }) => type);

function changeLine(path, number, change) {
  const lines = readFileSync(path, 'utf8').split('\n');
  writeFileSync(path, lines.with(number, change(lines[number])).join('\n'));
  return readFileSync(path, 'utf8');
}

function releasedRoom() {
  const home = scratchFolder();
  cpSync('test/fixtures/data-v2', home, { recursive: true });
  const path = join(home, 'rooms', `${RELEASED}.jsonl`);
  const tokens = readFileSync(path, 'utf8').match(/(?<="token":")\w+/g);
  return { home, path, tokens };
}

test('a killed room keeps the time that had run, and its pause', () => {
  const { home, startWith } = localRoom('race', { seconds: 90 });
  startWith('Ana');
  wait(40.5);
  const second = localRoom('race', { home });
  expect(second.room.game.match.now()).toBe(40_000);
  wait(2.5);
  second.room.setPaused(true);
  const third = localRoom('race', { home });
  wait(100);
  expect([third.room.game.match.now(), third.join('Rui').room().isPaused]).toEqual([42_500, true]);
});

test('a room of the released version goes on in mid-word, as it was', async () => {
  const { home, tokens } = releasedRoom();
  for (const _ of ['from the journal', 'from the log']) {
    const again = localRoom('race', { home, id: RELEASED });
    expect(again.screen().racers).toMatchObject([
      { name: 'Ana', progress: 0.4 },
      { name: 'Rui', mistakes: 1 },
      // A latecomer then played at once.
      { name: 'Sam', status: 'won' },
    ]);
    expect([again.join(undefined, tokens[1]).view().you.name, again.join(undefined, tokens[2])]).toEqual([
      'Rui',
      'removed',
    ]);
    wait(1);
    expect(typesOfNotices(again)).toEqual([]);
    await flushed();
    expect(readdirSync(join(home, 'rooms'))).toEqual([]);
  }
});

test("a damaged line of a released room's guests swaps no seats, and is kept", async () => {
  const { home, path, tokens } = releasedRoom();
  const damaged = changeLine(path, 2, (line) => line.slice(0, 30));
  const again = localRoom('race', { home, id: RELEASED });
  expect(again.join(undefined, tokens[1]).view().you).toMatchObject({ name: 'Rui', seat: 1, mistakes: 1 });
  expect(typesOfNotices(again)).toEqual(['damaged']);
  again.join('New');
  await flushed();
  expect(readdirSync(join(home, 'rooms')).map((name) => readFileSync(join(home, 'rooms', name), 'utf8'))).toEqual([
    damaged,
  ]);
});

test('a newcomer is not given the seat of a guest whose line is damaged', () => {
  const { home, startWith } = localRoom('race');
  startWith('Ana', 'Rui');
  changeLine(join(home, 'games/room-1.jsonl'), 2, (line) => line.slice(0, 60));
  expect(localRoom('race', { home }).join('Sam').view().you).toMatchObject({ name: 'Sam', seat: 2 });
});

test('a logged move that the rules refuse is reported, and the room goes on from before it', async () => {
  const { home, path, tokens } = releasedRoom();
  changeLine(path, 7, (line) => line.replace('"seat":1', '"seat":9'));
  const again = localRoom('race', { home, id: RELEASED });
  expect(typesOfNotices(again)).toEqual(['damaged']);
  await again.join(undefined, tokens[1]).send({ type: 'letter', text: 'o' });
  const third = localRoom('race', { home, id: RELEASED });
  expect(third.screen().racers.slice(0, 2)).toMatchObject([
    { progress: 0.4 },
    { progress: expect.closeTo(0.2), mistakes: 0 },
  ]);
  expect(typesOfNotices(third)).toEqual([]);
});

test.each([
  ['damaged', '\n{"version":1,"sealed":"H4sI'],
  ['newer', '\n{"version":99}'],
])('closing a room keeps its %s log', async (fault, tail) => {
  const first = localRoom('race');
  const { home } = first;
  first.join('Ana');
  const path = join(home, 'games/room-1.jsonl');
  const content = readFileSync(path, 'utf8') + tail;
  writeFileSync(path, content);
  const again = localRoom('race', { home });
  again.room.close();
  await flushed();
  const kept = readdirSync(join(home, 'games')).map((name) => readFileSync(join(home, 'games', name), 'utf8'));
  expect([typesOfNotices(again), kept]).toEqual([[fault], expect.arrayContaining([content])]);
});
