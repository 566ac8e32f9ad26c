import type { Packs } from '../lists/packs.ts';
import type { WordSource } from '../lists/word-source.ts';
import type { Adviser } from '../solver/adviser.ts';
import type { Clock } from './clock.ts';
import type { Storage } from './storage.ts';

/** All that differs between Node, a browser and a test. */
export interface Platform {
  readonly packs: Packs;
  readonly adviser: Adviser;
  readonly clock: Clock;
  /** Where players' settings, games and results are kept. */
  openStorage(): Storage;
  /** For the codes that carry a list's own words. `decompress` throws past `mostBytes`, or on damage. */
  readonly brotli: { compress(text: string): Uint8Array; decompress(bytes: Uint8Array, mostBytes: number): string };
  /** The user's list that a saved game names, if it can still be read. */
  reopenList(saved: Pick<WordSource, 'file' | 'readAs'>): Promise<WordSource | undefined>;
}
