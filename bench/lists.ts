import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seededRandom } from '../src/core/random.ts';
import { heading, report } from './report.ts';
import { writeWordList } from './sample-data.ts';
import { BIN, FRAME_END, type Launch, launch, outputUntil, peakMegabytes, stop, timeInterleaved } from './timing.ts';

const RUNS = 9;
const LONG_RUNS = 3;
const CSV_BYTES = 40e6;

const scratch = mkdtempSync(join(tmpdir(), 'hangwheel-bench-'));
const home = join(scratch, 'home');

function firstFrame(...args: string[]): Launch {
  return { args: [BIN, '--no-save', ...args], home, until: FRAME_END };
}

function withWords(count: number): Launch {
  return firstFrame('--words', writeWordList(join(scratch, `${count}.txt`), count));
}

/** Both files have the same size, so the quoted one has fewer rows. */
function withCsv(quote: string): Launch {
  const random = seededRandom('bench');
  const word = (): string => String.fromCharCode(...Array.from({ length: 4 + random(9) }, () => 97 + random(26)));
  const row = (): string =>
    [word(), `${word()} ${word()} ${word()}`, `topic ${random(20)}`].map((cell) => quote + cell + quote).join(',');
  const rows = `${Array.from({ length: 10_000 }, row).join('\n')}\n`;
  const path = join(scratch, `${quote.length}.csv`);
  writeFileSync(path, `word,clue,category\n${rows.repeat(Math.round(CSV_BYTES / rows.length))}`);
  return firstFrame('--words', path);
}

async function memoryOf(job: Launch): Promise<number> {
  const pty = launch(job);
  await outputUntil(pty, FRAME_END);
  const megabytes = peakMegabytes(pty);
  await stop(pty);
  return megabytes;
}

async function startUp(): Promise<void> {
  const huge = withWords(1_000_000);
  const ms = await timeInterleaved(
    { node: { args: ['-e', '0'], home }, builtIn: firstFrame(), large: withWords(100_000), huge },
    RUNS,
  );
  report('100,000 words add to the first frame', (ms.large - ms.builtIn) / ms.node, 'x', { atMost: 2 });
  report('1,000,000 words add to the first frame', (ms.huge - ms.builtIn) / ms.node, 'x', { atMost: 24 });
  report('1,000,000 words: peak resident memory', await memoryOf(huge), 'MB', { atMost: 400 });
}

async function linearity(): Promise<void> {
  const jobs = { builtIn: firstFrame(), small: withWords(200_000), big: withWords(2_000_000) };
  const ms = await timeInterleaved(jobs, LONG_RUNS);
  report('2,000,000 words against 200,000, time added', (ms.big - ms.builtIn) / (ms.small - ms.builtIn), 'x', {
    atMost: 12,
  });
  const [builtIn, small, big] = [await memoryOf(jobs.builtIn), await memoryOf(jobs.small), await memoryOf(jobs.big)];
  report('2,000,000 words against 200,000, memory added', (big - builtIn) / (small - builtIn), 'x', { atMost: 12 });
}

async function quoting(): Promise<void> {
  const ms = await timeInterleaved({ unquoted: withCsv(''), quoted: withCsv('"') }, LONG_RUNS);
  report('40 MB of CSV without quotes, to the first frame', ms.unquoted / 1000, 's');
  report('40 MB of CSV with quotes, against that', ms.quoted / ms.unquoted, 'x', { atMost: 2 });
}

try {
  heading('Large lists');
  await startUp();
  await linearity();
  await quoting();
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
