import type { GuestClient } from './guest.ts';
import type { Host } from './host.ts';

/** A room that a front end shows first. */
export type RoomOpening =
  { readonly type: 'host'; readonly host: Host } | { readonly type: 'guest'; readonly guest: GuestClient };
