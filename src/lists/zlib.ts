import { createRequire } from 'node:module';

let loaded: typeof import('node:zlib') | undefined;

/** Loaded by the first move or the first packed list, not before every first frame. */
export function zlib(): typeof import('node:zlib') {
  loaded ??= createRequire(import.meta.url)('node:zlib') as typeof import('node:zlib');
  return loaded;
}
