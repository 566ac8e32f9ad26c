import { describe, expect, test, vi } from 'vitest';
import { roomNews } from '../../src/room/room-client.ts';
import { localRoom, text, useFakeTime, wait } from './local-room.ts';

useFakeTime();

const say = (word) => ({ type: 'word', text: word });
const WRONG = { type: 'solve', text: 'no' };
const namesIn = (seats) => seats.map(({ name }) => name);

describe('a race', () => {
  test('gives an extra name no guesses at the word in play, and changes nobody’s points', async () => {
    const pointsWith = async (extras) => {
      const { join, startWith, screen } = localRoom('race');
      const [ana, rui] = startWith('Ana', 'Rui');
      const late = extras.map((name) => join(name));
      for (const phone of late) {
        expect([await phone.send({ type: 'letter', text: 't' }), phone.view().you.stopReason]).toEqual([
          'not-your-turn',
          'late',
        ]);
      }
      await ana.send(say('otter'));
      await rui.send(say('otter'));
      const points = screen()
        .racers.slice(0, 2)
        .map(({ points }) => points);
      wait(8);
      for (const phone of late) expect(phone.view().you).toMatchObject({ status: 'playing', stopReason: null });
      return points;
    };
    expect(await pointsWith(['Extra', 'More'])).toEqual(await pointsWith([]));
  });

  test('waits for one who has lost signal as long as the clock runs', async () => {
    const { join, startWith, screen } = localRoom('race', { seconds: 90 });
    const [ana, rui] = startWith('Ana', 'Rui');
    rui.drop();
    await ana.send(say('otter'));
    wait(80);
    await join('Rui', rui.token).send(say('otter'));
    expect([screen().ending, screen().racers.map(({ status }) => status)]).toEqual(['all-done', ['won', 'won']]);
  });

  test.each([
    ['time-up', 'time-up', 90, () => wait(90)],
    ['skipped', 'skipped', 90, (room) => room.game.skip()],
    ['skipped', 'skipped', 0, (room) => room.game.skip()],
    ['all-done', 'idle', 0, () => wait(122)],
    ['all-done', 'away', 0, (_room, rui) => [rui.drop(), wait(22)]],
  ])('ends its last word as %s, with a racer stopped as %s, on a clock of %i', async (ending, reason, seconds, end) => {
    const { room, startWith, screen } = localRoom('race', { seconds, rounds: 1 });
    const [ana, rui] = startWith('Ana', 'Rui');
    await ana.send(say('otter'));
    end(room, rui);
    expect(screen()).toMatchObject({ phase: 'over', ending, racers: [{ stopReason: null }, { stopReason: reason }] });
  });

  test('lets one whose phone slept through the start play the first word', async () => {
    const { join, startWith, screen } = localRoom('race');
    const sleeper = join('Sam');
    sleeper.drop();
    startWith('Ana');
    expect(namesIn(screen().racers)).toEqual(['Ana']);
    expect(await join('Sam', sleeper.token).send(say('otter'))).toBeUndefined();
  });

  test('gives a racer who is let back their score, from the next word on', async () => {
    const { room, join, startWith, screen } = localRoom('race', { rounds: 3 });
    const [, rui] = startWith('Ana', 'Rui');
    await rui.send(say('otter'));
    room.game.skip();
    room.game.skip();
    room.remove(rui.guest);
    room.openSeat(rui.guest);
    expect(join('Rui').view().you).toMatchObject({ seat: 1, score: 799, stopReason: 'late' });
    expect(namesIn(screen().racers)).toEqual(['Ana', 'Rui']);
  });
});

