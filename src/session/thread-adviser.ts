import { once } from 'node:events';
import type { Adviser, Knowledge } from './adviser.ts';
import { localAdviser } from './local-adviser.ts';

export interface ThreadRequest {
  readonly method: 'hint' | 'review';
  readonly knowledge: Knowledge;
  readonly question: unknown;
}

// The solver makes much short-lived garbage, which V8 would otherwise give 30 MB to pile up in.
const resourceLimits = { maxYoungGenerationSizeMb: 1 };

/** A thread lasts one question. One that stayed would answer sooner, but gather 30 MB of indexed words. */
async function ask<Answer>(workerData: ThreadRequest): Promise<Answer> {
  const { Worker } = await import('node:worker_threads');
  const script = new URL('../../dist/cli/adviser-thread.cjs', import.meta.url);
  const worker = new Worker(script, { workerData, resourceLimits });
  const [answer] = await once(worker, 'message');
  // Its memory is given back before another can be asked for.
  await worker.terminate();
  return answer;
}

/** Thinks in another thread, so that the screen keeps taking keys. */
export const threadAdviser: Adviser = {
  hint: (knowledge, question) => ask({ method: 'hint', knowledge, question }),
  review: (knowledge, question) => ask({ method: 'review', knowledge, question }),
  // Nobody types on a bot's turn, and a thread of its own would add 15 MB.
  botMove: localAdviser.botMove,
};
