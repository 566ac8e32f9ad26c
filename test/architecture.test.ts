import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { runInNewContext } from 'node:vm';
import { build } from 'rolldown';
import { expect, test } from 'vitest';
import { scratchFolder } from './scratch.ts';

/** These run anywhere: they import nothing of Node's, Ink's or the DOM's, directly or by way of another file. */
const PORTABLE = ['core', 'games', 'solver', 'text'];
const FRONT_ENDS = ['terminal', 'line', 'web'];
/** Nothing else imports these. */
const ENTRIES = ['cli', 'library'];

function faultsIn(file, source) {
  const layer = file.split(sep)[0];
  return [...source.matchAll(/(?:from |import\(|import )'([^']+)'/g)].flatMap(([statement, target]) => {
    const fault = `${file} imports ${target}`;
    if (!target.startsWith('.')) {
      const isNode = target.startsWith('node:') && PORTABLE.includes(layer);
      return isNode || (layer !== 'terminal' && ['ink', 'react', 'chalk'].includes(target)) ? [fault] : [];
    }
    const [other] = relative('src', join('src', dirname(file), target)).split(sep);
    if (other === layer || (layer === 'index.ts' && other === 'library')) return [];
    // A static import of the screen would load Ink for line mode too.
    if (FRONT_ENDS.includes(other)) return layer === 'cli' && !statement.startsWith('from') ? [] : [fault];
    return ENTRIES.includes(other) || (other === 'node' && PORTABLE.includes(layer)) ? [fault] : [];
  });
}

const sources = readdirSync('src', { recursive: true })
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => [file, readFileSync(join('src', file), 'utf8')]);

test('imports run one way', () => {
  expect(sources.length).toBeGreaterThan(50);
  expect(sources.flatMap(([file, source]) => faultsIn(file, source))).toEqual([]);
});

test.each([
  ['games', "import { x } from 'node:fs';"],
  ['solver', "import { x } from '../node/platform.ts';"],
  ['line', "import { Box } from 'ink';"],
  ['line', "await import('../terminal/run.tsx');"],
  ['cli', "import { x } from '../terminal/run.tsx';"],
  ['room', "import { x } from '../cli/failure.ts';"],
])('the check refuses, in %s: %s', (layer, source) => {
  expect(faultsIn(join(layer, 'file.ts'), source)).toHaveLength(1);
});

test('the rules and the solver have no clock and no chance of their own', () => {
  const impure = sources.filter(
    ([file, source]) => /^(solver|games.\w+.rules)/.test(file) && /Math\.random|\bDate\b|\bprocess\./.test(source),
  );
  expect(impure.map(([file]) => file)).toEqual([]);
});

test('no file imports itself by way of others', () => {
  const imports = new Map(
    sources.map(([file, source]) => [
      file,
      // Types are gone before anything runs, and a dynamic import comes after everything has loaded.
      [...source.matchAll(/^(?:import|export) (?!type )[^;]*?from '(\.[^']+)'/gm)].map(([, to]) =>
        join(dirname(file), to),
      ),
    ]),
  );
  const cleared = new Set();
  function circleFrom(file, path) {
    if (path.includes(file)) return [...path.slice(path.indexOf(file)), file];
    if (cleared.has(file)) return undefined;
    cleared.add(file);
    return imports
      .get(file)
      ?.map((next) => circleFrom(next, [...path, file]))
      .find(Boolean);
  }
  expect([...imports.values()].flat().length).toBeGreaterThan(300);
  expect([...imports.keys()].map((file) => circleFrom(file, [])).filter(Boolean)).toEqual([]);
});

test('no front end or text module asks which rule set is in play', () => {
  const asking = sources.filter(
    ([file, source]) =>
      /^(terminal|line|web|text)/.test(file) && /(?:[!=]==|case) '(?:classic|show|primetime)'/.test(source),
  );
  expect(asking.map(([file]) => file)).toEqual([]);
});

test('the games and the solver bundle for a browser, and play there on packs that are passed in', async () => {
  const input = join(scratchFolder(), 'entry.js');
  const parts = ['core/match', 'games/index', 'lists/packs', 'solver/local-adviser'];
  writeFileSync(input, parts.map((part) => `export * from ${JSON.stringify(resolve(`src/${part}.ts`))};`).join('\n'));
  const { output } = await build({
    input,
    platform: 'browser',
    write: false,
    output: { format: 'iife', name: 'parts' },
  });
  expect(output[0].imports).toEqual([]);
  // A bare context has none of Node's globals.
  const { Match, GAMES, Packs, localAdviser } = runInNewContext(`${output[0].code}; parts`);
  const packs = new Packs({ has: (path) => path === 'en/standard.txt', read: () => 'answer\notter\n' });
  const setup = { lang: 'en', limit: 6, keyboard: [[...'eortz']], entries: packs.list('en', 'standard').entries };
  const services = { adviser: localAdviser(packs), entries: () => [], clock: { now: () => 0 }, save() {} };
  const match = new Match(GAMES.hangman, { game: 'hangman', id: 'a', about: {}, setup, log: [] }, services);
  await match.play(0, { type: 'hint' });
  await match.play(0, { type: 'letter', text: match.view(0).hint.letter });
  expect(match.view(0).turns).toMatchObject([{ outcome: 'hit' }]);
});
