import { parentPort } from 'node:worker_threads';
import { localAdviser } from '../solver/local-adviser.ts';
import type { ThreadRequest } from './thread-adviser.ts';

parentPort?.on('message', async ({ id, method, knowledge, question }: ThreadRequest) => {
  // The sender's types pair each method with its question; a message cannot carry that.
  parentPort?.postMessage({ id, answer: await localAdviser[method](knowledge, question as never) });
});
