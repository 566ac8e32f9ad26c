import { expect, test } from 'vitest';
import { PACK_KINDS } from '../../src/core/packs.ts';
import { installedPacks } from '../../src/node/installed-packs.ts';
import { run } from '../command.ts';

const listed = (...args) => JSON.parse(run(['words', '--json', ...args]).stdout).entries;

test('words lists the categories of the language in play, and the sizes of every pack', () => {
  expect(run(['words']).stdout).toMatch(
    /^en: English\n {2}kids: .*standard: .*Animals \(\d+\).*expert: .*phrases: .*Proverbs.*\nfi: suomi( +[\d,]+){5}\n.*pt-BR: /s,
  );
});

test('--lang and --pack narrow the listing', () => {
  const { stdout } = run(['words', '--lang', 'fi', '--pack', 'phrases']);
  expect(stdout).toMatch(/^fi: suomi\n {2}phrases: .*Sananlaskut/s);
  expect(stdout).not.toMatch(/kids|English/);
});

test.each(PACK_KINDS)('words --json --pack %s', (pack) => {
  const expected = installedPacks.list('pt-BR', pack).entries.map((entry) => ({ ...entry, clue: entry.clue || null }));
  expect(listed('--pack', pack, '--lang', 'pt_br')).toEqual(expected);
});

test('the standard pack is the default', () => {
  expect(listed()).toEqual(installedPacks.list('en', 'standard').entries);
});

test.each([
  [['--pack', 'huge'], 'kids, standard, expert, phrases, daily'],
  [['--pack', 'kids', 'list.txt'], 'Leave one of them out'],
  [['--lang', 'sv'], 'pt-BR'],
])('words %j is a usage error', (args, advice) => {
  expect(run(['words', ...args])).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(advice) });
});
