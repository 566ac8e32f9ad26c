import { EventEmitter } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import sliceAnsi from 'slice-ansi';
import { toAscii } from '../../text/ascii.ts';

/** A terminal that knows these shows a frame only when it is whole. */
const BEGIN_FRAME = '\x1b[?2026h';
const END_FRAME = '\x1b[?2026l';
const CLEAR = '\x1b[H\x1b[2J';
const ERASE_REST = '\x1b[K';

/** Cells of the screen, counted from 0. */
export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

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
  #held: Rectangle | undefined;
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

  /** Marks what the mouse holds down. It is painted over the frame, so nothing is rendered for it. */
  hold(area: Rectangle | undefined): void {
    this.#held = area;
    this.write('');
  }

  paint(): void {
    clearImmediate(this.#nextPaint);
    this.#nextPaint = undefined;
    if (!this.#isShown) return;
    const lines = (this.isAscii ? toAscii(this.#frame) : this.#frame).split('\n', this.rows);
    const rows = lines.map((line, i) => line + ERASE_REST + this.#markOn(line, i));
    let changes = this.#painted ? '' : CLEAR;
    for (let i = 0; i < Math.max(rows.length, this.#painted?.length ?? 0); i++) {
      const row = rows[i] ?? ERASE_REST;
      if (row !== (this.#painted?.[i] ?? ERASE_REST)) changes += `\x1b[${i + 1}H${row}`;
    }
    this.#painted = rows;
    if (changes) this.#window.write(BEGIN_FRAME + changes + END_FRAME);
  }

  /** One row is inverted. Anything taller is a picture, which that would spoil, so it gets a ring. */
  #markOn(line: string, row: number): string {
    if (!this.#held) return '';
    const { x, y, width, height } = this.#held;
    const put = (column: number, text: string, style = 1): string => `\x1b[${column + 1}G\x1b[${style}m${text}\x1b[0m`;
    if (height === 1) return row === y ? put(x, sliceAnsi(stripVTControlCharacters(line), x, x + width), 7) : '';
    const [top, bottom, rule, wall] = this.isAscii ? ['++', '++', '-', '|'] : ['┏┓', '┗┛', '━', '┃'];
    if (row >= y && row < y + height) return put(x - 1, wall) + put(x + width, wall);
    const corners = row === y - 1 ? top : row === y + height && bottom;
    return corners ? put(x - 1, [...corners].join(rule.repeat(width))) : '';
  }
}
