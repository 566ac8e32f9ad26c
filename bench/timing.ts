import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { type IPty, spawn } from 'node-pty';
import { median } from './report.ts';

export interface Launch {
  readonly args: readonly string[];
  readonly home: string;
  /** The output that ends the measurement. Without it, the process's exit does. */
  readonly until?: RegExp;
  /** Runs before each start, untimed. */
  readonly prepare?: () => void;
  readonly size?: { readonly cols: number; readonly rows: number };
}

export const BIN = 'bin/hangwheel.js';
/** Ink ends every frame by ending a synchronized update. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: the mark is an escape code
export const FRAME_END = /\x1b\[\?2026l/;

export function launch({ args, home, size = { cols: 80, rows: 24 } }: Launch): IPty {
  const env = { PATH: process.env.PATH ?? '', TERM: 'xterm-256color', LANG: 'C.UTF-8', HANGWHEEL_HOME: home };
  return spawn(process.execPath, [...args], { ...size, env });
}

/** Resolves with everything written from now until the mark. */
export function outputUntil(pty: IPty, mark: RegExp): Promise<string> {
  return new Promise((resolve, reject) => {
    let output = '';
    const exit = pty.onExit(() => reject(new Error(`It ended before ${mark}:\n${output}`)));
    const data = pty.onData((chunk) => {
      output += chunk;
      if (!mark.test(output)) return;
      data.dispose();
      exit.dispose();
      resolve(output);
    });
  });
}

export function stop(pty: IPty): Promise<unknown> {
  const exited = new Promise((resolve) => pty.onExit(resolve));
  pty.kill('SIGKILL');
  return exited;
}

/** The most memory that a process has had resident. It reads /proc, so the bench needs Linux. */
export function peakMegabytes(pty: IPty): number {
  return (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pty.pid}/status`, 'utf8'))?.[1]) * 1024) / 1e6;
}

async function timeOnce(job: Launch, isWarmUp: boolean): Promise<number> {
  job.prepare?.();
  const started = performance.now();
  const pty = launch(job);
  if (!job.until) {
    const { exitCode } = await new Promise<{ exitCode: number }>((resolve) => pty.onExit(resolve));
    if (exitCode !== 0) throw new Error(`${job.args.join(' ')} exited with ${exitCode}.`);
    return performance.now() - started;
  }
  await outputUntil(pty, job.until);
  const elapsed = performance.now() - started;
  // A first run stays long enough to leave its code cache, as any real one does.
  if (isWarmUp) await setTimeout(1000);
  await stop(pty);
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
