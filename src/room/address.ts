import { SOCKET_PATH } from './protocol.ts';

/** With no vowel a code spells nothing, and these letters are not taken for digits. */
export const CODE_LETTERS = 'BCDFGHJKMNPQRTVWXZ';
export const CODE_LENGTH = 6;

export interface RoomAddress {
  readonly socketUrl: string;
  readonly code: string;
}

/** Reads `http://192.168.1.5:7272/BCDFGH`, with or without its scheme. The last part of the path is the code. */
export function parseAddress(text: string): RoomAddress | undefined {
  try {
    const url = new URL(/^\w+:\/\//.test(text.trim()) ? text.trim() : `http://${text.trim()}`);
    const [, base = '', code = ''] = /^(.*)\/([a-z\d]+)\/?$/i.exec(url.pathname) ?? [];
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
