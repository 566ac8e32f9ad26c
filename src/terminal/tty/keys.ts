// biome-ignore-all lint/suspicious/noControlCharactersInRegex: every key sequence starts with ESC

import type { Intent } from '../../core/presenter.ts';
import { KEY_SEQUENCE } from '../../text/key-sequences.ts';

// biome-ignore format: one key a line
const NAMES = {
  '\r': 'enter', '\n': 'enter', '\r\n': 'enter', '\x1bOM': 'enter',
  '\x1b': 'escape',
  '\x7f': 'backspace', '\b': 'backspace',
  '\t': 'down', '\x1b[Z': 'up',
  '\x1b[A': 'up', '\x1bOA': 'up',
  '\x1b[B': 'down', '\x1bOB': 'down',
  '\x1b[C': 'right', '\x1bOC': 'right',
  '\x1b[D': 'left', '\x1bOD': 'left',
  '\x1b[H': 'home', '\x1bOH': 'home', '\x1b[1~': 'home',
  '\x1b[F': 'end', '\x1bOF': 'end', '\x1b[4~': 'end',
  '\x1b[5~': 'page-up',
  '\x1b[6~': 'page-down',
  '\x03': 'ctrl-c',
  '\x04': 'ctrl-d',
  '\x0c': 'ctrl-l',
  '\x15': 'ctrl-u',
  '\x17': 'ctrl-w',
  '\x1a': 'ctrl-z',
} as const;

// Control codes, the marks that turn text round, and bytes that were not UTF-8.
const NO_CHARACTER = /^[\0-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ufffd]/;

