import xterm from '@xterm/headless';
import { type IPty, spawn } from 'node-pty';

export interface PtyOptions {
  readonly columns?: number;
  readonly rows?: number;
  readonly env?: Readonly<Record<string, string>>;
  readonly cwd?: string;
}

const WAIT_MS = 20_000;

/** A program in a real pseudo-terminal, with an emulator that keeps its screen. For tests and captures. */
export class PtySession {
  readonly terminal: xterm.Terminal;
  readonly exited: Promise<{ exitCode: number; signal?: number | undefined }>;
  readonly pty: IPty;
  /** Everything the program has written. */
  output = '';
  #hasExited = false;
  #onChange: (() => void) | undefined;

  constructor(
    file: string,
    args: readonly string[],
    { columns = 80, rows = 24, env, cwd = process.cwd() }: PtyOptions = {},
  ) {
    this.terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    const base = { PATH: process.env.PATH ?? '', TERM: 'xterm-256color', LANG: 'C.UTF-8' };
    this.pty = spawn(file, [...args], { cols: columns, rows, cwd, env: { ...base, ...env } });
    this.pty.onData((data) => {
      this.output += data;
      this.terminal.write(data, () => this.#onChange?.());
    });
    this.exited = new Promise((resolve) => {
      this.pty.onExit((exit) => {
        this.#hasExited = true;
        this.terminal.write('', () => resolve(exit));
      });
    });
  }

  get screen(): string {
    const { active } = this.terminal.buffer;
    const lineAt = (_: unknown, row: number): string =>
      active.getLine(active.baseY + row)?.translateToString(true) ?? '';
    return Array.from({ length: this.terminal.rows }, lineAt).join('\n');
  }

  /** Resolves with the screen once it shows what is wanted. */
  waitFor(wanted: string | RegExp | ((screen: string) => boolean)): Promise<string> {
    const isShown = (screen: string): boolean =>
      typeof wanted === 'function'
        ? wanted(screen)
        : typeof wanted === 'string'
          ? screen.includes(wanted)
          : wanted.test(screen);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error(`Waited in vain for ${wanted}. The screen:\n${this.screen}`)),
        WAIT_MS,
      );
      this.#onChange = () => {
        // Half a frame is not a screen.
        if (this.terminal.modes.synchronizedOutputMode || !isShown(this.screen)) return;
        clearTimeout(timer);
        this.#onChange = undefined;
        resolve(this.screen);
      };
      this.#onChange();
    });
  }

  /** Types keys, and waits for what they should bring. */
  type(keys: string, wanted: Parameters<PtySession['waitFor']>[0]): Promise<string> {
    this.pty.write(keys);
    return this.waitFor(wanted);
  }

  resize(columns: number, rows: number): void {
    this.terminal.resize(columns, rows);
    this.pty.resize(columns, rows);
  }

  async end(): Promise<void> {
    if (!this.#hasExited) this.pty.kill('SIGKILL');
    await this.exited;
  }
}
