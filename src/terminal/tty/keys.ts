import type { Intent } from '../../core/presenter.ts';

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
// biome-ignore lint/suspicious/noControlCharactersInRegex: it looks for them
const NO_CHARACTER = /^[\0-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ufffd]/;

/** The button, the column, the row, and M for down or m for up. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a report starts with ESC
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

/** Whether a key is part of typing a line or of a click, as opposed to a command such as Esc. */
export function isTyping({ name }: Keystroke): boolean {
  return name === 'character' || name === 'enter' || name === 'paste' || name === 'mouse';
}
