import { parentPort, workerData } from 'node:worker_threads';
import { localAdviser } from './local-adviser.ts';
import type { ThreadRequest } from './thread-adviser.ts';

const { method, knowledge, question }: ThreadRequest = workerData;
// The sender's types pair each method with its question; a message cannot carry that.
localAdviser[method](knowledge, question as never).then((answer) => parentPort?.postMessage(answer));
