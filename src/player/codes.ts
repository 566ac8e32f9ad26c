import type { AnyClient } from '../core/client.ts';
import { fromCode } from '../core/code-text.ts';
import type { Platform } from '../core/platform.ts';
import { MODES, type ModeName } from '../games/index.ts';
import type { Player } from './player.ts';

/** The game in a friend's code. */
export interface Invitation {
  readonly mode: ModeName;
  readonly request: { readonly lang: string };
}

/** `otherVersion` is a code that is typed rightly, but holds a game or a word that this version lacks. */
export type CodeFault = 'mistyped' | 'otherVersion';

/** The code may come with the command around it. */
export function readCode(typed: string, platform: Platform): Invitation | CodeFault {
  const coded = fromCode(typed.split('--code').at(-1) ?? '');
  if (!coded) return 'mistyped';
  for (const mode of MODES) {
    const request = mode.fromCode?.(coded, platform);
    if (request) return { mode: mode.name, request };
  }
  return 'otherVersion';
}

export function accept({ games }: Player, { mode, request }: Invitation): AnyClient {
  return games.start(mode, request as never) as AnyClient;
}
