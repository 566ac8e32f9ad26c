import { execFileSync } from 'node:child_process';
import { expect, test, vi } from 'vitest';
import { BIN, NODE } from '../command.ts';
import { scratchFile } from '../scratch.ts';
import { inPty, launch } from './pty.ts';

async function hangman() {
  const game = launch(['--plain', '-w', scratchFile('otter')], { rows: 60 });
  await game.waitFor('0/6');
  return game;
}

test('a repeat and a word of the wrong length are held until they are typed again', async () => {
  const game = await hangman();
  await game.type('t\r', '_tt__');
  await game.type('t\r\r\r', /Already guessed.*again/s);
  await game.type('ott\r', /That is 3 letters/);
  expect(await game.type('o\r', 'ott__')).not.toContain('1/6');
  await game.type('o\r', /ott__.*Already guessed/s);
  await game.type('o\r', '1/6');
});

test('a paste of several lines costs one mistake at most', async () => {
  const game = await hangman();
  await game.type('t\rx\ry\rz\rwords\r', /left out.*1\/6/s);
  expect(await game.type('o\r', 'ott__')).toContain('ott__ (1/6');
});

test('an Enter just after the ending does not start another game', async () => {
  const game = await hangman();
  await game.type('otter\r\rr\r', 'plays again');
  const screen = await game.type('/quit\r', 'Thanks');
  expect([screen.match(/_____/g).length, screen.includes('Solver')]).toEqual([1, false]);
});

test('/menu reaches another game, and comes back to this one', async () => {
  const game = await hangman();
  await game.type('t\r', '_tt__');
  const [, wheel] = /(\d+)\. Wheel/.exec(await game.type('/menu\r', 'Type a number'));
  await game.type('1\r', /Type a number.*_tt__/s);
  await game.type(`/menu\r${wheel}\r1\r3\rAna,Rui\r1\r`, 'Ana, spin');
});

test('the menu takes /quit in capitals, as a game does', async () => {
  const game = await hangman();
  await game.type('/menu\r', 'Type a number');
  expect(await game.type('/QUIT\r', 'Thanks')).toContain('Thanks');
});

test('/menu opens a room and joins one, and a guest whose room closes is back in the menu', async () => {
  const [host, guest] = [await hangman(), await hangman()];
  const numberOf = async (game, label) =>
    new RegExp(`(\\d+)\\. ${label}`).exec(await game.type('/menu\r', 'Type a number'))[1];
  await host.type(`${await numberOf(host, 'With friends')}\r`, '1. Open a room');
  const form = await host.type('\r', /Open to \(this computer only\).*Open the room/s);
  const open = /(\d+)\. Open the room/.exec(form)[1];
  const [line] = /Join: .*127\.0\.0\.1:\d+\/[A-Z]{6}/.exec(await host.type(`${open}\r`, '/start'));
  await guest.type(`${await numberOf(guest, 'With friends')}\r2\r`, "room's address");
  await guest.type('BCDFGH\r', 'Give all of the address');
  await guest.type(`${line}\r`, /name/);
  await guest.type('Ana\r', 'You are in the room');
  await host.type('/start\r', 'Ana');
  await guest.waitFor(/You are in the room.*_____/s);
  await guest.type('otter\r', /You are in the room.*Ana/s);
  await host.type('/quit\r', 'Thanks');
  expect((await host.exited).exitCode).toBe(0);
  await guest.waitFor(/closed.*Type a number/s);
  await guest.type('1\r', /closed.*Word: _____/s);
  await guest.type('t\r', /closed.*_tt__/s);
});

test('lines typed ahead of the hidden prompt are kept', async () => {
  const game = launch(['--secret', '--plain']);
  await game.waitFor('stays hidden');
  await game.type('zebrx\x7fa\rStripes\r\r?\rz\r', /Clue: Stripes.*z____/s);
  expect(game.output).not.toContain('zebr');
});

test('the hidden prompt goes on hiding after Ctrl-Z and fg', async () => {
  const shell = inPty('bash', ['--norc', '-i'], { env: { PS1: 'shell$ ' } });
  await shell.waitFor('shell$');
  await shell.type(`${NODE} ${BIN} --secret --plain\r`, 'stays hidden');
  await shell.type('zeb\x1a', /Stopped.*shell\$/s);
  await shell.type('fg\r', /fg\n.*--secret/s);
  const isEchoOff = () => execFileSync('sh', ['-c', 'stty -a < "$0"', shell.pty.ptsName]).includes(' -echo ');
  await vi.waitUntil(isEchoOff, 20_000);
  await shell.type('ra\r\r\r', 'Word: _____ (');
  expect(shell.output).not.toMatch(/zeb|ra\r/);
});
