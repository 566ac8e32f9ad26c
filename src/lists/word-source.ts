import type { Entry } from '../core/entry.ts';
import type { ReadChoices } from './reader/choices.ts';
import { tidyText } from './reader/tidy.ts';

/** A list that games are dealt from. */
export interface WordSource {
  /** The same from one run to the next, so that what was dealt can be remembered. */
  readonly name: string;
  readonly entries: readonly Entry[];
  readonly skipped: number;
  /** A built-in pack's language, or the one that a user's file says it is in. */
  readonly lang?: string | undefined;
  readonly title?: string | undefined;
  /** Where a user's list can be read again. A pipe cannot. */
  readonly file?: string | undefined;
  /** How to read it the same way again, if that takes more than its path. */
  readonly readAs?: ReadChoices | undefined;
}

/** A list's file name, without its folder or its ending. */
export function listTitle({ file = '' }: Pick<WordSource, 'file'>): string {
  return tidyText(file.replace(/.*[/\\]/s, '').replace(/(.)\.[^.]*$/, '$1'));
}
