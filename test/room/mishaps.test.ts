import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { BARE_MOVES, TEXT_MOVES } from '../../src/games/wheel/rules/types.ts';
import { Room } from '../../src/room/room.ts';
import { openRoomLog } from '../../src/room/room-log.ts';
import { inThreadAdviser, playerWith } from '../player.ts';
import { fakeClock as clock, text, useFakeTime } from './local-room.ts';

const PHRASE = 'the elephant and the crocodile';
const MOST_GUESTS = 8;
const LONGEST_WAIT_MS = 3 * 3_600_000;

useFakeTime();

/** A room without sockets, on a fake clock, whose host can be killed. */
function party(game, settings) {
  const thoughts = [];
  const botMove = (...question) => thoughts[thoughts.push(inThreadAdviser.botMove(...question)) - 1];
  const lists = { words: 'otter\nheron', phrases: PHRASE };
  const player = playerWith({ clock, adviser: { botMove }, seed: '1', ...lists, ...settings });
  const open = () =>
    new Room({ id: 'room-1', game }, { player, text, log: openRoomLog(player.profile.folder, 'room-1'), clock });
  const guests = [];
  let room = open();
  let movesSent = 0;

  function connect(at) {
    const member = room.admit({ name: `Guest ${at}`, token: guests[at]?.member.token });
    if (typeof member === 'string') return;
    const guest = {
      member,
      line: { send: (message) => Object.assign(guest, { [message.type]: message }), close() {} },
    };
    guests[at] = guest;
    room.connect(guest.line, member);
  }

  const acts = {
    connect,
    drop: (at) => guests[at] && room.disconnect(guests[at].line, guests[at].member),
    remove: (at) => guests[at] && !guests[at].member.isRemoved && room.remove(guests[at].member),
    letBack: (at) => guests[at] && room.openSeat(guests[at].member),
    rename: (at) => guests[at] && room.rename(guests[at].member, `Pupil ${at}`),
    skip: () => room.game?.skip(),
    bot: () => room.game?.giveToBot(),
    pause: (at) => room.setPaused(at === 0),
    start: () => room.start(),
    /** Every guest who is there sends it, so that it is somebody's turn. */
    async move(_at, move) {
      for (const { line, member, match } of guests.filter(Boolean)) {
        if (!match || member.isRemoved || member.absentSince !== undefined) continue;
        await room.play(line, member, `move-${movesSent++}`, {
          match: match.id,
          round: match.snapshot.view.round,
          move,
        });
      }
    },
    async wait(seconds) {
      for (let left = 4 * seconds; left > 0; left--) {
        await Promise.all(thoughts.splice(0));
        await vi.advanceTimersByTimeAsync(1000);
      }
    },
    async kill() {
      await Promise.all(thoughts.splice(0));
      const state = () => [room.game?.match.view('spectator'), room.game?.teams, room.roster.guests.length];
      const before = state();
      vi.clearAllTimers();
      room = open();
      expect(state()).toEqual(before);
      for (const guest of guests.filter(Boolean)) guest.member = room.roster.byId(guest.member.id);
    },
  };
  return { acts, room: () => room };
}

const said = fc.constantFrom(...'tnrhleao', '', ' ', '7', 'ф', 'cdma', 'otter', 'heron', 'no such thing', PHRASE);
const move = fc.oneof(
  fc.record({ type: fc.constantFrom(...BARE_MOVES, 'spin', 'spin', 'leave') }),
  fc.record({ type: fc.constantFrom(...TEXT_MOVES, 'letter', 'word'), text: said }),
  fc.record({ type: fc.constant('choose'), choice: fc.nat(4) }),
);
const others = [
  'connect',
  'connect',
  'drop',
  'remove',
  'letBack',
  'rename',
  'skip',
  'bot',
  'pause',
  'start',
  'wait',
  'wait',
  'kill',
];
const act = fc.oneof({ weight: 2, arbitrary: fc.constant('move') }, fc.constantFrom(...others));
const script = fc.array(fc.tuple(act, fc.nat(MOST_GUESTS - 1), move), { minLength: 60, maxLength: 120 });

test.for([
  ['race', { time: 30 }],
  ['race', { time: 0 }],
  ['wheel', { rules: 'classic' }],
  ['wheel', { rules: 'show', rounds: 2 }],
  ['wheel', { rules: 'primetime', rounds: 3 }],
  ['wheel', { rules: 'primetime', rounds: 2, timer: false }],
])('a %s with %o survives any mishaps, and ends for the one who stays', async ([game, settings]) => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: MOST_GUESTS }), script, async (count, steps) => {
      vi.clearAllTimers();
      const { acts, room } = party(game, settings);
      for (let at = 0; at < count; at++) acts.connect(at);
      acts.start();
      for (const [name, at, sent] of steps) await acts[name](at, sent);

      room().setPaused(false);
      for (let at = 0; at < MOST_GUESTS; at++) acts.drop(at);
      acts.connect(MOST_GUESTS);
      const since = clock.now();
      while (room().isInPlay && clock.now() - since < LONGEST_WAIT_MS) {
        await acts.move(MOST_GUESTS, { type: 'word', text: 'wrong' });
        await acts.wait(1);
      }
      expect(room().isInPlay).toBe(false);
    }),
    { numRuns: 8, endOnFailure: true },
  );
});
