import { describe, expect, test } from 'vitest';
import { run, start } from '../command.ts';
import { scratchFile } from '../scratch.ts';

const statusLines = (stdout) => stdout.split('\n').filter((line) => line.startsWith('Word: '));
const hangman = (input, ...args) => run(['-w', scratchFile('Account\tAt the bank\n123\n'), ...args], { input });

describe('hangman', () => {
  test('prints the status at the start and after each guess, and plays one game', () => {
    const { status, stdout, stderr } = hangman('a\r\nx\nA\naccount\ne\n');
    expect(statusLines(stdout)).toEqual([
      'Word: _______ (0/6 mistakes, 7 missing)',
      'Word: A______ (0/6 mistakes, 6 missing)',
      'Word: A______ (1/6 mistakes, 6 missing)',
      'Word: A______ (2/6 mistakes, 6 missing)',
      'Word: Account (2/6 mistakes, 0 missing)',
    ]);
    expect([status, stderr, stdout]).toEqual([0, '', expect.stringMatching(/1 entry was skipped.*You won/s)]);
  });

  test('a loss reveals the word', () => {
    expect(hangman('c\nx\n', '-m', '0').stdout).toMatch(/Word: Account \(1\/0 mistakes, 5 missing\)\nYou lost/);
  });

  test('slips, the clue and hints cost nothing, and no escape code comes back', () => {
    const { status, stdout } = hangman('\n5\n!\n\x1b[A\n\x1bOP\n?\n?\nwr\x1b[31mong\x07\n');
    expect(statusLines(stdout).map((line) => line.slice(15, 18))).toEqual(['0/6', '1/6']);
    expect(stdout).toMatch(/Clue: At the bank\nTry \w: it's in the word.*It is not "wrong"/s);
    expect([status, stdout.replaceAll('\n', '')]).toEqual([0, expect.not.stringMatching(/\p{Cc}/u)]);
  });

  test('a screen reader hears the board spelled out', () => {
    expect(hangman('c\n', '--screen-reader').stdout).toContain('Word: seven letters: blank, C, C, 4 blanks (0/6');
    const { stdout } = run(['-w', scratchFile("Better at, it's"), '--screen-reader'], { input: 't\na\n' });
    expect(stdout).toContain(
      '3 words. Word 1, six letters: 2 blanks, T, T, 2 blanks. Word 2: at,. Word 3, three letters: blank, T, apostrophe, blank',
    );
  });

  test('slash commands are free, and so is one that does not exist', () => {
    const { status, stdout } = hangman(
      'c\nx\n/help\n/board\n/LETTERS\n/scores\n/clue\n/a\n/constructor\n/menu\n/quit\naccount\n',
    );
    expect(stdout).toMatch(
      /These are free.*Word: _cc____ \(1\/6.*Found: C\nMissed: X\nNot tried: A B D E.*You have not finished a game yet.*Clue: At the bank\nThere is no \/a\..*no \/constructor.*needs a terminal[^\n]*\n$/s,
    );
    expect([status, stdout.includes('2/6')]).toEqual([0, false]);
  });

  test('an endless line is refused', async () => {
    const { child, exited } = start([]);
    let complaint = '';
    child.stderr.on('data', (data) => {
      complaint += data;
    });
    child.stdin.on('error', () => {}).write('a'.repeat(3_000_000));
    expect([await exited, complaint]).toEqual([1, expect.stringMatching(/^hangwheel: A line .* one move a line.*\n$/)]);
  });

  test('it ends while the input is still open', async () => {
    const { child, exited } = start(['-w', scratchFile('ox')]);
    child.stdin.write('ox\n');
    expect(await exited).toBe(0);
  });

  test('a closed output ends it quietly, and Ctrl-C with 130', async () => {
    const [closed, interrupted] = [start([]), start([])];
    let complaint = '';
    closed.child.stderr.on('data', (data) => {
      complaint += data;
    });
    await Promise.all([closed.shown('Word:'), interrupted.shown('Word:')]);
    closed.child.stdout.destroy();
    closed.child.stdin.write('e\n');
    interrupted.child.kill('SIGINT');
    expect([await closed.exited, complaint, await interrupted.exited]).toEqual([0, '', 130]);
  });

  test.each([
    [{ LANG: 'fi_FI.UTF-8' }, [], /^Sana: _[^(]* \(0\/6 virhettä/m],
    [{ LANG: 'fi_FI.UTF-8' }, ['-l', 'pt-BR'], /^Palavra: _[^(]* \(0\/6 erros/m],
    [{ LC_ALL: 'de_DE.UTF-8' }, [], /^Word: _[^(]* \(0\/6 mistakes/m],
  ])('the locale %j with %j', (env, args, status) => {
    expect(run(args, { env }).stdout).toMatch(status);
  });

  test('a secret becomes a code that plays with its language and limit', () => {
    const { stdout } = run(['--secret', '-l', 'fi', '-m', '2'], { input: 'pöllö\nLintu\nc\n' });
    expect(stdout).not.toContain('pöllö');
    const played = run(['--code', /--code (\S+)/.exec(stdout)[1]], { input: 'o\nö\n?\n' });
    expect(played.stdout).toMatch(/Sana: _ö__ö \(1\/2 virhettä, 3 puuttuu\)\nVihje: Lintu/);
  });
});

describe('the wheel', () => {
  const wheel = (lines, ...args) =>
    run(['wheel', '--phrases', scratchFile('Big bob\nOdd cab\n'), '-i', '0', '--seed', '1', ...args], {
      input: lines.join('\n'),
    });

  test('narrates a classic game, and explains what is not a move', () => {
    const { status, stdout } = wheel(
      ['b', 'spin', 'spin', 'bo', 'b', '', 'x', 'solve big bob', '', 'i', '', 'g', '', 'o', '', 'o'],
      '--players',
      'Ana:f,Rui',
    );
    expect([status, stdout]).toMatchSnapshot();
  });

  test('takes slash commands, and says the board once a turn to a screen reader', () => {
    const lines = ['/scores', '/letters', '/nothing', '', 'x', '/quit'];
    const { stdout } = wheel(lines, '--players', 'Ana,bot:easy', '--rules', 'show', '--screen-reader');
    expect(stdout).toMatch(/Not tried: A B C.*no \/nothing.*Ana calls X/s);
    expect(stdout.match(/^Board: /gm)).toHaveLength(2);
  });

  test('narrates a show game', () => {
    const lines = ['buy o', '', 'e', 'b', 'buy o', 'solve big bob', 'c d m o', 'solve nope', 'SOLVE odd cab'];
    expect(wheel(lines, '--rules', 'show', '--rounds', '1').stdout).toMatchSnapshot();
  });

  test.each([
    ['en', 'classic', 'Final ranking'],
    ['fi', 'show', 'Lopputulokset'],
    ['pt', 'show', 'Classificação final'],
  ])('bots play %s %s rules to the end with no input', (lang, rules, ending) => {
    const { status, stdout, stderr } = run([
      'wheel',
      '--players',
      'bot:easy,bot,bot:hard',
      '-l',
      lang,
      '--rules',
      rules,
      '--seed',
      'bots',
    ]);
    expect([status, stderr, stdout]).toEqual([0, '', expect.stringContaining(ending)]);
  });
});