describe('at the wheel', () => {
  const upIn = (phone, seat) => namesIn(phone.room().guests.filter((guest) => guest.seat === seat && guest.isUp));

  test('a member of a team has the same grace as a lone player', () => {
    const { join, startWith } = localRoom('wheel');
    const [a, b] = startWith(...'ABCDEFG');
    a.drop();
    wait(15);
    expect(upIn(b, 0)).toEqual(['A']);
    const back = join('A', a.token);
    expect(back.view().moves).toContain('spin');
    back.drop();
    wait(22);
    expect(upIn(b, 0)).toEqual(['D']);
  });

  test('the last team in a toss-up keeps all its buzzers, and the others know why they are out', async () => {
    const { room, startWith, screen } = localRoom('wheel', { rules: 'primetime' });
    const [a, b, , , , f] = startWith(...'ABCDEFG');
    await a.send({ type: 'buzz' });
    await a.send(WRONG);
    await b.send({ type: 'buzz' });
    room.game.skip();
    expect(b.view().tossUp).toMatchObject({ lockedOut: [0, 1], reasons: ['wrong-solve', 'skipped'] });
    expect(upIn(a, 2)).toEqual(['C', 'F']);
    expect([await f.send({ type: 'buzz' }), screen().current, upIn(a, 2)]).toEqual([undefined, 2, ['F']]);
  });

  test('a toss-up can be skipped, and has no turn for a bot to take', () => {
    const { room, startWith } = localRoom('wheel', { rules: 'primetime' });
    startWith('Ana', 'Rui', 'Sam');
    expect([room.game.giveToBot(), room.game.match.isBot(0)]).toEqual([false, false]);
    room.game.skip();
    expect(room.game.match.events[0].event.type).toBe('toss-up-unsolved');
  });

  test('a bot that wins a toss-up for a player leaves them the round that follows', async () => {
    const { room, startWith, screen } = localRoom('wheel', { rules: 'primetime', phrases: 'Fair winds' });
    const [ana] = startWith('Ana', 'Rui', 'Sam');
    await ana.send({ type: 'buzz' });
    expect(room.game.giveToBot()).toBe(true);
    await room.game.match.play(0, { type: 'solve', text: 'Fair winds' });
    expect([screen().roundKind, screen().current, room.game.match.isBot(0)]).toEqual(['spin', 0, false]);
  });

  test.each([
    ['AB', 3, ['A', 'B', 'Turbo', 'Sam']],
    ['ABCDEF', 0, ['Team 1', ...'BCDEF']],
    ['ABCDEFG', 1, ['Team 1', 'Team 2', 'Team 3']],
  ])('one whose phone slept while %s began gets seat %i', (others, seat, names) => {
    const { join, startWith, screen } = localRoom('wheel');
    const sleeper = join('Sam');
    sleeper.drop();
    startWith(...others);
    expect([join('Sam', sleeper.token).info().seat, join('Late').info().seat]).toEqual([seat, null]);
    expect([namesIn(screen().seats), screen().scores.length]).toEqual([names, names.length]);
  });

  test.each([
    ['a big screen has shown the last move', true, 0],
    ['no big screen shows moves', false, 550],
  ])('where %s, a bot moves after its pause or at once', async (_, isShown, pause) => {
    const botMove = vi.fn(async () => undefined).mockResolvedValueOnce({ move: { type: 'spin' } });
    const { room, startWith } = localRoom('wheel', { adviser: { botMove } });
    startWith('Ana');
    const { match } = room.game;
    room.game.skip();
    const [revision, skippedAt] = [match.revision, match.now()];
    const release = isShown && room.hold();
    await vi.advanceTimersByTimeAsync(isShown ? 500 : 0);
    if (release) release();
    await vi.advanceTimersByTimeAsync(550);
    expect(match.saved.log[revision].at - skippedAt).toBe(pause);
  });

  test("a removed guest's seat becomes a bot's, until they are let back", () => {
    const { room, startWith, screen } = localRoom('wheel');
    const [ana, rui] = startWith('Ana', 'Rui');
    const before = rui.room();
    room.remove(ana.guest);
    expect([namesIn(screen().seats), room.game.match.isBot(0)]).toEqual([['Luna', 'Rui', 'Turbo'], true]);
    expect(roomNews(before, rui.room(), 0, text.room)).toEqual(['Ana was removed.']);
    room.openSeat(ana.guest);
    expect([screen().seats[0], room.game.match.isBot(0)]).toEqual([{ name: 'Ana' }, false]);
  });

  test('everyone hears of a warning to an idle player, of the bot that follows, and of an absence', () => {
    const { room, startWith } = localRoom('wheel');
    const [ana, rui] = startWith('Ana', 'Rui', 'Sam');
    const newsOf = (act) => {
      const before = rui.room();
      act();
      return roomNews(before, rui.room(), room.game.match.now(), text.room);
    };
    expect(newsOf(() => wait(95))).toEqual([]);
    expect(newsOf(() => wait(5))).toEqual(['Ana, move within 20 seconds, or the game goes on without you.']);
    expect(newsOf(() => wait(21))).toEqual(['A bot is playing for Ana.']);
    expect(newsOf(ana.drop)).toEqual(['Ana is away.']);
  });

  test.each([{ type: 'sit', player: { name: 'Me' } }, { type: 'end-toss-up' }])(
    'no guest may send %o',
    async (move) => {
      const [ana] = localRoom('wheel', { rules: 'primetime' }).startWith('Ana', 'Rui');
      expect(await ana.send(move)).toBe('not-your-turn');
    },
  );
});

describe("a race's words", () => {
  const listOf = (length) => Array.from({ length }, (_, i) => `word${String.fromCharCode(97 + i)}`).join('\n');

  test.each([
    [listOf(20), 20, true],
    [listOf(21), 5, true],
    [undefined, 5, false],
  ])(
    'a short list of the user is played whole, and only their own clues are shown: %#',
    (words, rounds, showsClues) => {
      const { setup } = localRoom('race', { words }).player.games.deal('race', ['Ana']).saved;
      expect([setup.entries.length, setup.showsClues]).toEqual([rounds, showsClues]);
    },
  );

  test('the clue of a built-in word reaches only the racer who asks for it', () => {
    const { startWith, screen } = localRoom('race', { words: undefined });
    const [ana, rui] = startWith('Ana', 'Rui');
    ana.send({ type: 'clue' });
    expect([ana.view().word.clue !== '', rui.view().word.clue, rui.view().clue, screen().clue]).toEqual([
      true,
      '',
      '',
      '',
    ]);
  });

  test('each comes once, even if an earlier game was dealt some of them', () => {
    const { player } = localRoom('race', { words: listOf(12), index: undefined });
    for (let game = 0; game < 5; game++) {
      player.games.deal('hangman');
      const { entries } = player.games.deal('race', ['Ana']).saved.setup;
      expect(new Set(entries.map(({ answer }) => answer)).size).toBe(12);
    }
  });
});