/** The button, the column, the row, and M for down or m for up. */
export const MOUSE_REPORT = /^\x1b\[<(\d+);(\d+);(\d+)([Mm])$/;

/** `mouse` is a report. A screen never gets one, but what it amounts to. */
type MouseName = 'mouse' | 'click' | 'drag' | 'scroll-up' | 'scroll-down';

/** A key as it was sent. `other` is anything without a use, such as a function key or a terminal's reply. */
export interface Keystroke {
  readonly name: (typeof NAMES)[keyof typeof NAMES] | 'character' | 'paste' | 'other' | MouseName;
  /** The character, the pasted text, or the sequence of an `other`. */
  readonly text: string;
}

/** A key as a screen gets it. */
export interface Key extends Keystroke {
  /** When it arrived, by `performance.now()`. */
  readonly at: number;
  /** It came in one read with the key before it, so the player has not seen what that one did. */
  readonly isTypedAhead: boolean;
  /** An Enter that bounced or is held down. It must not confirm anything. */
  readonly isRepeat: boolean;
  /** What a click asks of the screen's presenter. */
  readonly intent?: Intent;
}

export function keystrokeFor(sent: string): Keystroke {
  if (Object.hasOwn(NAMES, sent)) return { name: NAMES[sent as keyof typeof NAMES], text: '' };
  if (MOUSE_REPORT.test(sent)) return { name: 'mouse', text: sent };
  return { name: NO_CHARACTER.test(sent) ? 'other' : 'character', text: sent };
}

export function isCharacter(key: Keystroke, character: string): boolean {
  return key.name === 'character' && key.text.toLowerCase() === character;
}

/** An Enter that was meant. */
export const isEnter = (key: Key): boolean => key.name === 'enter' && !key.isRepeat;

/** Whether a key is part of typing a line or of a click, as opposed to a command such as Esc. */
export function isTyping({ name }: Keystroke): boolean {
  return name === 'character' || name === 'enter' || name === 'paste' || name === 'mouse';
}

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
class KeyParser {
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

/** An Enter this soon after another is a bounce. */
const BOUNCE_MS = 200;
/** A held key first repeats within this time, and from then on within `REPEAT_MS`. */
const FIRST_REPEAT_MS = 1100;
const REPEAT_MS = 110;
/** A long paste that is not bracketed comes in several reads, no further apart than this. */
const PASTE_GAP_MS = 100;

/** Turns a terminal's reads into keys, and tells by their timing what the player did not mean. */
export class KeyReader {
  readonly #onKeys: (keys: readonly Key[]) => void;
  readonly #parser = new KeyParser();
  #flushTimer: NodeJS.Timeout | undefined;
  #lastKey: Key | undefined;
  #pastedAt = -Infinity;
  /** An Enter that may be the first repeat of a held one. Only what follows it can tell. */
  #doubtful: { readonly key: Key; readonly timer: NodeJS.Timeout } | undefined;

  constructor(onKeys: (keys: readonly Key[]) => void) {
    this.#onKeys = onKeys;
  }

  read(chunk: string): void {
    const now = performance.now();
    clearTimeout(this.#flushTimer);
    const strokes = this.#parser.push(chunk, now);
    const { patience } = this.#parser;
    if (patience !== undefined) this.#flushTimer = setTimeout(() => this.#deliver(this.#parser.flush()), patience);

    const isPasted = (now - this.#pastedAt < PASTE_GAP_MS && strokes.length > 1) || looksPasted(strokes);
    this.#pastedAt = isPasted ? now : -Infinity;
    this.#deliver(isPasted ? asPaste(strokes) : strokes);
  }

  #deliver(strokes: readonly Keystroke[]): void {
    if (strokes.length === 0) return;
    const at = performance.now();
    this.#settleDoubt(strokes[0]?.name === 'enter');
    const sinceEnter = (): number => (this.#lastKey?.name === 'enter' ? at - this.#lastKey.at : Infinity);
    const mayBeHeld = strokes.length === 1 && sinceEnter() < FIRST_REPEAT_MS;
    const keys = strokes.map((stroke, i) => {
      const isRepeat = stroke.name === 'enter' && sinceEnter() < BOUNCE_MS;
      this.#lastKey = { ...stroke, at, isTypedAhead: i > 0, isRepeat };
      return this.#lastKey;
    });
    const [key] = keys;
    if (mayBeHeld && key?.name === 'enter' && !key.isRepeat) {
      this.#doubtful = { key, timer: setTimeout(() => this.#settleDoubt(false), REPEAT_MS) };
    } else this.#onKeys(keys);
  }

  #settleDoubt(isRepeat: boolean): void {
    if (!this.#doubtful) return;
    const { key, timer } = this.#doubtful;
    clearTimeout(timer);
    this.#doubtful = undefined;
    this.#onKeys([{ ...key, isRepeat }]);
  }
}

/** More than anyone types while the game is busy. */
const MOST_KEYS_TYPED = 100;

/**
 * A paste that the terminal does not bracket arrives as keys, and only its shape tells it from typing ahead: nobody
 * types a second word before seeing what the first one did.
 */
function looksPasted(keys: readonly Keystroke[]): boolean {
  if (keys.filter(({ name }) => name !== 'mouse').length > MOST_KEYS_TYPED) return true;
  const lines = [0];
  for (const { name } of keys) {
    if (name === 'character') lines.push((lines.pop() ?? 0) + 1);
    else if (name === 'enter') lines.push(0);
    // Text holds tabs, but no other key.
    else if (name !== 'down') return false;
  }
  return lines.filter((length) => length > 1).length > 1;
}

/** The keys as one paste. Ctrl-C is the only command that still counts among them. */
function asPaste(keys: readonly Keystroke[]): Keystroke[] {
  const text = keys
    .filter(({ name }) => name !== 'other' && name !== 'mouse')
    .slice(0, MAX_PASTE_LENGTH)
    .map(({ name, text }) => (name === 'character' || name === 'paste' ? text : '\n'))
    .join('');
  const interrupt = keys.find(({ name }) => name === 'ctrl-c');
  return [interrupt ?? { name: 'paste', text: text.slice(0, MAX_PASTE_LENGTH) }];
}
