import type { Worker } from 'node:worker_threads';
import type { Adviser, Knowledge } from '../solver/adviser.ts';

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
