import chalk from 'chalk';
import { renderToString } from 'ink';
import { Window } from '../../src/ui/components/window.tsx';
import { openApp } from '../../src/ui/open-app.ts';
import { KeyParser } from '../../src/ui/terminal/key-parser.ts';
import { lobbyWith } from '../lobby.ts';

export const [ESC, UP, DOWN, RIGHT, LEFT] = ['\x1b', '\x1b[A', '\x1b[B', '\x1b[C', '\x1b[D'];

chalk.level = 0;

/** The real screens and components with no terminal: keys in, text out. */
export function appWith({ open = (lobby) => lobby.hangman(), isAnimated = false, ...flags } = {}) {
  const lobby = lobbyWith(flags);
  const opened = open(lobby);
  const harness = { lobby, hasLeft: false };
  const host = { isAnimated, redraw() {}, leave: () => Object.assign(harness, { hasLeft: true }) };
  const app = openApp(lobby, opened.type ? opened : { type: 'new', session: opened }, host);
  const screen = (columns = 80, rows = 24) =>
    renderToString(<Window app={app} columns={columns} rows={rows} />, { columns });

  /** Each argument is one read from the terminal. */
  function type(...reads) {
    for (const read of reads) {
      const parser = new KeyParser();
      [...parser.push(read, 0), ...parser.flush()].some((key) => app.onKey(key) === 'swallow');
    }
    return screen();
  }

  function moveTo(label) {
    for (let row = 0; !screen().includes(`▶ ${label}`); row++) {
      if (row > 30) throw new Error(`No row is called ${label}:\n${screen()}`);
      type(DOWN);
    }
  }

  const choose = (label) => moveTo(label) ?? type('\r');
  return Object.assign(harness, { app, screen, type, moveTo, choose });
}

/** The letters and blanks on the framed tiles of a screen. */
export function tilesOn(screen) {
  const rows = screen.split('\n');
  const faces = rows.filter((_, i) => /^[ ╭╮─╌┬]*╭[ ╭╮─╌┬]*$/.test(rows[i - 1] ?? ''));
  return faces.join('').replace(/[│ ]/g, '');
}
