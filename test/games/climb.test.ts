import { expect, test } from 'vitest';
import { toCode } from '../../src/core/code-text.ts';
import { today } from '../../src/core/days.ts';
import { PACK_LANGUAGES } from '../../src/core/packs.ts';
import { climbCommand, fromMarks, toMarks } from '../../src/games/climb/code.ts';
import { climbEntries, HEIGHT } from '../../src/games/climb/ladder.ts';
import { installedPacks } from '../../src/node/installed-packs.ts';
import { nodePlatform } from '../../src/node/platform.ts';
import { accept, readCode } from '../../src/player/player.ts';
import { statistics } from '../../src/player/statistics.ts';
import { playerWith, resumed, viewOf } from '../player.ts';
import { scratchFolder } from '../scratch.ts';

const commandOf = (view) => climbCommand(view, nodePlatform);
const read = (code) => readCode(code, nodePlatform);

/** Calls some words rightly, and then falls unless that was the top. */
function finish(match, answers = []) {
  for (const text of answers) for (const move of [{ type: 'word', text }, { type: 'next' }]) match.send(move);
  while (!match.snapshot().isOver) match.send({ type: 'word', text: 'zzqq' });
  return viewOf(match);
}

const climbed = (options, answers) => finish(playerWith(options).games.start('climb'), answers);
const answersOf = ({ ladder }) => ladder.map(({ entry }) => entry.answer);

test.each(PACK_LANGUAGES)('in %s a ladder rises from the standard pack into the expert one', (lang) => {
  const view = climbed({ lang, seed: 'a' });
  const isIn = (pack) => (answer) => installedPacks.list(lang, pack).entries.some((entry) => entry.answer === answer);
  const difficulties = view.ladder.map(({ difficulty }) => difficulty);
  expect(new Set(answersOf(view)).size).toBe(HEIGHT);
  expect(answersOf(view).slice(0, 10).every(isIn('standard'))).toBe(true);
  expect(answersOf(view).slice(10).every(isIn('expert'))).toBe(true);
  expect(difficulties).toEqual(difficulties.toSorted((a, b) => a - b));
  expect(climbed({ lang, seed: 'a' }).ladder).toEqual(view.ladder);
  expect(climbed({ lang, seed: 'b' }).ladder).not.toEqual(view.ladder);
  expect(commandOf(view).length).toBeLessThan(125);
});

test.each([
  ['the packs', { lang: 'fi' }],
  ['a list that the friend lacks', { words: 'кошка\tмяукает\tЗвери\nсобака\nжираф\tвысокий' }],
])('a friend climbs the same words of %s, past the fall', (_, options) => {
  const answers = answersOf(climbed({ ...options, seed: '1' }));
  const first = climbed({ ...options, seed: '1' }, answers.slice(0, 1));
  const friend = finish(accept(playerWith(), read(commandOf(first).toLowerCase())), answers);
  expect(friend.ladder).toEqual(first.ladder);
  expect(friend.rival).toEqual(first.tally);
  expect(friend.outcomes[0]).toEqual(first.outcomes[0]);
  expect(friend.tally.solved).toBe(answers.length);
  expect(read(commandOf(friend)).request.rival).toEqual(friend.tally);
});

test('a code outlives the growth of the packs, but not the loss of its word', () => {
  const letters = { lang: 'en' };
  const { ladder } = climbed({ seed: '2' });
  const marks = toMarks(ladder, letters, climbEntries(installedPacks, 'en'));
  const entries = climbEntries(installedPacks, 'en');
  const grown = [...entries.map((entry) => ({ ...entry, answer: `${entry.answer}s` })), ...entries.toReversed()];
  const shrunk = entries.filter(({ answer }) => answer !== ladder[3].entry.answer);
  expect(fromMarks(marks, letters, grown)).toEqual(ladder);
  expect(fromMarks(marks, letters, shrunk)).toBeUndefined();
});

test('a mistyped code is refused, and one of a later kind is told apart', () => {
  const code = commandOf(climbed({ seed: '3' })).split(' ')[2];
  const slips = [...code].map((digit, i) => code.slice(0, i) + (digit === '7' ? '8' : '7') + code.slice(i + 1));
  expect(new Set([...slips, code.slice(0, -1), ''].map(read))).toEqual(new Set(['mistyped']));
  expect([2, 3, 9].map((kind) => read(toCode({ kind, body: Buffer.from('\0\0\0\0\0\x02enxx') })))).toEqual(
    Array(3).fill('otherVersion'),
  );
});

test('a climb resumes as it was, and counts once it ends', () => {
  const home = scratchFolder();
  const match = playerWith({ home, words: 'tea\njazz' }).games.start('climb');
  match.send({ type: 'word', text: 'tea' });
  const player = playerWith({ home });
  const later = resumed(player);
  expect(viewOf(later)).toEqual(viewOf(match));
  later.send({ type: 'next' });
  const { tally } = finish(later);
  expect(tally.score).toBeGreaterThan(0);
  expect(statistics(player.profile.results(), today()).climb).toEqual({ played: 1, best: tally.score });
});

test.each([
  [
    'TPH81-FZ1S6-47GNZ-0A56D-WX4WJ-HMYCC-X26B3-BHVN4-TFXK8-HR46H-3CXVS-1516R-RGTPV-ZHEH0-5V3XQ-E52R4-S3KG',
    'destination',
    240,
  ],
  ['JTNKX-32Z6X-9G16B-YQVKN-W7E4N-5ZVDA-9PHMM-KV1GW-DNPHR-6BD', 'tea', 280],
])('a code that has been given out still plays: %s', (code, answer, score) => {
  const { ladder, rival } = read(code).request;
  expect([ladder[0].entry.answer, rival.score]).toEqual([answer, score]);
});
