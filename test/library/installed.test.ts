import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { build } from 'rolldown';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { dailyWord, loadPack } from '../../src/library/words.ts';
import { test as inChromium, open } from '../browser/browser.ts';

// The library as a programmer gets it: the tarball, installed in a project that holds the examples of the docs.

const project = mkdtempSync(join(tmpdir(), 'hangwheel-library-'));
const [bot, page] = [...readFileSync('docs/library.md', 'utf8').matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code);
const EVERYTHING = `
  import * as classes from 'hangwheel';
  import * as words from 'hangwheel/words';
  Object.assign(globalThis, classes, words);
  document.body.append('Ready');`;

const run = (program, ...args) => execFileSync(program, args, { cwd: project, encoding: 'utf8' });

beforeAll(() => {
  const files = { 'package.json': '{ "type": "module" }', 'bot.ts': bot, 'page.ts': page, 'all.js': EVERYTHING };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(project, name), text);
  const tarball = run('npm', 'pack', '--silent', '--ignore-scripts', resolve('.')).trim().split('\n').at(-1);
  run('npm', 'install', '--offline', '--no-audit', '--ignore-scripts', `./${tarball}`);
  const options = '--strict --module nodenext --target es2022 --types node --typeRoots'.split(' ');
  const types = resolve('node_modules/@types');
  run(process.execPath, resolve('node_modules/typescript/bin/tsc'), ...options, types, 'bot.ts', 'page.ts');
}, 180_000);
afterAll(() => rmSync(project, { recursive: true }));

/** Bundles a script with no options but its platform, and opens a page that runs it. */
async function bundledPage(script) {
  const onLog = (_, { message }) => expect.fail(message);
  const { output } = await build({ cwd: project, input: script, platform: 'browser', write: false, onLog });
  const server = createServer(({ url }, response) => {
    const file = output.find(({ fileName }) => fileName === basename(url));
    response.setHeader('content-type', `text/${file ? 'javascript' : 'html'}; charset=utf-8`);
    response.end(file?.code ?? `<body><script type="module" src="${script}"></script>`);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => void server.close());
  return open(`http://page.test:${server.address().port}/`);
}

test('the bot plays a game from its saves', async () => {
  const child = spawn(process.execPath, ['bot.js'], { cwd: project, stdio: ['pipe', 'pipe', 'inherit'] });
  onTestFinished(() => void child.kill());
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const say = async (message) => {
    child.stdin.write(`${message}\n`);
    return (await replies.next()).value;
  };
  expect(await say('hello')).toMatch(/\| _+ \| 7 lives$/);
  let reply = await say('!');
  expect(reply).toMatch(/^no-letter/);
  for (let turn = 0; turn < 10 && reply.endsWith('7 lives'); turn++) reply = await say((await say('?')).charAt(4));
  expect(reply).toMatch(/^You won: \w+$/);
});

test('in Node, both entries read a file whose format needs a parser', () => {
  writeFileSync(join(project, 'list.yml'), '- otter\n- heron\n');
  const script = `
    import { WordGame } from 'hangwheel';
    import { readWordList } from 'hangwheel/words';
    const game = new WordGame('list.yml');
    game.initGame(0, 6);
    console.log(game.guess('t').getWord(), (await readWordList('list.yml'))[1].answer);`;
  expect(run(process.execPath, '--input-type=module', '-e', script)).toBe('_tt__ heron\n');
});

inChromium("the page plays the day's word", async () => {
  const player = await bundledPage('page.js');
  const { answer, clue } = await dailyWord(new Date(), 'en');
  await player.sees(`${clue}. Lives: 7`);
  await player.tap(...new Set(answer.normalize('NFD').toLowerCase().match(/[a-z]/g)));
  await player.sees('You won.');
});

inChromium('all but reading a file works in a browser', async () => {
  const player = await bundledPage('all.js');
  await player.sees('Ready');
  const inPage = (code) => player.page.evaluate(code);
  expect(await inPage("loadPack('pt-BR', 'standard')")).toEqual(await loadPack('pt-BR', 'standard'));
  for (const day of ['2026-01-01', '2027-06-28'])
    expect(await inPage(`dailyWord('${day}', 'pt-BR')`)).toEqual(await dailyWord(day, 'pt-BR'));
  expect(await inPage("Hangman.restore(new Hangman({ answer: 'żółw' }).save()).guess('o').state.board")).toBe('_ó__');
  const wheel = "new WheelGame({ phrase: 'No', players: ['A', 'B'], wedges: [100] })";
  expect(await inPage(`WheelGame.restore(${wheel}.save()).spin().wedge`)).toBe(100);
  expect(await inPage("new Solver(['cat']).suggest({ pattern: 'ca_' }).letter")).toBe('t');
  expect(await inPage("WordGame.fromWords(['cat']).isGameActive()")).toBe(false);
  for (const code of ["new WordGame('a.txt')", "readWordList('a.txt')"])
    await expect(inPage(code)).rejects.toThrow('Reading a file needs Node.');
});
