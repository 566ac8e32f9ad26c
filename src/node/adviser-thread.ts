import { parentPort } from 'node:worker_threads';
import { localAdviser } from '../solver/local-adviser.ts';
import { installedPacks } from './installed-packs.ts';
import type { ThreadRequest } from './platform.ts';

const adviser = localAdviser(installedPacks);

parentPort?.on('message', async ({ method, knowledge, question }: ThreadRequest) => {
  // The sender's types pair each method with its question; a message cannot carry that.
  parentPort?.postMessage(await adviser[method](knowledge, question as never));
});
