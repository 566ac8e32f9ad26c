import { readSync } from 'node:fs';
import { constants } from 'node:os';
import { Display } from './display.ts';
import type { Key } from './keys.ts';
import { KeyReader } from './keys.ts';

// The alternate screen, bracketed paste, a hidden cursor, and no wrapping, so that a row too long spoils only itself.
const ENTER = '\x1b[?1049h\x1b[?2004h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?2004l\x1b[?1049l\x1b[?25h';
// Presses, releases and the wheel, reported in decimal.
const MOUSE = { on: '\x1b[?1000h\x1b[?1006h', off: '\x1b[?1000l\x1b[?1006l' } as const;
const STATUS = { query: '\x1b[5n', reply: '\x1b[0n' } as const;
/** How long after one report another may be on its way. */
const REPORTS_MS = 1000;
const ENDING_SIGNALS = ['SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** Takes over the terminal, and gives it back however the process ends. */
export class Terminal {
  readonly display = new Display(process.stdout);
  #isOpen = false;
  #hasMouse = false;
  #reportedAt = -Infinity;

  constructor(onKeys: (keys: readonly Key[]) => void) {
    const reader = new KeyReader((keys) => {
      if (keys.some(({ name }) => name === 'mouse')) this.#reportedAt = performance.now();
      if (this.#isOpen) onKeys(keys);
    });
    process.on('exit', () => this.close());
    process.on('SIGTSTP', () => this.suspend());
    process.stdout.on('resize', () => {
      this.display.emit('resize');
      this.redraw();
    });
    process.stdin.setEncoding('utf8').on('data', (chunk: string) => reader.read(chunk));
    process.stdin.on('end', () => process.exit(128 + constants.signals.SIGHUP)).on('error', () => {});
  }

  open(query = ''): void {
    process.stdin.setRawMode(true);
    this.#isOpen = true;
    process.stdout.write(ENTER + (this.#hasMouse ? MOUSE.on : '') + query);
    this.redraw();
  }

  close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.display.hide();
    process.stdout.write(MOUSE.off + LEAVE);
    if (performance.now() - this.#reportedAt < REPORTS_MS) discardReports();
    process.stdin.setRawMode(false);
  }

  setMouse(isOn: boolean): void {
    this.#hasMouse = isOn;
    if (this.#isOpen) process.stdout.write(isOn ? MOUSE.on : MOUSE.off);
  }

  redraw(): void {
    if (this.#isOpen) this.display.show();
  }

  /** Puts text on the clipboard, where the terminal allows it (OSC 52). No terminal says whether it did. */
  copy(text: string): void {
    process.stdout.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  suspend(): void {
    if (!this.#isOpen || process.platform === 'win32') return;
    this.close();
    // `kill %1` wakes the game in the background, where touching the terminal would stop it again before any listener
    // ran. With no listener the signal simply ends it.
    withoutListeners(['SIGTSTP', 'SIGINT', ...ENDING_SIGNALS], () => {
      // The whole group stops, npx included, as with any Ctrl-Z. The call returns after `fg`.
      process.kill(0, 'SIGTSTP');
      this.open();
    });
    // The window may have changed size meanwhile, and a stopped process is not told.
    process.kill(process.pid, 'SIGWINCH');
  }
}

/** Reads up to the reply to a query, so that no report reaches the shell. It blocks, since the process may be exiting. */
function discardReports(): void {
  process.stdout.write(STATUS.query);
  const buffer = Buffer.alloc(4096);
  const deadline = performance.now() + REPORTS_MS;
  for (let read = ''; !read.includes(STATUS.reply) && performance.now() < deadline; ) {
    try {
      read += buffer.toString('latin1', 0, readSync(process.stdin.fd, buffer));
    } catch {
      // Nothing has come yet.
    }
  }
}

function withoutListeners(signals: readonly NodeJS.Signals[], act: () => void): void {
  const removed = signals.flatMap((signal) => process.listeners(signal).map((listener) => ({ signal, listener })));
  for (const { signal, listener } of removed) process.off(signal, listener);
  act();
  for (const { signal, listener } of removed) process.on(signal, listener);
}
