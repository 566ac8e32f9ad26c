import { existsSync, readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { Packs } from '../lists/packs.ts';

// The bundle is as deep as this file, so one path serves both.
const fileAt = (path: string): URL => new URL(`../../words/${path}`, import.meta.url);

/** The packs in the package's own words/ folder. */
export const installedPacks = new Packs({
  has: (path) => existsSync(fileAt(path)),
  read(path) {
    const bytes = readFileSync(fileAt(path));
    return String(path.endsWith('.br') ? brotliDecompressSync(bytes) : bytes);
  },
});
