import type { Worker } from 'node:worker_threads';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import { today } from '../core/days.ts';
import { type Platform, systemClock } from '../core/platform.ts';
import { listIfStillThere } from '../lists/list-file.ts';
import type { Adviser, Knowledge } from '../solver/adviser.ts';
import { defaultDataPath, FileStorage } from './file-storage.ts';
import { installedPacks } from './installed-packs.ts';

export interface ThreadRequest {
  readonly method: keyof Adviser;
  readonly knowledge: Knowledge;
  readonly question: unknown;
}

// The solver makes much short-lived garbage, which V8 would otherwise give 30 MB to pile up in.
const resourceLimits = { maxYoungGenerationSizeMb: 2 };

/** The thread answers in the order of the questions. */
const waiting: ((answer: never) => void)[] = [];
let thread: Promise<Worker> | undefined;

async function startThread(): Promise<Worker> {
  const { Worker } = await import('node:worker_threads');
  const worker = new Worker(new URL('../../dist/cli/adviser-thread.cjs', import.meta.url), { resourceLimits });
  return worker.on('message', (answer: unknown) => {
    waiting.shift()?.(answer as never);
    if (waiting.length === 0) worker.unref();
  });
}

async function ask<Answer>(request: ThreadRequest): Promise<Answer> {
  thread ??= startThread();
  const worker = await thread;
  worker.ref();
  worker.postMessage(request);
  return new Promise((resolve) => waiting.push(resolve));
}

/** Thinks in another thread, which the first question starts, so that keys and guests never wait for the solver. */
export const threadAdviser: Adviser = {
  rankLetters: (knowledge, question) => ask({ method: 'rankLetters', knowledge, question }),
  review: (knowledge, question) => ask({ method: 'review', knowledge, question }),
  botMove: (knowledge, question) => ask({ method: 'botMove', knowledge, question }),
};

/** The solver thinks in a thread of its own, so that no key and no guest waits for it. */
export const nodePlatform: Platform = {
  packs: installedPacks,
  adviser: threadAdviser,
  clock: systemClock,
  today,
  openStorage: () => new FileStorage(defaultDataPath()),
  brotli: {
    compress: (text) => brotliCompressSync(text),
    decompress: (bytes, maxOutputLength) => String(brotliDecompressSync(bytes, { maxOutputLength })),
  },
  reopenList: listIfStillThere,
};
