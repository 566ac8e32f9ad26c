import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import { systemClock } from '../core/clock.ts';
import type { Platform } from '../core/platform.ts';
import { listIfStillThere } from '../lists/list-file.ts';
import { defaultDataPath, FileStorage } from './file-storage.ts';
import { installedPacks } from './installed-packs.ts';
import { threadAdviser } from './thread-adviser.ts';

/** The solver thinks in a thread of its own, so that no key and no guest waits for it. */
export const nodePlatform: Platform = {
  packs: installedPacks,
  adviser: threadAdviser,
  clock: systemClock,
  openStorage: () => new FileStorage(defaultDataPath()),
  brotli: {
    compress: (text) => brotliCompressSync(text),
    decompress: (bytes, maxOutputLength) => String(brotliDecompressSync(bytes, { maxOutputLength })),
  },
  reopenList: listIfStillThere,
};
