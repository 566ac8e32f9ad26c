// Records media/demo.gif from a real run in a pty, with real keys and mouse reports. Only the pointer is drawn in.
// It needs DejaVu Sans Mono, and an ffmpeg that reads SVG, as Debian's and conda-forge's do.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { PtySession } from './pty/pty-session.ts';
import { type Place, screenSvg } from './pty/screen-svg.ts';

const FRAME_MS = 80;
const GLIDE_FRAMES = 5;

const scratch = mkdtempSync(join(tmpdir(), 'hangwheel-record-'));
const frames: { readonly svg: string; readonly at: number }[] = [];
const env = { HANGWHEEL_HOME: scratch, COLORTERM: 'truecolor' };
const game = new PtySession(
  process.execPath,
  ['bin/hangwheel.js', '--category', 'birds', '--index', '1', '--art', 'balloons', '--seed', '8'],
  { columns: 106, rows: 34, env },
);
let pointer: Place | undefined;

function capture(): void {
  if (game.terminal.modes.synchronizedOutputMode) return;
  const svg = screenSvg(game.terminal, pointer);
  if (svg !== frames.at(-1)?.svg) frames.push({ svg, at: performance.now() });
}

async function type(keys: string, pauseMs: number): Promise<void> {
  for (const key of keys) {
    game.pty.write(key);
    await setTimeout(pauseMs);
  }
}

/** Moves the pointer to the last place that shows `wanted`, and clicks there. */
async function click(wanted: RegExp, pauseMs: number): Promise<void> {
  const lines = (await game.waitFor(wanted)).split('\n');
  const y = lines.findLastIndex((line) => wanted.test(line));
  const x = (lines[y] ?? '').search(wanted);
  const from = pointer ?? { x: 94, y: 26 };
  for (let step = 1; step <= GLIDE_FRAMES; step++) {
    pointer = { x: from.x + ((x - from.x) * step) / GLIDE_FRAMES, y: from.y + ((y - from.y) * step) / GLIDE_FRAMES };
    await setTimeout(FRAME_MS);
  }
  game.pty.write(`\x1b[<0;${x + 1};${y + 1}M`);
  await setTimeout(250);
  game.pty.write(`\x1b[<0;${x + 1};${y + 1}m`);
  await setTimeout(pauseMs);
}

async function play(): Promise<void> {
  await setTimeout(1200);
  await type('ean', 900);
  await click(/(?<=O {3})P/, 800);
  await click(/clue/, 1800);
  await type('\r', 500);
  await type('gui', 300);
  await type('\r', 2800);
  await click(/menu/, 1600);
  await click(/Wheel/, 1600);
  await click(/Show/, 700);
  await type('Ana', 200);
  await click(/Start/, 1200);
  await click(/spin/, 0);
  await game.waitFor(/call a consonant/);
  await setTimeout(700);
  await type('t', 3000);
}

/** Lists the frames for ffmpeg, each with the time that it was on the screen. */
function writeFrames(endedAt: number): string {
  const list = join(scratch, 'frames.txt');
  const entries = frames.map(({ svg, at }, i) => {
    writeFileSync(join(scratch, `${i}.svg`), svg);
    return `file ${i}.svg\nduration ${((frames[i + 1]?.at ?? endedAt) - at) / 1000}\n`;
  });
  // ffmpeg ignores the last entry's duration, so that frame is given twice.
  writeFileSync(list, [...entries, entries.at(-1)].join(''));
  return list;
}

try {
  await game.waitFor('7 lives');
  const camera = setInterval(capture, FRAME_MS);
  await play().finally(() => clearInterval(camera));
  const input = ['-f', 'concat', '-i', writeFrames(performance.now())];
  const palette = 'split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none';
  execFileSync('ffmpeg', ['-y', '-v', 'error', ...input, '-vf', palette, '-fps_mode', 'vfr', 'media/demo.gif']);
} finally {
  await game.end();
  rmSync(scratch, { recursive: true, force: true });
}
