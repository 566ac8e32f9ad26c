import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { type IPty, spawn } from 'node-pty';
import { median } from './report.ts';

export interface Launch {
  readonly args: readonly string[];
  readonly home: string;
  /** The output that ends the measurement. Without it, the process's exit does. */
  readonly until?: RegExp;
  /** Typed at the first frame. The measurement then starts from them. */
  readonly keys?: string;
  /** Another Node than the one that runs the bench. */
  readonly node?: string;
  readonly size?: { readonly cols: number; readonly rows: number };
}

const PATIENCE_MS = 120_000;
const TYPED_KEYS = 100;
const KEY_GAP_MS = 40;
export const MS_A_TICK = 10;
export const BIN = 'bin/hangwheel.js';
/** Ink ends every frame by ending a synchronized update. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: the mark is an escape code
export const FRAME_END = /\x1b\[\?2026l/;

export function launch({ args, home, node = process.execPath, size = { cols: 80, rows: 24 } }: Launch): IPty {
  const env = { PATH: process.env.PATH ?? '', TERM: 'xterm-256color', LANG: 'C.UTF-8', HANGWHEEL_HOME: home };
  return spawn(node, [...args], { ...size, env });
}

/** Resolves with everything written from now until the mark. */
export function outputUntil(pty: IPty, mark: RegExp): Promise<string> {
  return new Promise((resolve, reject) => {
    let output = '';
    const exit = pty.onExit(() => reject(new Error(`It ended before ${mark}:\n${output}`)));
    const patience = globalThis.setTimeout(() => reject(new Error(`${mark} never came:\n${output}`)), PATIENCE_MS);
    const data = pty.onData((chunk) => {
      output += chunk;
      if (!mark.test(output)) return;
      clearTimeout(patience);
      data.dispose();
      exit.dispose();
      resolve(output);
    });
  });
}

export function stop(pty: IPty, signal = 'SIGKILL'): Promise<unknown> {
  const exited = new Promise((resolve) => pty.onExit(resolve));
  pty.kill(signal);
  return exited;
}

/** The most memory that a process has had resident. It reads /proc, so the bench needs Linux. */
export function peakMegabytes(pty: IPty): number {
  return (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pty.pid}/status`, 'utf8'))?.[1]) * 1024) / 1e6;
}

/** The CPU time of all a process's threads, in steps of `MS_A_TICK`. */
export function cpuMs({ pid }: IPty): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13).map(Number);
  return ((user ?? 0) + (system ?? 0)) * MS_A_TICK;
}

/** Milliseconds from a key to the end of the frame that answers it. */
export async function timeKey(pty: IPty, key: string): Promise<number> {
  await setTimeout(KEY_GAP_MS);
  const started = performance.now();
  pty.write(key);
  await outputUntil(pty, FRAME_END);
  return performance.now() - started;
}

/** The median time of a key, while five letters are typed and erased over and over. */
export async function timeTyping(pty: IPty): Promise<number> {
  const times: number[] = [];
  for (let i = 0; i < TYPED_KEYS; i++) times.push(await timeKey(pty, i % 10 < 5 ? 'bcdfg'.charAt(i % 5) : '\x7f'));
  return median(times);
}

async function timeOnce(job: Launch, isWarmUp: boolean): Promise<number> {
  let started = performance.now();
  const pty = launch(job);
  if (!job.until) {
    const { exitCode } = await new Promise<{ exitCode: number }>((resolve) => pty.onExit(resolve));
    if (exitCode !== 0) throw new Error(`${job.args.join(' ')} exited with ${exitCode}.`);
    return performance.now() - started;
  }
  if (job.keys) {
    await outputUntil(pty, FRAME_END);
    started = performance.now();
    pty.write(job.keys);
  }
  await outputUntil(pty, job.until);
  const elapsed = performance.now() - started;
  // Node writes its compile cache on exit, so a first run leaves as a player's would.
  await stop(pty, isWarmUp ? 'SIGINT' : 'SIGKILL');
  return elapsed;
}

/** Median milliseconds of each job. The jobs take turns, so that a busy moment slows them all alike. */
export async function timeInterleaved<Name extends string>(
  jobs: Record<Name, Launch>,
  runs: number,
): Promise<Record<Name, number>> {
  const samples = Object.entries<Launch>(jobs).map(([name, job]) => ({ name, job, times: [] as number[] }));
  for (let run = 0; run <= runs; run++)
    for (const { job, times } of samples) times.push(await timeOnce(job, run === 0));
  // The first run of each is the warm-up.
  return Object.fromEntries(samples.map(({ name, times }) => [name, median(times.slice(1))])) as Record<Name, number>;
}
