import { expect, test, vi } from 'vitest';
import { scratchFile } from '../scratch.ts';
import { showApp } from '../terminal/app.tsx';
import { DOWN, ESC, LEFT, UP } from '../terminal/screen.tsx';
import { launch } from './pty.ts';

const TERMINALS = { 1: { TERM: 'xterm' }, 2: { TERM: 'xterm-256color' }, 3: { COLORTERM: 'truecolor' } };

/** Each row as its cells, with all that can be seen of each. A space shows only its background. */
function cellsOf({ buffer, rows, cols }) {
  const describe = (cell) => {
    const character = cell.getChars().trim();
    const background = `${cell.getBgColorMode()}:${cell.getBgColor()}`;
    if (character === '') return background;
    return `${character} ${cell.getFgColorMode()}:${cell.getFgColor()} on ${background} ${Boolean(cell.isBold())}`;
  };
  return Array.from({ length: rows }, (_, y) =>
    Array.from({ length: cols }, (_, x) => describe(buffer.active.getLine(y).getCell(x))).join(),
  );
}

const hangman = (words) => ({ options: { words }, args: ['--words', scratchFile(words)] });
const wheel = (phrases) => ({
  options: {
    phrases,
    open: (player) => player.games.start('wheel', { seats: [{ name: 'Ana' }, { name: 'Rui' }], rules: 'classic' }),
  },
  args: ['wheel', '--players', 'Ana,Rui', '--phrases', scratchFile(phrases)],
});

const GUESSES = ['n\r', 'x\r', '寿\r', 'pe'];
const MENUS = [ESC, DOWN, LEFT, '\r', DOWN, ESC, UP, UP, '\r', DOWN, '\r', 'abc'];

test.each([
  ['hangman', 3, [80, 24], hangman('penguin\n寿司'), GUESSES],
  ['hangman', 1, [40, 12], hangman('寿司 pen\npenguin'), GUESSES],
  ['the wheel', 3, [120, 36], wheel('Big bad bob'), ['\r', 'b\r']],
  ['the menus', 2, [160, 45], { options: {}, args: [] }, MENUS],
])('the patched bundle draws %s in the colours of Ink itself, at level %i and %j', async (...row) => {
  const [, colourLevel, [columns, rows], { options, args }, reads] = row;
  const unpatched = await showApp({ ...options, flags: { index: 0n, seed: '1' }, colourLevel, columns, rows });
  const frames = [];
  for (const read of reads) {
    await unpatched.type(read);
    frames.push({ read, text: unpatched.screen(), cells: cellsOf(unpatched.terminal) });
  }
  vi.useRealTimers();

  const game = launch([...args, '-i', '0', '--seed', '1', '--no-animation'], {
    columns,
    rows,
    env: TERMINALS[colourLevel],
  });
  await game.waitFor('hangwheel');
  for (const { read, text, cells } of frames) {
    await game.type(read, (screen) => screen.replace(/ +$/gm, '') === text);
    expect(cellsOf(game.terminal)).toEqual(cells);
  }
});
