import type { Worker } from 'node:worker_threads';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import { today } from '../core/days.ts';
import { type Platform, systemClock } from '../core/platform.ts';
import { listIfStillThere } from '../lists/list-file.ts';
import type { Adviser, Knowledge } from '../solver/adviser.ts';
import { defaultDataPath, FileStorage } from './file-storage.ts';
import { installedPacks } from './installed-packs.ts';

export interface ThreadRequest {
  readonly id: number;
  readonly method: keyof Adviser;
  readonly knowledge: Knowledge;
  readonly question: unknown;
}

// The solver makes much short-lived garbage, which V8 would otherwise give 30 MB to pile up in.
const resourceLimits = { maxYoungGenerationSizeMb: 2 };

const waiting = new Map<number, (answer: unknown) => void>();
let thread: Promise<Worker> | undefined;
let lastId = 0;

async function startThread(): Promise<Worker> {
  const { Worker } = await import('node:worker_threads');
  const worker = new Worker(new URL('../../dist/cli/adviser-thread.cjs', import.meta.url), { resourceLimits });
  worker.on('message', ({ id, answer }: { id: number; answer: unknown }) => {
    waiting.get(id)?.(answer);
    waiting.delete(id);
    if (waiting.size === 0) worker.unref();
  });
  return worker;
}

function asking<Answer>(method: keyof Adviser): (knowledge: Knowledge, question: unknown) => Promise<Answer> {
  return async (knowledge, question) => {
    thread ??= startThread();
    const worker = await thread;
    const id = ++lastId;
    worker.ref();
    worker.postMessage({ id, method, knowledge, question } satisfies ThreadRequest);
    return (await new Promise<unknown>((resolve) => waiting.set(id, resolve))) as Answer;
  };
}

/** Thinks in another thread, which the first question starts, so that keys and guests never wait for the solver. */
export const threadAdviser: Adviser = {
  rankLetters: asking('rankLetters'),
  review: asking('review'),
  botMove: asking('botMove'),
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
