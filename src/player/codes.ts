import type { AnyClient } from '../core/client.ts';
import { fromCode } from '../core/code-text.ts';
import { decodeClimb, type SharedClimb } from '../games/climb/code.ts';
import { type Challenge, decodeChallenge } from '../games/hangman/challenge.ts';
import type { Visit } from './visit.ts';

export type Invitation =
  | { readonly mode: 'challenge'; readonly request: Challenge }
  | { readonly mode: 'climb'; readonly request: SharedClimb };

/** `otherVersion` is a code that is typed rightly, but holds a game or a word that this version lacks. */
export type CodeFault = 'mistyped' | 'otherVersion';

/** The game in a friend's code, which may come with the command around it. */
export function readCode(typed: string): Invitation | CodeFault {
  const code = typed.split('--code').at(-1) ?? '';
  const coded = fromCode(code);
  if (!coded) return 'mistyped';
  const challenge = decodeChallenge(code);
  if (challenge) return { mode: 'challenge', request: challenge };
  const climb = decodeClimb(coded);
  return climb ? { mode: 'climb', request: climb } : 'otherVersion';
}

export function accept(visit: Visit, { mode, request }: Invitation): AnyClient {
  return visit.start(mode, request) as AnyClient;
}
