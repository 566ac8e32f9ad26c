import { createInterface, type Interface } from 'node:readline';
import { Writable } from 'node:stream';
import { boardText, type Tile } from '../engine/tiles.ts';
import type { Visit } from '../modes/visit.ts';
import type { Catalogue } from '../text/catalogue.ts';
import { KEY_SEQUENCE } from '../text/key-sequences.ts';
import { describeNotice } from '../text/notices.ts';
import { tidyText } from '../words/reader/tidy.ts';

interface Input {
  readonly reader: Interface;
  readonly lines: AsyncIterator<string>;
}

/** Line mode's two ends: sentences out and lines in, with no escape codes. */
export class Conversation {
  readonly visit: Visit;
  readonly text: Catalogue;
  /** Whether a person is typing, rather than a pipe. */
  readonly isLive: boolean = process.stdin.isTTY === true;
  readonly #isSpoken: boolean;
  #input: Input | undefined;
  #isHidden = false;

  constructor(visit: Visit, { text, isSpoken }: { text: Catalogue; isSpoken: boolean }) {
    this.visit = visit;
    this.text = text;
    this.#isSpoken = isSpoken;
  }

  /** Prints each line that is not empty, after anything the store has to report. */
  say(...lines: readonly (string | false)[]): void {
    for (const notice of this.visit.takeNotices()) {
      (notice.type === 'skipped' ? process.stdout : process.stderr).write(`${describeNotice(notice, this.text)}\n`);
    }
    const spoken = lines.filter(Boolean);
    if (spoken.length > 0) process.stdout.write(`${spoken.join('\n')}\n`);
  }

  board(tiles: readonly Tile[]): string {
    if (!this.#isSpoken) return boardText(tiles);
    const { hidden, marks } = this.text.speech;
    const names = new Map(Object.entries(marks));
    return tiles.map((tile) => (tile === null ? hidden : (names.get(tile) ?? tile))).join(', ');
  }

  /** The next line, safe to print, or undefined at the end of input. */
  async ask(): Promise<string | undefined> {
    const isPrompted = this.isLive && process.stdout.isTTY;
    this.#input ??= this.#openInput();
    if (isPrompted) process.stdout.write('> ');
    const { done, value } = await this.#input.lines.next();
    if (isPrompted && (done || this.#isHidden)) process.stdout.write('\n');
    return done ? undefined : tidyText(value.replace(KEY_SEQUENCE, ''));
  }

  /** Turns the echo off or on again. Call it before the question is said, so that no quick typist outruns it. */
  hideTyping(isHidden: boolean): void {
    if (!this.isLive) return;
    this.#input?.reader.close();
    this.#isHidden = isHidden;
    this.#input = this.#openInput();
  }

  #openInput(): Input {
    // As a terminal, readline takes over the echo, and sends it nowhere.
    const output = this.#isHidden ? new Writable({ write: (_chunk, _encoding, done) => done() }) : undefined;
    const reader = createInterface({ input: process.stdin, output, terminal: this.#isHidden, crlfDelay: Infinity });
    reader.on('SIGINT', () => process.emit('SIGINT'));
    return { reader, lines: reader[Symbol.asyncIterator]() };
  }
}
