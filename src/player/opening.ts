import type { AnyClient } from '../core/client.ts';

/** What a front end shows first. */
export type Opening =
  | { readonly type: 'new' | 'resumed'; readonly match: AnyClient }
  | { readonly type: 'wheel-setup' }
  | { readonly type: 'secret' };
