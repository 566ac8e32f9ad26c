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
const BOUNCE_MS = 700;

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
