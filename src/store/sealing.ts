import { createRequire } from 'node:module';

const MOST_BYTES = 64 * 2 ** 20;

let loaded: typeof import('node:zlib') | undefined;

/** Loaded by the first move, not before the first frame. */
export function zlib(): typeof import('node:zlib') {
  loaded ??= createRequire(import.meta.url)('node:zlib') as typeof import('node:zlib');
  return loaded;
}

/** Gzip keeps the answer from a glance, and its checksum finds damage. */
export function seal(value: object): string {
  return zlib().gzipSync(JSON.stringify(value)).toString('base64');
}

export function unseal(sealed: string): unknown {
  return JSON.parse(zlib().gunzipSync(Buffer.from(sealed, 'base64'), { maxOutputLength: MOST_BYTES }).toString());
}
