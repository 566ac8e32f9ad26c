import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import type { Adviser, Knowledge } from './adviser.ts';
import { localAdviser } from './local-adviser.ts';

export interface ThreadRequest {
  readonly method: 'hint' | 'review';
  readonly knowledge: Knowledge;
  readonly question: unknown;
}

// The solver makes much short-lived garbage, which V8 would otherwise give 30 MB to pile up in.
const resourceLimits = { maxYoungGenerationSizeMb: 1 };

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

async function send<Answer>(request: ThreadRequest): Promise<Answer> {
  const { Worker } = await import('node:worker_threads');
  worker ??= new Worker(new URL('../../dist/cli/adviser-thread.cjs', import.meta.url), { resourceLimits });
  worker.postMessage(request);
  const [answer] = await once(worker, 'message');
  return answer;
}

/** One question at a time, so that answers need no numbers. */
function ask<Answer>(request: ThreadRequest): Promise<Answer> {
  const answer = queue.then(() => send<Answer>(request));
  queue = answer;
  return answer;
}

/** Thinks in another thread, so that the screen keeps taking keys. */
export const threadAdviser: Adviser = {
  hint: (knowledge, question) => ask({ method: 'hint', knowledge, question }),
  review: (knowledge, question) => ask({ method: 'review', knowledge, question }),
  // Nobody types on a bot's turn, and a thread of its own would add 15 MB.
  botMove: localAdviser.botMove,
};
