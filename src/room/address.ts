import { SOCKET_PATH } from './protocol.ts';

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
