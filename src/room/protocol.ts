import type { Snapshot } from '../core/client.ts';
import type { About } from '../core/schemas.ts';
import type { RoomGame } from '../games/index.ts';

// A room's address, and what a room sends over its socket, as JSON. What a guest sends is in socket-gate.ts.
// The page imports this file, so it holds nothing of Node's.

export const PROTOCOL = 1;
export const DEFAULT_PORT = 7272;
export const SOCKET_PATH = '/socket';
export const MAX_GUESTS = 100;
export const HEARTBEAT_MS = 4000;
/** A connection that has been silent this long is dead. */
export const SILENCE_MS = 12_000;

export type NameProblem = 'name-blank' | 'name-too-long' | 'name-taken';

/** A name can be given again. After any other of these, the guest does not come back by itself. */
export type Rejection =
  | 'name-needed'
  | NameProblem
  | 'wrong-code'
  | 'too-many-tries'
  | 'other-protocol'
  | 'locked'
  | 'full'
  | 'removed'
  | 'replaced'
  | 'closed';

export interface GuestInfo {
  readonly id: number;
  readonly name: string;
  readonly isPresent: boolean;
  /** Whether `name` is a neutral one, until the host allows or changes the one that they asked for. */
  readonly isNameHeld: boolean;
  /** Their seat, or their team's, in the match. Null for one who only watches. */
  readonly seat: number | null;
  /** Whether a move of that seat is theirs to make, rather than a teammate's. */
  readonly isUp: boolean;
  /** Whether a bot is playing their seat's turn. */
  readonly isBotPlaying: boolean;
  /** A warning: when the room will move on without them, in the match's time. */
  readonly idleDeadline: number | null;
}

export interface RoomView {
  readonly game: RoomGame;
  /** The id of the guest who is looking. Null on a big screen that only presents. */
  readonly you: number | null;
  readonly guests: readonly GuestInfo[];
  /** `isAsking` is whether they have asked to come back. */
  readonly removed: readonly (GuestInfo & { readonly isAsking: boolean })[];
  /** For children: nobody is singled out. */
  readonly isGentle: boolean;
  readonly isLocked: boolean;
  readonly isPaused: boolean;
}

export interface MatchMessage {
  readonly type: 'match';
  readonly game: RoomGame;
  readonly id: string;
  readonly about: About;
  readonly snapshot: Snapshot<RoomGame>;
  readonly now: number;
  readonly isRunning: boolean;
}

export type HostMessage =
  | { readonly type: 'welcome'; readonly token: string }
  | { readonly type: 'rejected'; readonly reason: Rejection }
  | { readonly type: 'room'; readonly room: RoomView }
  | MatchMessage
  | { readonly type: 'answer'; readonly id: string; readonly refusal?: string | undefined }
  | { readonly type: 'pong' };

/** Nothing, for text that is not JSON. */
export function parseJson(text: string, reviver?: (key: string, value: unknown) => unknown): unknown {
  try {
    return JSON.parse(text, reviver);
  } catch {
    return undefined;
  }
}

/** With no vowel a code spells nothing, and these letters are not taken for digits. */
export const CODE_LETTERS = 'BCDFGHJKMNPQRTVWXZ';
export const CODE_LENGTH = 6;

/** The ports that browsers refuse to open, from the Fetch standard. */
export const BLOCKED_PORTS: readonly number[] = [
  1, 7, 9, 11, 13, 15, 17, 19, 20, 21, 22, 23, 25, 37, 42, 43, 53, 69, 77, 79, 87, 95, 101, 102, 103, 104, 109, 110,
  111, 113, 115, 117, 119, 123, 135, 137, 139, 143, 161, 179, 389, 427, 465, 512, 513, 514, 515, 526, 530, 531, 532,
  540, 548, 554, 556, 563, 587, 601, 636, 989, 990, 993, 995, 1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061,
  6000, 6566, 6665, 6666, 6667, 6668, 6669, 6679, 6697, 10080,
];

/** A link in a message often takes along the full stop, bracket or quotation mark beside it. An IPv6 address keeps its own. */
const MARKS_BEFORE = /^(?:(?!\[[\da-f:]+\])[^\p{L}\d])+/iu;
export const MARKS_AFTER = '(?:%[\\da-f]{2}|[^a-z\\d/%])*';
const CODE_IN_PATH = new RegExp(`^(.*)/([a-z\\d]+)/?${MARKS_AFTER}$`, 'i');

export interface RoomAddress {
  readonly socketUrl: string;
  readonly code: string;
}

/** Reads `http://192.168.1.5:7272/BCDFGH`, with or without its scheme. The last part of the path is the code. */
export function parseAddress(text: string): RoomAddress | undefined {
  try {
    const address = text.replace(MARKS_BEFORE, '');
    const url = new URL(/^\w+:\/\//.test(address) ? address : `http://${address}`);
    const [, base = '', code = ''] = CODE_IN_PATH.exec(url.pathname) ?? [];
    if (!code || !/^(http|ws)s?:$/.test(url.protocol)) return undefined;
    return {
      socketUrl: `${url.protocol.replace('http', 'ws')}//${url.host}${base}${SOCKET_PATH}`,
      code: code.toUpperCase(),
    };
  } catch {
    return undefined;
  }
}

/** Friends send the whole command, or the host's whole line. */
export function parseSentAddress(text: string): RoomAddress | undefined {
  return parseAddress(text.replace(/.*\bjoin:?\s/i, ''));
}
