import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { catalogueFor } from '../src/text/catalogue.ts';
import { packLanguages } from '../src/words/pack-files.ts';
import { heading, median, report } from './report.ts';
import { playHistory, writeWordList } from './sample-data.ts';
import { BIN, FRAME_END, type Launch, launch, outputUntil, peakMegabytes, stop, timeInterleaved } from './timing.ts';

const RUNS = 21;
const TYPED_KEYS = 100;
const KEY_GAP_MS = 30;

const scratch = mkdtempSync(join(tmpdir(), 'hangwheel-bench-'));
const [fresh, veteran] = [join(scratch, 'fresh'), join(scratch, 'veteran')];
const node: Launch = { args: ['-e', '0'], home: fresh };
const frame = (home: string, ...args: string[]): Launch => ({ args: [BIN, ...args], home, until: FRAME_END });

async function startUp(title: string, home: string): Promise<void> {
  const ms = await timeInterleaved(
    {
      node,
      hangman: frame(home),
      finnish: frame(home, '--lang', 'fi', '--level', 'hard'),
      daily: frame(home, '--daily'),
      wheel: frame(home, 'wheel', '--players', 'Ana,bot,bot'),
      line: { args: [BIN, '--plain'], home, until: /\n/ },
      help: { args: [BIN, '--help'], home },
      stats: { args: [BIN, 'stats'], home },
    },
    RUNS,
  );
  heading(title);
  report('node -e 0', ms.node, 'ms');
  report('first frame', ms.hangman / ms.node, 'x', { atMost: 5 });
  report('first frame, --lang fi --level hard', ms.finnish / ms.node, 'x', { atMost: 5 });
  report('first frame, --daily', ms.daily / ms.node, 'x', { atMost: 5 });
  report('first frame, wheel', ms.wheel / ms.node, 'x', { atMost: 5 });
  report("line mode's first line", ms.line / ms.node, 'x', { atMost: 3 });
  report('--help', ms.help / ms.node, 'x', { atMost: 3 });
  report('stats', ms.stats / ms.node, 'x', { atMost: 10 });
}

/** Types and erases at a prompt, after `opening` has brought the game there. */
async function typing(name: string, job: Launch, opening: string, prompt: RegExp): Promise<void> {
  const pty = launch(job);
  await outputUntil(pty, FRAME_END);
  pty.write(opening);
  await outputUntil(pty, prompt);
  const [times, sizes]: [number[], number[]] = [[], []];
  for (let i = 0; i < TYPED_KEYS; i++) {
    await setTimeout(KEY_GAP_MS);
    const started = performance.now();
    pty.write(i % 10 < 5 ? 'bcdfg'.charAt(i % 5) : '\x7f');
    sizes.push(Buffer.byteLength(await outputUntil(pty, FRAME_END)));
    times.push(performance.now() - started);
  }
  report(`${name}: key to frame, median`, median(times), 'ms', { atMost: 8 });
  report(`${name}: bytes a typed key, most`, Math.max(...sizes), 'B', { atMost: 500 });
  report(`${name}: peak resident memory`, peakMegabytes(pty), 'MB', { atMost: 100 });
  await stop(pty);
}

/** A whole show game between bots. Each key hurries one along. */
async function botMemory(lang: string): Promise<void> {
  const pty = launch(
    frame(fresh, 'wheel', '--players', 'bot:hard,bot,bot', '--rules', 'show', '--lang', lang, '--seed', 'bench'),
  );
  await outputUntil(pty, FRAME_END);
  const hurry = setInterval(() => pty.write(' '), KEY_GAP_MS);
  await outputUntil(pty, new RegExp(catalogueFor(lang).wheel.ranking));
  clearInterval(hurry);
  report(`wheel, three bots in ${lang}: peak resident memory`, peakMegabytes(pty), 'MB', { atMost: 100 });
  await stop(pty);
}

/** Many games, each with a hint and a review. */
async function longVisitMemory(lang: string): Promise<void> {
  const { hangman, review } = catalogueFor(lang);
  const pty = launch(frame(fresh, '--lang', lang, '--mistakes', '0', '--seed', 'bench'));
  const type = (keys: string, shown: string): Promise<string> => {
    pty.write(keys);
    return outputUntil(pty, new RegExp(shown));
  };
  await outputUntil(pty, FRAME_END);
  const waits: number[] = [];
  for (let game = 0; game < 20; game++) {
    const asked = performance.now();
    await type('??', '\\d+ .*; ');
    waits.push(performance.now() - asked);
    await type('zz\r', hangman.lost);
    await type('r', review.columns.fitted);
    await type('\r', hangman.lost);
    await type('\r', hangman.prompt);
  }
  report(`a hint on a blank board in ${lang}, median`, median(waits), 'ms');
  report(`20 hints and reviews in ${lang}: peak resident memory`, peakMegabytes(pty), 'MB', { atMost: 100 });
  await stop(pty);
}

/** An installation that its user cannot write to never has a cache. */
async function withoutCodeCache(): Promise<void> {
  const prepare = (): void => rmSync('dist/cli/cache', { recursive: true, force: true });
  const line: Launch = { args: [BIN, '--plain'], home: fresh, until: /\n/, prepare };
  const ms = await timeInterleaved({ node, hangman: { ...frame(fresh), prepare }, line }, RUNS);
  heading('Start-up with no code cache');
  report('first frame', ms.hangman / ms.node, 'x', { atMost: 5 });
  report("line mode's first line", ms.line / ms.node, 'x', { atMost: 3 });
}

async function largeLists(): Promise<void> {
  const [large, huge] = [100_000, 1_000_000].map((count) =>
    frame(fresh, '--words', writeWordList(join(scratch, `${count}.txt`), count)),
  ) as [Launch, Launch];
  const ms = await timeInterleaved({ node, builtIn: frame(fresh), large, huge }, RUNS);
  heading('Large lists');
  const [addedByLarge, addedByHuge] = [ms.large - ms.builtIn, ms.huge - ms.builtIn];
  report('100,000 words add to the first frame', addedByLarge / ms.node, 'x', { atMost: 2 });
  report('1,000,000 words add to the first frame', addedByHuge / ms.node, 'x', { atMost: 12 * 2 });
  report('1,000,000 words against 100,000, time added', addedByHuge / addedByLarge, 'x', { atMost: 12 });
  const pty = launch(huge);
  await outputUntil(pty, FRAME_END);
  report('1,000,000 words: peak resident memory', peakMegabytes(pty), 'MB', { atMost: 400 });
  await stop(pty);
}

try {
  console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
  await withoutCodeCache();
  await startUp(`Start-up in a pty, as a ratio to node -e 0 (medians of ${RUNS})`, fresh);
  heading(`Typing ${TYPED_KEYS} keys`);
  const hangman = frame(fresh, '--seed', 'bench');
  await typing('hangman', hangman, 'e\ra\r?', /Clue/);
  await typing('hangman, 200x60', { ...hangman, size: { cols: 200, rows: 60 } }, 'e\ra\r?', /Clue/);
  await typing(
    'wheel',
    frame(fresh, 'wheel', '--players', 'Ana,Rui,Sam', '--rules', 'show', '--seed', 'bench'),
    's',
    /solve it/,
  );
  for (const lang of packLanguages()) {
    await botMemory(lang);
    await longVisitMemory(lang);
  }
  await largeLists();
  playHistory(veteran, 10_000);
  await startUp('Start-up with 10,000 finished games stored', veteran);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
