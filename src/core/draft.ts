import { MAX_ANSWER_LENGTH } from '../lists/reader/limits.ts';
import { tidyWhole } from '../lists/reader/tidy.ts';
import { graphemes } from './letters/tiles.ts';
import type { Intent, KeyPress } from './presenter.ts';

/** What is typed at a prompt after one more key. Keys that do not edit leave it as it is. */
export function editDraft(draft: string, key: KeyPress, maxLength: number = 2 * MAX_ANSWER_LENGTH): string {
  switch (key.name) {
    case 'character':
    case 'paste': {
      const added =
        key.name === 'character'
          ? key.text
          : key.text
              .slice(0, 2 * maxLength)
              .split(/\s+/)
              .map(tidyWhole)
              .join(' ')
              .trim();
      const edited = (draft + added).trimStart().normalize('NFC');
      return edited.length > maxLength ? graphemes(edited).slice(0, maxLength).join('') : edited;
    }
    case 'backspace':
      return graphemes(draft).slice(0, -1).join('');
    case 'ctrl-w':
      return draft.replace(/\S*\s*$/, '');
    case 'ctrl-u':
      return '';
    default:
      return draft;
  }
}

/** Why a legal move is probably a slip of the hand. */
export type Warning =
  { readonly type: 'repeat' } | { readonly type: 'length'; readonly typed: number; readonly needed: number };

/** A move that drew a warning, and waits to be sent again. */
export interface HeldMove {
  readonly text: string;
  /** When Enter was last pressed, in milliseconds. */
  readonly at: number;
}

export interface Sending extends HeldMove {
  readonly hasWarning: boolean;
  /** Whether the text was typed anew since the last Enter, which no bounce can do. */
  readonly isRetyped: boolean;
}

/** Longer than the wait before a held key repeats, which is at most 660 ms on the usual systems. */
export const BOUNCE_MS = 700;

/** For this long after an ending no key wipes it, since the key was meant as the next guess. */
export const ENDING_GUARD_MS = 1000;

/** Whether an Enter came too soon after the last to be a press of its own. */
export function isBounce(previousAt: number, at: number): boolean {
  return at - previousAt < BOUNCE_MS;
}

/** What is held after a person presses Enter. With nothing held, the move goes to the game. */
export function holdAfter(held: HeldMove | undefined, sending: Sending): HeldMove | undefined {
  const { text, at, hasWarning, isRetyped } = sending;
  if (!hasWarning) return undefined;
  const isSentAgain = held?.text.toLowerCase() === text.toLowerCase() && (isRetyped || !isBounce(held.at, at));
  return isSentAgain ? undefined : { text, at };
}

/** A move that is being typed. */
export interface Draft {
  readonly text: string;
  /** An earlier text that drew a warning and was not sent. */
  readonly held?: HeldMove | undefined;
  readonly isEdited?: boolean;
}

export const EMPTY_DRAFT: Draft = { text: '' };

export function isHeld({ held, isEdited }: Draft): boolean {
  return held !== undefined && !isEdited;
}

/** A draft after some typing. With `replacesHeld`, a new move takes the place of a held one, or the two would run together. */
export function draftAfter(draft: Draft, intent: Intent, replacesHeld: boolean): Draft {
  const key = keyPressOf(intent);
  const isAdding = key.name === 'character' || key.name === 'paste';
  const isAnew = replacesHeld && isAdding && isHeld(draft);
  const text = intent.type === 'field' ? intent.text.trimStart() : editDraft(isAnew ? '' : draft.text, key);
  return isAnew || text !== draft.text ? { text, held: draft.held, isEdited: true } : draft;
}

/** The key that an intent stands for in a draft. */
export function keyPressOf(intent: Intent): KeyPress {
  if (intent.type === 'key') return intent;
  if (intent.type === 'letter') return { name: 'character', text: intent.text };
  return { name: intent.type === 'action' && intent.id === 'erase' ? 'backspace' : 'other', text: '' };
}

/** The draft, if a warning holds it back. Nothing means that its move goes to the game. */
export function heldBack({ text, held, isEdited = false }: Draft, at: number, hasWarning: boolean): Draft | undefined {
  const hold = holdAfter(held, { text: text.trim(), at, hasWarning, isRetyped: isEdited });
  return hold && { text, held: hold };
}
