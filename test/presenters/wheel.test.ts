import { expect, test, vi } from 'vitest';
import { countHidden } from '../../src/core/letters/tiles.ts';
import { nameSeats, parseSeats } from '../../src/games/wheel/seats.ts';
import { playerWith } from '../player.ts';
import { delayed, sessionOf } from './session.ts';

const PHRASE = 'Better late than never';
const SOLVE = `${PHRASE}\r`;

function matchOf({ players = 'Ana,Rui', rules = 'show', wedges = [500], ...flags } = {}) {
  const player = playerWith({
    phrases: `${PHRASE}\tAn excuse for the slow\tProverbs`,
    seed: '1',
    save: false,
    ...flags,
  });
  const { saved } = player.games.deal('wheel', { seats: nameSeats(parseSeats(players), { player: String }), rules });
  return player.games.resume({ ...saved, setup: { ...saved.setup, wedges } });
}
const play = (options, context) => sessionOf(matchOf(options), context);
const episode = (options, context) => play({ rules: 'primetime', rounds: 1, ...options }, context);

test('a letter calls at once, and the Enter that follows from habit spins nothing', async () => {
  const game = play();
  expect(await game.type('\rx')).toContain('space spin');
  expect(await game.type('\r')).toMatch(/Rui, your move\nenter spin/);
  expect(game.view()).toMatchObject({ phase: 'spin', called: ['x'] });
});

test('what is no legal move is explained and costs nothing', async () => {
  const game = play();
  expect(await game.type('b')).toContain('A vowel costs 250');
  expect(await game.type('t')).toContain('Spin the wheel first.');
  expect(await game.type(' e')).toContain('This call must be a consonant.');
  expect(await game.type('ф')).toContain('keyboard layout');
  expect(await game.type('t t')).toContain('That letter is already taken.');
  expect(game.view()).toMatchObject({ current: 0, called: ['t'] });
});

test('without instant keys a repeat is held, a bounce does not send it, and a new letter takes its place', async () => {
  const game = play({}, { isInstant: false });
  expect(await game.type('\rt\r\rt\r\r')).toContain('Enter sends it anyway.');
  await game.type('b\r');
  expect(game.view()).toMatchObject({ current: 0, called: ['t', 'b'] });
  expect(await game.press('\rt\r', '\r')).toContain('Rui, your move');
});

test('classic rules say who may solve, and take ? and / as characters', async () => {
  const game = play({ rules: 'classic' });
  expect(await game.type('s')).toContain('Nobody solves aloud in classic. Show and primetime allow it.');
  expect(await game.type('?')).toContain('Clue: An excuse for the slow');
  expect(await game.type('\r/help\r')).toContain('Call exactly one character.');
  await game.type('?\r');
  expect(game.view().called).toEqual(['?']);
});

test.each(['beerlaehannever', 'better late, than never'])('typing %s solves', async (typed) => {
  expect(await play().type(`\rts${typed}\r`)).toContain(`Ana solves "${PHRASE}" and banks 2,000.`);
});

test('a solution with empty blanks is held, and can be finished or closed', async () => {
  const game = play();
  expect(await game.type('\rtsbet\x1b')).toContain('Ana, your move');
  expect(await game.type('sbeerlaehannev\r')).toContain('2 blanks are still empty.');
  expect(await game.type('er\r')).toContain('Next: Round 2');
});

test('the standings wait for Enter, and a doubled one does not wipe them', async () => {
  const game = play({ players: 'Ana,bot' });
  await game.type(`s${SOLVE}\r`);
  await game.wait(20_000);
  expect([await game.press('x'), game.match.snapshot().revision]).toEqual([
    expect.stringContaining('Next: Round 2'),
    1,
  ]);
  await game.type('\r');
  expect(game.shown().title).toBe('Round 2 of 3');
});

test('a key skips a spin, and is not taken as a call', async () => {
  const game = play({}, { isAnimated: true });
  expect(await game.type('\r')).toContain('any key skips');
  expect(await game.type('t')).toMatch(/call a consonant for 500 › \n/);
  expect(game.view().called).toEqual([]);
});

test('actions and drawn keys alone play an episode', async () => {
  const game = episode({ rounds: 2, wedges: ['mystery', 'mystery', 'mystery'] }, { isInstant: false });
  const solve = [...PHRASE.replaceAll(' ', ''), 'send'];
  await game.tap('buzz 0');
  await game.send(...solve.map((id) => (id === 'send' ? { type: 'action', id } : { type: 'letter', text: id })));
  await game.wait(1000);
  await game.tap('next', 'clue', 'spin', 't', 'choose 0', 'buy', 'e', 'solve', ...solve, 'next');
  expect(game.view()).toMatchObject({ round: 1, scores: [4750, 0] });
});

