import { EventEmitter } from 'node:events';
import { toAscii } from '../../text/ascii.ts';

/** A terminal that knows these shows a frame only when it is whole. */
const BEGIN_FRAME = '\x1b[?2026h';
const END_FRAME = '\x1b[?2026l';
const CLEAR = '\x1b[H\x1b[2J';

export interface Window {
  readonly columns: number;
  readonly rows: number;
  write(text: string): unknown;
}

/**
 * The stream that Ink writes whole frames to. It keeps the latest, and paints the rows that changed once the work in
 * hand is done. So the keys of one read give one frame, and the screen can be painted again without a remount.
 */
export class Display extends EventEmitter {
  isAscii = false;
  readonly #window: Window;
  #frame = '';
  /** The rows on the screen, or nothing when it must be cleared first. */
  #painted: readonly string[] | undefined;
  #isShown = false;
  #nextPaint: NodeJS.Immediate | undefined;

  constructor(window: Window) {
    super();
    this.#window = window;
  }

  get columns(): number {
    return this.#window.columns || 80;
  }

  get rows(): number {
    return this.#window.rows || 24;
  }

  write(frame: string, onWritten?: () => void): boolean {
    if (frame !== '') this.#frame = frame;
    this.#nextPaint ??= setImmediate(() => this.paint());
    onWritten?.();
    return true;
  }

  /** Paints the whole screen afresh, at the size that the window has by now. */
  show(): void {
    this.#isShown = true;
    this.#painted = undefined;
    this.write('');
  }

  hide(): void {
    this.#isShown = false;
  }

  paint(): void {
    clearImmediate(this.#nextPaint);
    this.#nextPaint = undefined;
    if (!this.#isShown) return;
    const rows = (this.isAscii ? toAscii(this.#frame) : this.#frame).split('\n', this.rows);
    let changes = this.#painted ? '' : CLEAR;
    for (let i = 0; i < Math.max(rows.length, this.#painted?.length ?? 0); i++) {
      const row = rows[i] ?? '';
      if (row !== (this.#painted?.[i] ?? '')) changes += `\x1b[${i + 1}H${row}\x1b[K`;
    }
    this.#painted = rows;
    if (changes) this.#window.write(BEGIN_FRAME + changes + END_FRAME);
  }
}
