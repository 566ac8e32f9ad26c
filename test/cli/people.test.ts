import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createProgram } from '../../src/cli/program.ts';
import { farewell } from '../../src/player/statistics.ts';
import { loadCatalogue } from '../../src/text/catalogue.ts';
import { run } from '../command.ts';
import { guessAll, playerWith } from '../player.ts';
import { scratchFile, scratchFolder } from '../scratch.ts';

const words = () => scratchFile('otter\tIt swims\n');

describe('--profile', () => {
  test('is on every command', async () => {
    const program = createProgram();
    const without = [program, ...program.commands].filter(
      ({ options }) => !options.some(({ long }) => long === '--profile'),
    );
    expect(without.map((command) => command.name())).toEqual([]);
  });

  test('keeps saves and statistics apart, before or after the command, in any case', () => {
    const home = scratchFolder();
    const played = (...args) => JSON.parse(run([...args, '--json'], { home }).stdout).hangman.played;
    run(['-w', words(), '--profile', 'Åsa'], { home, input: 't\n' });
    expect(run(['resume'], { home }).stdout).toContain('nothing to resume');
    expect(run(['resume', '--profile', 'åsa'], { home, input: 'otter\n' }).stdout).toMatch(/_tt__.*You won/s);
    expect([played('--profile', 'ÅSA', 'stats'), played('stats'), played('stats', '--profile', 'Bo')]).toEqual([
      1, 0, 0,
    ]);
    expect(readdirSync(`${home}/profiles`)).toHaveLength(1);
  });

  test.each([
    ['default', 'hangwheel resume'],
    ['Åsa', 'hangwheel --profile Åsa resume'],
    ['Ana $M', 'hangwheel --profile "Ana \\$M" resume'],
  ])('is part of the command that %s is told to continue with', async (name, command) => {
    const player = playerWith({ name, words: 'otter' });
    guessAll(player.games.start('hangman'), 't');
    expect(farewell(player, await loadCatalogue('en'))).toContain(`To continue: ${command}`);
  });

  test('is part of the command that plays the missed words of a quiz', () => {
    const home = scratchFolder();
    const { stdout } = run(['quiz', words(), '-m', '0', '--profile', 'Bo'], { home, input: 'z\n' });
    const args = stdout.match(/again: hangwheel (.*)/)[1].split(' ');
    expect(run(args, { home, input: 'otter\n' }).stdout).toContain('You won');
  });

  test.each(['wheel --players Ana,Rui', 'stats', 'words', 'solve ka___', '--kids', '--daily'])(
    'gives "%s" the language of that person',
    (command) => {
      const home = scratchFolder();
      playerWith({ home, name: 'Aino' }).profile.choose({ lang: 'fi' });
      const said = (...more) => run([...command.split(' '), ...more], { home }).stdout;
      const isFinnish = (output) => /ä|sana|kirjain|pelannut/i.test(output);
      expect([said('--profile', 'Aino'), said()].map(isFinnish)).toEqual([true, false]);
    },
  );
});

describe('--kids', () => {
  test('in line mode shows the clue, forgives a repeat, grows the garden and is kind at a loss', () => {
    const { stdout } = run(['--kids', '-w', words(), '-m', '1'], { input: 't\nt\nz\nz\nx\n' });
    expect(stdout).toMatch(/Clue: It swims\nWord: _____.*garden has 2 flowers.*No harm.*No harm.*Good try!/s);
    expect(stdout.match(/\d\/1 mistakes/g)).toEqual(['0/1 mistakes', '0/1 mistakes', '1/1 mistakes', '2/1 mistakes']);
  });

  test("takes the categories of the children's pack", () => {
    expect(run(['--kids', '-c', 'Outside']).stdout).toContain('Category: Outside.');
  });

  test.each(['--evil', '--daily', '--pack expert', '--art gallows'])('cannot be used with %s', (flag) => {
    expect(run(['--kids', ...flag.split(' ')])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/Leave one/),
    });
  });
});

test('stats opens on figures and the calendar, in sentences for a screen reader and in ASCII on request', () => {
  const home = scratchFolder();
  run(['-w', words(), '-m', '0'], { home, input: 'z\n' });
  run(['-w', words()], { home, input: 'otter\n' });
  const stats = (...flags) => run(['stats', ...flags], { home }).stdout;
  expect(stats()).toMatch(/^Games: 2 +Won: 50%.*Mo +Tu.*Lost most often\notter +once.*■/s);
  expect(stats('--ascii')).toMatch(/^[ -~\n]+$/);
  const spoken = stats('--screen-reader').split('\n').filter(Boolean);
  expect(spoken).toEqual(expect.arrayContaining(['otter, once.', 'All games: won 1 of 2.', '1 win with 0 mistakes.']));
  expect(spoken.filter((line) => /[^ -~]| {2}|[^.]$/.test(line))).toEqual([]);
});

test('beside other games, the share won is said to be of hangman', () => {
  const home = scratchFolder();
  run(['-w', words(), '-m', '0'], { home, input: 'z\n' });
  run(['quiz', words()], { home, input: 'otter\n' });
  expect(run(['stats'], { home }).stdout).toMatch(/^Games: 2 +Won in hangman: 0%/);
});

test('--ascii holds for all that line mode says, but for the words themselves', () => {
  const { stdout } = run(['climb', '--ascii', '-w', scratchFile('café\notter')], { input: '/help\ncafé\notter\n' });
  expect(stdout).toMatch(/\(x1\).*café/s);
  expect(stdout).toMatch(/^[ -~é\n]+$/);
});

test.each([['-w'], ['quiz']])('/scores before any ending does not say "0 of 0" (%s)', (way) => {
  expect(run([way, words()], { input: '/scores\n' }).stdout).toContain('You have not finished a game yet.');
});
