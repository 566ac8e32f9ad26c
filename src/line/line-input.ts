import { graphemes } from '../core/letters/tiles.ts';

/** Far more than any move, and little enough to refuse an endless line at once. */
export const MAX_LINE_LENGTH = 1_000_000;

export class LineTooLongError extends Error {}

const KEYS = { interrupt: '\x03', end: '\x04', suspend: '\x1a', eraseLine: '\x15', eraseWord: '\x17' } as const;
const BACKSPACES = ['\x7f', '\b'];

/** Standard input as lines. Unlike readline, it bounds a line, and loses nothing when the echo is switched. */
export class LineInput {
  readonly #lines: string[] = [];
  #unfinished = '';
  #followsReturn = false;
  #isEnded = false;
  #isHidden = false;
  #wake: (() => void) | undefined;

  constructor() {
    process.stdin.setEncoding('utf8');
    process.stdin.on('data', (chunk: string) => this.#read(chunk));
    process.stdin.on('end', () => this.#end()).on('error', () => this.#end());
    // The shell resets the terminal while the game is stopped.
    process.on('SIGCONT', () => this.#isHidden && this.#hideAgain());
  }

  get isHidden(): boolean {
    return this.#isHidden;
  }

  /** For a terminal only. While typing is hidden, the editing that the terminal would do is done here. */
  set isHidden(isHidden: boolean) {
    this.#isHidden = isHidden;
    process.stdin.setRawMode(isHidden);
  }

  /** The next line. Nothing means that the input has ended, or that the signal called the wait off. */
  async next(signal?: AbortSignal): Promise<string | undefined> {
    const line = await this.peek(signal);
    if (line !== undefined) this.#lines.shift();
    return line;
  }

  /** The same, but the line stays where it is. */
  async peek(signal?: AbortSignal): Promise<string | undefined> {
    const wake = (): void => this.#wake?.();
    signal?.addEventListener('abort', wake);
    while (this.#lines.length === 0 && !this.#isEnded && !signal?.aborted) {
      if (this.#unfinished.length > MAX_LINE_LENGTH) throw new LineTooLongError();
      process.stdin.resume();
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    signal?.removeEventListener('abort', wake);
    return signal?.aborted ? undefined : this.#lines[0];
  }

  #read(chunk: string): void {
    const text = this.#followsReturn ? chunk.replace(/^\n/, '') : chunk;
    this.#followsReturn = chunk.endsWith('\r');
    for (const [i, part] of text.split(/\r\n|\r|\n/).entries()) {
      if (i > 0) this.#finishLine();
      if (this.#isHidden) for (const key of part) this.#edit(key);
      else this.#unfinished += part;
    }
    // An endless source waits until its lines are wanted.
    if (!process.stdin.isTTY) process.stdin.pause();
    this.#wake?.();
  }

  #edit(key: string): void {
    if (key === KEYS.interrupt) process.emit('SIGINT');
    else if (key === KEYS.suspend) this.#suspend();
    else if (key === KEYS.end) this.#isEnded ||= this.#unfinished === '';
    else if (key === KEYS.eraseLine) this.#unfinished = '';
    else if (key === KEYS.eraseWord) this.#unfinished = this.#unfinished.trimEnd().replace(/\S+$/, '');
    else if (BACKSPACES.includes(key)) this.#unfinished = graphemes(this.#unfinished).slice(0, -1).join('');
    else this.#unfinished += key;
  }

  #suspend(): void {
    if (process.platform === 'win32') return;
    process.stdin.setRawMode(false);
    // The whole group stops, npx included, as with any Ctrl-Z. The call returns after `fg`.
    process.kill(0, 'SIGTSTP');
    this.#hideAgain();
  }

  /** Node skips a change to the mode that it believes the terminal to be in. */
  #hideAgain(): void {
    process.stdin.setRawMode(false).setRawMode(true);
  }

  #finishLine(): void {
    this.#lines.push(this.#unfinished);
    this.#unfinished = '';
  }

  #end(): void {
    if (this.#unfinished !== '') this.#finishLine();
    this.#isEnded = true;
    this.#wake?.();
  }
}
