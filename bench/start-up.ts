import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addDays, today } from '../src/core/days.ts';
import { type Card, cardKey } from '../src/games/learn/progress.ts';
import { loadCatalogue } from '../src/text/catalogue.ts';
import { heading, report } from './report.ts';
import { playHistory } from './sample-data.ts';
import { BIN, FRAME_END, type Launch, timeInterleaved } from './timing.ts';

const RUNS = 31;

interface Start extends Pick<Launch, 'args' | 'until'> {
  /** Times `node -e 0`. */
  readonly atMost: number;
}

const firstFrame = (...args: string[]): Start => ({ args: [BIN, ...args], until: FRAME_END, atMost: 6.5 });

const STARTS: Readonly<Record<string, Start>> = {
  'first frame': firstFrame(),
  'first frame, --daily': firstFrame('--daily'),
  'first frame, wheel': firstFrame('wheel', '--players', 'Ana,bot,bot'),
  'first frame, climb': firstFrame('climb'),
  'first frame, --kids': firstFrame('--kids'),
  'first frame, --lang fi --level hard': firstFrame('--lang', 'fi', '--level', 'hard'),
  "line mode's first line": { args: [BIN, '--plain'], until: /\n/, atMost: 3.5 },
  '--help': { args: [BIN, '--help'], atMost: 3.5 },
  stats: { args: [BIN, 'stats'], atMost: 10 },
};

/** The targets are for the Node that runs the bench. Another one's figures are only reported. */
async function startUp(title: string, where: Pick<Launch, 'home' | 'node'>): Promise<void> {
  const jobs = Object.entries(STARTS).map(([name, start]) => [name, { ...start, ...where }] as const);
  const { bare = Number.NaN, ...ms } = await timeInterleaved<string>(
    { bare: { args: ['-e', '0'], ...where }, ...Object.fromEntries(jobs) },
    RUNS,
  );
  heading(title);
  report('node -e 0', bare, 'ms');
  for (const [name, time] of Object.entries<number>(ms)) report(name, time / bare, 'x', where.node ? {} : STARTS[name]);
}

async function unfinishedGames(one: string, many: string): Promise<void> {
  playHistory(one, 1, { isFinished: false });
  playHistory(many, 5000, { isFinished: false });
  const { menu } = await loadCatalogue('en');
  const resume = (home: string): Launch => ({ ...firstFrame('resume'), home });
  const openHome = (home: string): Launch => ({ args: [BIN], home, keys: '\x1b', until: new RegExp(menu.continue) });
  const ms = await timeInterleaved(
    { resumeOne: resume(one), resumeMany: resume(many), homeOne: openHome(one), homeMany: openHome(many) },
    RUNS,
  );
  heading('5,000 unfinished games against one');
  report('resume, to the first frame', ms.resumeMany / ms.resumeOne, 'x', { atMost: 1.2 });
  report('Esc, to the home screen', ms.homeMany / ms.homeOne, 'x', { atMost: 1.2 });
}

/** Playing them all would take minutes, so those of another folder are stored over and over, under new ids. */
async function finishedGames(none: string, played: string, many: string): Promise<void> {
  const records = readFileSync(join(played, 'finished.jsonl'), 'utf8').split('\n').filter(Boolean);
  const copy = (_: unknown, i: number): string =>
    `${JSON.stringify({ ...JSON.parse(records[i % records.length] as string), id: `copy${i}` })}\n`;
  mkdirSync(many);
  writeFileSync(join(many, 'finished.jsonl'), Array.from({ length: 100_000 }, copy).join(''));
  const stats = execFileSync(process.execPath, [BIN, 'stats', '--json'], { env: { HANGWHEEL_HOME: many } });
  if (!/\b100000\b/.test(String(stats))) throw new Error(`The game does not count 100,000 games: ${stats}`);

  const { menu } = await loadCatalogue('en');
  const openHome = (home: string): Launch => ({ args: [BIN], home, keys: '\x1b', until: new RegExp(menu.statistics) });
  const ms = await timeInterleaved({ none: openHome(none), many: openHome(many) }, RUNS);
  heading('100,000 finished games against none');
  report('Esc, to the home screen', ms.many / ms.none, 'x', { atMost: 1.2 });
}

async function lessons(scratch: string): Promise<void> {
  const [home, list, short] = [join(scratch, 'learner'), join(scratch, 'long.tsv'), join(scratch, 'short.tsv')];
  const entries = Array.from({ length: 10_000 }, (_, i) => ({
    answer: [...String(i).padStart(4, '0')].map((digit) => 'bcdfghklmn'[Number(digit)]).join('a'),
    clue: `clue number ${i}`,
    category: '',
  }));
  const cards = entries.map((entry, i): Card => {
    const memory = { day: addDays(today(), -20), stability: 1 + (i % 60), difficulty: 5 };
    const due = addDays(memory.day, memory.stability);
    return { key: cardKey(entry, 'en'), entry, lang: 'en', due, isLost: false, missedOn: null, memory };
  });
  const lines = entries.map(({ answer, clue }) => `${answer}\t${clue}\n`);
  mkdirSync(home);
  writeFileSync(join(home, 'learning.jsonl'), cards.map((card) => JSON.stringify({ version: 1, ...card })).join('\n'));
  writeFileSync(list, lines.join(''));
  writeFileSync(short, lines.slice(0, 200).join(''));
  const stats = execFileSync(process.execPath, [BIN, 'stats', '--json'], { env: { HANGWHEEL_HOME: home } });
  if (JSON.parse(String(stats)).learning.words !== entries.length) throw new Error(`Not 10,000 words: ${stats}`);

  const start = (...args: string[]): Launch => ({ ...firstFrame(...args), home });
  const ms = await timeInterleaved(
    {
      hangman: start(),
      learn: start('learn'),
      hangmanShort: start('--words', short),
      learnShort: start('learn', short),
      hangmanLong: start('--words', list),
      learnLong: start('learn', list),
    },
    RUNS,
  );
  heading('The first frame of a lesson with 10,000 words in progress, against hangman on the same list');
  report('learn', ms.learn / ms.hangman, 'x', { atMost: 1.2 });
  report('learn, 200 of them in a list', ms.learnShort / ms.hangmanShort, 'x', { atMost: 1.2 });
  report('learn, all in one list', ms.learnLong / ms.hangmanLong, 'x', { atMost: 1.2 });
}

export async function measureStartUp(scratch: string): Promise<void> {
  const [home, veteran] = [join(scratch, 'fresh'), join(scratch, 'veteran')];
  await startUp(`Start-up in a pty, as a ratio to node -e 0 (medians of ${RUNS})`, { home });
  const node = process.env.BENCH_LTS_NODE;
  if (node) await startUp(`Start-up on Node ${execFileSync(node, ['--version']).toString().trim()}`, { home, node });
  playHistory(veteran, 10_000);
  await startUp('Start-up with 10,000 finished games stored', { home: veteran });
  await finishedGames(join(scratch, 'none'), veteran, join(scratch, 'lifelong'));
  await unfinishedGames(join(scratch, 'one'), join(scratch, 'many'));
  await lessons(scratch);
}
