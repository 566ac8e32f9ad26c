import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { IPty } from 'node-pty';
import { heading, ONE_FRAME, report } from './report.ts';
import { BIN, cpuMs, FRAME_END, launch, MS_A_TICK, outputUntil, peakMegabytes, stop, timeTyping } from './timing.ts';

/** The part of a spin in which every frame differs from the one before. */
const FAST_SPIN_MS = 1500;
const IDLE_MS = 3000;

const home = mkdtempSync(join(tmpdir(), 'hangwheel-bench-'));

async function open(cols: number, rows: number): Promise<IPty> {
  const args = [BIN, 'wheel', '--players', 'Ana,Rui,Sam', '--rules', 'show', '--seed', 'bench'];
  const pty = launch({ args, home, size: { cols, rows } });
  await outputUntil(pty, FRAME_END);
  return pty;
}

/** Solving is the slowest typing, since each key draws the board again. */
async function solving(cols: number, rows: number): Promise<void> {
  const pty = await open(cols, rows);
  pty.write('s');
  await outputUntil(pty, /solve it/);
  report(`solving at ${cols}x${rows}: key to frame, median`, await timeTyping(pty), 'ms', ONE_FRAME);
  await stop(pty);
}

async function spinning(): Promise<void> {
  const pty = await open(160, 45);
  pty.write('\r');
  await outputUntil(pty, FRAME_END);
  const before = cpuMs(pty);
  let output = '';
  const listener = pty.onData((chunk) => {
    output += chunk;
  });
  await setTimeout(FAST_SPIN_MS);
  listener.dispose();
  const frames = output.split(FRAME_END).length - 1;
  report('a spin at 160x45: frames a second', (1000 * frames) / FAST_SPIN_MS, '', { atLeast: 30 });
  report('a spin at 160x45: CPU time a frame', (cpuMs(pty) - before) / frames, 'ms');

  await setTimeout(2 * IDLE_MS);
  const rested = cpuMs(pty);
  await setTimeout(IDLE_MS);
  report(`CPU time in ${IDLE_MS / 1000} idle seconds`, cpuMs(pty) - rested, 'ms', { atMost: 3 * MS_A_TICK });
  report('peak resident memory', peakMegabytes(pty), 'MB', { atMost: 150 });
  await stop(pty);
}

try {
  heading("The wheel's stage");
  await solving(80, 24);
  await solving(200, 55);
  await spinning();
} finally {
  rmSync(home, { recursive: true, force: true });
}
