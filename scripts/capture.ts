import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PtySession } from './pty/pty-session.ts';

// Plays the built game in a pty, and puts its screens between the capture marks of the docs.

interface Capture {
  readonly page: string;
  readonly args: readonly string[];
  readonly size: { readonly columns: number; readonly rows: number };
  readonly steps: readonly (readonly [keys: string, shown: string])[];
}

const CAPTURES: readonly Capture[] = [
  {
    page: 'README.md',
    args: ['--category', 'birds', '--index', '0'],
    size: { columns: 64, rows: 21 },
    steps: [['e\rn\ra\rt\ri\rs\r?', 'Clue']],
  },
  {
    page: 'docs/wheel.md',
    args: [
      'wheel',
      '--players',
      'Ana:f,Rui:m,Sam',
      '--category',
      'food',
      '--index',
      '0',
      '--seed',
      '1',
      '--no-animation',
    ],
    size: { columns: 80, rows: 24 },
    steps: [
      [' ', 'Ana, call'],
      ['e\r', 'Ana, spin'],
      [' ', 'Ana, call'],
      ['x\r', 'Rui, spin'],
      [' ', 'Rui, call'],
    ],
  },
];

const home = mkdtempSync(join(tmpdir(), 'hangwheel-capture-'));
try {
  for (const { page, args, size, steps } of CAPTURES) {
    const game = new PtySession(process.execPath, ['bin/hangwheel.js', ...args, '--no-color'], {
      ...size,
      env: { HANGWHEEL_HOME: home },
    });
    await game.waitFor('hangwheel');
    for (const [keys, shown] of steps) await game.type(keys, shown);
    const screen = game.screen
      .replace(/ +$/gm, '')
      .replace(/\n{3,}/g, '\n\n')
      .trimEnd();
    await game.end();
    const marked = /(?<=<!-- capture -->\n```text\n).*?(?=\n```)/s;
    const source = readFileSync(page, 'utf8');
    if (!marked.test(source)) throw new Error(`${page} has no capture mark.`);
    writeFileSync(
      page,
      source.replace(marked, () => screen),
    );
  }
} finally {
  rmSync(home, { recursive: true, force: true });
}
