import { gunzipSync, gzipSync } from 'node:zlib';

const MOST_BYTES = 64 * 2 ** 20;

/** Gzip keeps the answer from a glance, and its checksum finds damage. */
export function seal(value: object): string {
  return gzipSync(JSON.stringify(value)).toString('base64');
}

export function unseal(sealed: string): unknown {
  return JSON.parse(gunzipSync(Buffer.from(sealed, 'base64'), { maxOutputLength: MOST_BYTES }).toString());
}
