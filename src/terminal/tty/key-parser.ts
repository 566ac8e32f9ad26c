// biome-ignore-all lint/suspicious/noControlCharactersInRegex: every key sequence starts with ESC
import { KEY_SEQUENCE } from '../../text/key-sequences.ts';
import { type Keystroke, keystrokeFor } from './keys.ts';

/** Longer than any answer, clue or code. The rest of a paste is read and dropped. */
export const MAX_PASTE_LENGTH = 10_000;

const ESC = '\x1b';
const CTRL_C = '\x03';
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
const MAX_SEQUENCE_LENGTH = 256;

/** How long the rest of a thing is expected. After that, what comes is typing again. */
const EXPECTED_MS = { sequence: 3000, paste: 30_000 } as const;
/** How long a silence lasts before what has come is handed on. */
const PATIENCE_MS = { escape: 50, paste: 1000 } as const;

// Some keyboards send a letter and its accent apart.
const LETTER = '[^\\0- \\x7f-\\x9f][\\u0300-\\u036f]{0,8}';
const NEXT_KEY = new RegExp(`\x1b(?=\x1b)|${KEY_SEQUENCE.source}|\r\n|${LETTER}|[^]`, 'uy');
const UNFINISHED = /\x1b(?:\[\[|\[M[^\0-\x1f]{0,2}|\[[0-?]*[ -/]*|O[\d;]*|[\]P_^X][^\0-\x1f]*\x1b?)?$/uy;
const FINISHED_RXVT_KEY = /^\x1b\[\d+\$$/;
/** What can only be the rest of a sequence whose ESC came too long before it. */
const LATE_REST = /^(?:\[|O[\d;]*[A-DFHMP-S]|\]\d|P[>!\d]|_G)/;
const BROKEN_STRING = /\x1b[\]P_^X][^\0-\x1f]*(?=[\0-\x06\b-\x1a\x1c-\x1f]|\x1b[^\\])/y;

/** Splits what a terminal sends into keys. One read can hold many keys, and one key can span several reads. */
export class KeyParser {
  /** The start of a sequence, or of the mark that ends a paste. */
  #pending = '';
  /** The text so far of an open paste. */
  #pasted: string | undefined;
  /** What `flush` last gave up on. */
  #overdue: 'escape' | 'paste' | undefined;
  #lastReadAt = 0;

  /** After how many milliseconds of silence `flush` is due, if at all. */
  get patience(): number | undefined {
    if (this.#pasted === undefined) return this.#pending === ESC ? PATIENCE_MS.escape : undefined;
    return this.#overdue ? undefined : PATIENCE_MS.paste;
  }

  push(chunk: string, now: number): Keystroke[] {
    const input = this.#resume(chunk, now - this.#lastReadAt) + chunk;
    this.#lastReadAt = now;
    this.#pending = '';
    this.#overdue = undefined;
    // The end of a paste shows what the text before it was, however late it comes.
    const end = input.indexOf(PASTE_END);
    if (end >= 0 && input.lastIndexOf(PASTE_START, end) < 0) this.#pasted ??= '';

    const keys: Keystroke[] = [];
    for (let at = 0; at < input.length; ) {
      at = this.#pasted === undefined ? this.#readKey(input, at, keys) : this.#readPaste(input, at, keys);
    }
    return keys;
  }

  /** A lone ESC was the Esc key after all. A stalled paste shows what has come, and stays open for the rest. */
  flush(): Keystroke[] {
    if (this.patience === undefined) return [];
    if (this.#pasted === undefined) {
      this.#overdue = 'escape';
      this.#pending = '';
      return [keystrokeFor(ESC)];
    }
    const text = this.#pasted;
    this.#overdue = 'paste';
    this.#pasted = '';
    return [{ name: 'paste', text }];
  }

  /** The earlier input that this read continues. */
  #resume(chunk: string, silence: number): string {
    if (this.#pasted === undefined) {
      if (silence > EXPECTED_MS.sequence) return '';
      return this.#overdue === 'escape' && LATE_REST.test(chunk) ? ESC : this.#pending;
    }
    NEXT_KEY.lastIndex = 0;
    const isOneKey = this.#pending === '' && NEXT_KEY.exec(chunk)?.[0] === chunk;
    // A paste resumes with a run of text. One key after a silence is the player, so the end is never coming.
    if (this.#overdue && (isOneKey || silence > EXPECTED_MS.paste)) this.#pasted = undefined;
    return this.#pending;
  }

  #readKey(input: string, at: number, keys: Keystroke[]): number {
    if (input.startsWith(PASTE_START, at)) {
      this.#pasted = '';
      return at + PASTE_START.length;
    }
    const matchHere = (pattern: RegExp): string | undefined => {
      pattern.lastIndex = at;
      return pattern.exec(input)?.[0];
    };
    const unfinished = matchHere(UNFINISHED);
    if (unfinished && !FINISHED_RXVT_KEY.test(unfinished)) {
      const isLong = unfinished.length > MAX_SEQUENCE_LENGTH;
      this.#pending = isLong ? unfinished.slice(0, MAX_SEQUENCE_LENGTH - 1) + unfinished.at(-1) : unfinished;
      return input.length;
    }
    const sent = matchHere(BROKEN_STRING) ?? (matchHere(NEXT_KEY) as string);
    keys.push(keystrokeFor(sent));
    return at + sent.length;
  }

  #readPaste(input: string, at: number, keys: Keystroke[]): number {
    const end = input.indexOf(PASTE_END, at);
    const lastEscape = input.lastIndexOf(ESC);
    if (end < 0 && lastEscape >= at && PASTE_END.startsWith(input.slice(lastEscape))) {
      this.#pending = input.slice(lastEscape);
    }
    const text = input.slice(at, end < 0 ? input.length - this.#pending.length : end);
    if (text.includes(CTRL_C)) keys.push(keystrokeFor(CTRL_C));
    const before = this.#pasted ?? '';
    this.#pasted = before + text.slice(0, MAX_PASTE_LENGTH - before.length);
    if (end < 0) return input.length;
    keys.push({ name: 'paste', text: this.#pasted });
    this.#pasted = undefined;
    return end + PASTE_END.length;
  }
}