test.each([
  ['Ana,bot', ['space']],
  ['Ana,Rui,bot,Sam', ['1', '5', '0']],
])('%s buzz with %j', (players, keys) => {
  expect([...episode({ players }).shown().buzzers.values()]).toEqual(keys);
});

test('a late buzz is not typed, and giving up takes a second Enter', async () => {
  const game = episode();
  await game.wait(5000);
  expect(await game.type('01')).toContain('Rui, solve it › \n');
  expect(await game.press('\r')).toContain('Press Enter again to give up.');
  expect(countHidden(game.view().tiles)).toBe(17);
  expect(await game.type('\r')).toContain('Rui is out of this toss-up.');
});

test('extra taps on the buzzer type nothing, and a lost buzz is told only until the next news', async () => {
  const match = delayed(matchOf({ rules: 'primetime' }));
  const game = sessionOf(match);
  await game.send({ type: 'action', id: 'buzz 0' });
  await game.type('0');
  match.answer();
  expect(await game.send({ type: 'letter', text: 'q' })).toMatch(/Ana buzzes!.*It is not your turn.*› \n/s);
  expect(await game.wait(25_000)).not.toContain('not your turn');
});

test('the opening title holds the clock', async () => {
  const game = episode({}, { isAnimated: true });
  await game.wait(1000);
  expect(game.match.now()).toBe(0);
});

test('without a timer, a toss-up goes by turns and the bonus round counts tries', async () => {
  const game = episode({ timer: false });
  expect(await game.press('\r')).toContain('Rui, solve it or pass');
  expect(await game.press(SOLVE, '\r', '\r', 'b', SOLVE, '\r', '\r', 'cdmo')).toContain('3 tries left.');
  expect(await game.press(SOLVE)).toMatch(/The envelope opens: Rui wins \d+,000!/);
});

test.each([
  ['1', /keeps 4,000/],
  ['→\r', /flips the wedge/],
])('the mystery wedge outlasts an Enter from habit, and is answered by %j', async (keys, outcome) => {
  const game = episode({ rounds: 2, wedges: ['mystery', 'mystery', 'mystery'] });
  expect(await game.press('1', SOLVE, '\r', '\rt\r')).toContain('1 keep 4,000 · 2 flip it');
  expect(await game.type(keys)).toMatch(outcome);
});

/** A screen that holds no seat and cannot pause the game. */
function watch(screen) {
  const played = matchOf();
  const seen = new Map();
  function snapshot() {
    const own = played.snapshot();
    if (!seen.has(own)) seen.set(own, { ...own, active: [], view: { ...own.view, moves: [] } });
    return seen.get(own);
  }
  return {
    played,
    ...sessionOf({ ...played, snapshot, pause: () => () => {} }, { isAnimated: true, room: { screen } }),
  };
}

test.each(['guest', 'page'])('a watching %s makes no move, leaves the standings, and catches up', async (screen) => {
  const game = watch(screen);
  expect(await game.type('\rs')).toContain('Ana is playing');
  await game.played.send({ type: 'solve', text: PHRASE });
  expect(await game.wait(3500)).toContain('Next: Round 2');
  expect(await game.wait(8000)).toContain('Rui is playing');
  for (const text of 'tbrlhn')
    for (const move of [{ type: 'spin' }, { type: 'call', text }]) void game.played.send(move);
  expect(await game.wait(5000)).toContain('calls N');
});

test('however well two bots do, a person waits less than eight seconds, and none moves unheard', async () => {
  const calls = [...'btrxlhnz'];
  const botMove = async (_, { view }) => ({
    move: view.phase === 'spin' ? { type: 'spin' } : { type: 'call', text: calls.shift() },
  });
  const game = play({ players: 'Ana,bot,bot', adviser: { botMove } }, { isAnimated: true });
  await game.type('\r q');
  await game.wait(8000);
  expect([calls, game.shown().input, game.view().current]).toEqual([[], 'move', 0]);
  await game.type('\r j');
  game.stop();
  const { revision } = game.match.snapshot();
  await vi.advanceTimersByTimeAsync(5000);
  expect(game.match.snapshot().revision).toBe(revision);
});
