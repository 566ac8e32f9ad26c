import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';

const LOWER = ['engine', 'solver', 'words', 'store', 'match', 'profile', 'modes', 'text', 'room'];

/** What each layer may import besides itself. */
const ALLOWED = {
  ...Object.fromEntries(LOWER.map((layer, i) => [layer, LOWER.slice(0, i)])),
  ui: LOWER,
  plain: LOWER,
  cli: [...LOWER, 'ui', 'plain'],
  web: ['engine', 'match', 'text', 'room'],
  library: ['engine', 'solver', 'words'],
  'index.ts': ['engine', 'library'],
};

function faultsIn(file, source) {
  const layer = file.split(sep)[0];
  return [...source.matchAll(/(?:from |import\(|import )'([^']+)'/g)].flatMap(([statement, target]) => {
    const fault = `${file} imports ${target}`;
    if (!target.startsWith('.')) {
      const isPure = layer === 'engine' || layer === 'solver';
      return isPure || (layer !== 'ui' && ['ink', 'react', 'chalk'].includes(target)) ? [fault] : [];
    }
    const [other] = relative('src', join('src', dirname(file), target)).split(sep);
    // A static import of the screen would load Ink for line mode too.
    if (other === 'ui' && layer !== 'ui' && statement.startsWith('from')) return [fault];
    return other === layer || target.endsWith('package.json') || ALLOWED[layer].includes(other) ? [] : [fault];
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
  ['engine', "import { x } from 'node:fs';"],
  ['solver', "import { x } from '../words/dealer.ts';"],
  ['plain', "import { Box } from 'ink';"],
  ['plain', "await import('../ui/run.tsx');"],
  ['cli', "import { x } from '../ui/run.tsx';"],
  ['library', "import { x } from '../store/dealt.ts';"],
])('the check refuses, in %s: %s', (layer, source) => {
  expect(faultsIn(join(layer, 'file.ts'), source)).toHaveLength(1);
});

test('the engine and the solver have no clock and no chance of their own', () => {
  const impure = sources.filter(
    ([file, source]) => /^(engine|solver)/.test(file) && /Math\.random|\bDate\b|\bprocess\./.test(source),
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
      /^(ui|plain|web|text)/.test(file) && /(?:[!=]==|case) '(?:classic|show|primetime)'/.test(source),
  );
  expect(asking.map(([file]) => file)).toEqual([]);
});
