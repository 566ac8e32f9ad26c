import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { BIN } from './command.ts';
import { scratchFile, scratchFolder } from './scratch.ts';

const PREPARE = resolve('scripts/prepare.js');

function asNode(version, script, options) {
  const disguise = scratchFile(`Object.defineProperty(process.versions, 'node', { value: '${version}' });`, 'as.cjs');
  return spawnSync(process.execPath, ['-r', disguise, script], { encoding: 'utf8', ...options });
}

/** A clone whose tools are installed. Its npm and its build only say that they ran. */
function clone() {
  const folder = scratchFolder();
  const tools = ['rolldown', 'lightningcss', 'esbuild'].map((name) => `node_modules/${name}`);
  const packages = Object.fromEntries(tools.map((tool) => [tool, { version: '1.0.0' }]));
  function write(path, content) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  write(
    'package-lock.json',
    JSON.stringify({ packages: { '': {}, ...packages, 'node_modules/mac': { optional: true } } }),
  );
  write('node_modules/.package-lock.json', '{}');
  write('node_modules/tsx/dist/cli.mjs', 'console.log("BUILT")');
  write('npm.js', 'console.log("INSTALLED")');
  for (const tool of tools) {
    write(`${tool}/package.json`, '{ "version": "1.0.0" }');
    write(`${tool}/index.js`, 'exports.transformSync = () => {};');
  }
  const prepare = (version = '22.12.0') => asNode(version, PREPARE, { cwd: folder, env: { npm_execpath: 'npm.js' } });
  return { write, prepare, remove: (path) => rmSync(join(folder, path), { recursive: true }) };
}

test('the command says which Node it needs, before anything is shown', () => {
  expect(asNode('18.20.5', BIN)).toMatchObject({
    status: 70,
    stdout: '',
    stderr: expect.stringMatching(/^hangwheel: the game needs Node 20.3 or later, and this is 18.20.5\. [^\n]*\n$/),
  });
});

test.each(['18.20.5', '20.18.3', '21.7.3', '22.11.0'])(
  'Node %s is told which will build, and nothing is installed',
  (version) => {
    const { remove, prepare } = clone();
    remove('node_modules');
    expect(prepare(version)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^hangwheel: [^\n]*Node 20.19[^\n]* 22.12 [^\n]*\n$/),
    });
  },
);

test.each(['20.19.0', '22.12.0', '24.0.0'])('Node %s builds with the tools that are there', (version) => {
  expect(clone().prepare(version)).toMatchObject({ status: 0, stderr: 'BUILT\n' });
});

test('those are the versions that the bundler asks for', () => {
  expect(JSON.parse(readFileSync('node_modules/rolldown/package.json', 'utf8')).engines.node).toBe(
    '^20.19.0 || >=22.12.0',
  );
});

test.each([
  ['a package is missing', ({ remove }) => remove('node_modules/lightningcss')],
  ['a package is out of date', ({ write }) => write('node_modules/rolldown/package.json', '{ "version": "0.9.0" }')],
  ['an install was interrupted', ({ remove }) => remove('node_modules/.package-lock.json')],
  [
    'a tool lacks its native part',
    ({ write }) => write('node_modules/rolldown/index.js', 'require("./binding.node");'),
  ],
])('the tools are installed again if %s', (_what, damage) => {
  const folder = clone();
  damage(folder);
  expect(folder.prepare().stderr).toMatch(/INSTALLED\nBUILT\n$/);
});

const ROWS = readFileSync('LICENSES.md', 'utf8')
  .split('\n')
  .map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim().replaceAll('`', '')),
  );

test('LICENSES.md names the licences of the bundled packages, and no others', () => {
  const [, named] = ROWS.find(([files]) => files?.startsWith('Packages bundled'));
  const notices = readFileSync('dist/THIRD-PARTY-LICENSES.txt', 'utf8');
  const headings = notices.matchAll(/(?:-{80}|these packages\.)\n\n(.+? \d\S*) \(+(.+?)\)/g);
  const bundled = [...headings].map((heading) => heading.slice(1));
  const licences = [...new Set(bundled.map(([, licence]) => licence))].sort();
  const added = bundled.filter(([, licence]) => !named.split(', ').includes(licence)).map((pair) => pair.join(': '));
  const advice = `In LICENSES.md, give the bundled packages "${licences.join(', ')}". Check the terms of any new one. ${added.join('; ')}`;
  expect(named.split(', ').sort(), advice).toEqual(licences);
});

test('LICENSES.md has a row for each dictionary, which leads to its full text', () => {
  const dictionaries = readdirSync('words', { recursive: true }).filter((file) => file.endsWith('.br'));
  const rows = ROWS.filter(([files, , fullText]) => files?.startsWith('words/') && existsSync(fullText));
  expect(rows.map(([files]) => join(files)).sort()).toEqual(dictionaries.map((file) => join('words', file)).sort());
});
