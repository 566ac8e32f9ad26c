import { constants } from 'node:os';
import { type Key, KeyParser } from './keys.ts';

// The alternate screen, bracketed paste and a hidden cursor.
const ENTER = '\x1b[?1049h\x1b[?2004h\x1b[?25l';
const LEAVE = '\x1b[0m\x1b[?2004l\x1b[?1049l\x1b[?25h';
const CLEAR = '\x1b[H\x1b[2J';
const PATIENCE_MS = { escape: 40, sequence: 300, paste: 1000 } as const;

export interface TerminalUser {
  /** The keys of one read. */
  onKeys(keys: readonly Key[]): void;
  /** The screen is blank: draw it whole. */
  onShow(): void;
  /** The screen is about to be cleared or given back: stop drawing. */
  onHide(): void;
}

/** Takes over the terminal, and gives it back however the process ends. */
export class Terminal {
  readonly #user: TerminalUser;
  readonly #parser = new KeyParser();
  #timer: NodeJS.Timeout | undefined;
  #isOpen = false;

  constructor(user: TerminalUser) {
    this.#user = user;
    process.on('exit', () => this.close());
    for (const signal of ['SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
    }
    process.on('SIGTSTP', () => this.suspend());
    // Ink answers a resize first, with the old layout; the whole screen is redrawn after it.
    process.stdout.on('resize', () => process.nextTick(() => this.redraw()));
    process.stdin.setEncoding('utf8').on('data', (chunk: string) => this.#read(chunk));
    process.stdin.on('end', () => process.exit(128 + constants.signals.SIGHUP)).on('error', () => {});
  }

  open(): void {
    this.#isOpen = true;
    process.stdin.setRawMode(true);
    process.stdout.write(ENTER + CLEAR);
    this.#user.onShow();
  }

  close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    try {
      this.#user.onHide();
    } finally {
      process.stdout.write(LEAVE);
      process.stdin.setRawMode(false);
    }
  }

  redraw(): void {
    if (!this.#isOpen) return;
    this.#user.onHide();
    process.stdout.write(CLEAR);
    this.#user.onShow();
  }

  suspend(): void {
    if (!this.#isOpen || process.platform === 'win32') return;
    this.close();
    process.removeAllListeners('SIGTSTP');
    // The whole group stops, npx included, as with any Ctrl-Z. The call returns after `fg`.
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', () => this.suspend());
    this.open();
    // The window may have changed size meanwhile, and a stopped process is not told.
    process.kill(process.pid, 'SIGWINCH');
  }

  #read(chunk: string): void {
    clearTimeout(this.#timer);
    const keys = this.#parser.push(chunk);
    const { waitingFor } = this.#parser;
    if (waitingFor) this.#timer = setTimeout(() => this.#deliver(this.#parser.flush()), PATIENCE_MS[waitingFor]);
    this.#deliver(keys);
  }

  #deliver(keys: readonly Key[]): void {
    if (this.#isOpen && keys.length > 0) this.#user.onKeys(keys);
  }
}
