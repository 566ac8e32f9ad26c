import { createRequire } from 'node:module';
import { relative, resolve } from 'node:path';
import { build } from 'rolldown';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { OLDEST_BROWSERS, pageBundles } from '../../scripts/build/pages.ts';
import { scratchFile } from '../scratch.ts';

// The build lowers syntax. These tests look up the rest, built-ins and styles, in MDN's tables.
const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

const POLYFILLED = [
  ...['at', 'findLast', 'findLastIndex', 'toReversed', 'toSorted', 'toSpliced', 'with'].map((name) => `Array.${name}`),
  ...['Object.hasOwn', 'String.at', 'Intl.Segmenter', 'Segmenter.segment'],
];
/** A browser that ignores these plays as well. */
const OPTIONAL_STYLES = [':focus-visible', 'accent-color', 'container-type', 'overscroll-behavior', 'text-wrap'];

function isTooNew(feature) {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return Object.entries(OLDEST_BROWSERS).some(([browser, oldest]) =>
    [support[browser]]
      .flat()
      .every(
        ({ version_added, flags }) => flags || !(Number.parseFloat(String(version_added).replace('≤', '')) <= oldest),
      ),
  );
}

const { options } = ts.getParsedCommandLineOfConfigFile('src/web/tsconfig.json', { types: [] }, ts.sys);
const host = ts.createCompilerHost(options);
/** The pages share most of their sources, and TypeScript's own library, so each is parsed once. */
const parsed = new Map();
const getSourceFile = (name, ...rest) =>
  parsed.get(name) ?? parsed.set(name, host.getSourceFile(name, ...rest)).get(name);

function builtInsTooNew(files) {
  const program = ts.createProgram(files, options, { ...host, getSourceFile });
  const checker = program.getTypeChecker();
  const found = new Set();
  function visit(node) {
    ts.forEachChild(node, (child) => void (ts.isTypeNode(child) || visit(child)));
    const declarations = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node)?.declarations : undefined;
    const declared = declarations?.find((one) => program.isSourceFileDefaultLibrary(one.getSourceFile()));
    if (!declared) return;
    const owner =
      ts.findAncestor(declared.parent, (above) => above.name)?.name.text.replace(/^Readonly|Constructor$/, '') ??
      'Window';
    const { builtins } = javascript;
    // MDN files the members of a mixin, such as ParentNode, under the interfaces that have it.
    const known = builtins[owner] ?? builtins.Intl[owner] ?? api[owner];
    const tables = owner.startsWith('Window')
      ? [builtins, api, api.Window]
      : known
        ? [known]
        : [api.Element, api.HTMLElement];
    const isInDom = declared.getSourceFile().fileName.includes('lib.dom');
    const name = `${owner}.${node.text}`;
    const features = known || isInDom ? tables.map((table) => table[node.text] ?? table[`${node.text}_static`]) : [];
    if (features.some(isTooNew) && !POLYFILLED.includes(name))
      found.add(`${name} in ${relative('.', node.getSourceFile().fileName)}`);
  }
  for (const file of files) visit(program.getSourceFile(file));
  return [...found];
}

/** What is inside @supports has a fallback. */
function stylesTooNew(style) {
  const plain = style.replace(/@supports[^{]*\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}/g, '');
  const features = [
    ...[...plain.matchAll(/[{;]([a-z][a-z-]*):([^;{}]*)(?=[;}])/g)].flatMap(([, property, value]) => [
      [property, css.properties[property]],
      ...(OPTIONAL_STYLES.includes(property) ? [] : [[`${property}:${value}`, css.properties[property]?.[value]]]),
    ]),
    ...[...plain.matchAll(/:([a-z-]+)(?=[^;{}]*\{)/g)].map(([all, name]) => [all, css.selectors[name]]),
    ...[...plain.matchAll(/@([a-z-]+)/g)].map(([all, name]) => [all, css['at-rules'][name]]),
    ...[...plain.matchAll(/([a-z-]+)\(/g)].map(([all, name]) => [all, css.types[name] ?? css.types.color[name]]),
  ];
  const units = plain.match(/\d(?:[dls]v|cq)[a-z]+|\dr?lh\b/g) ?? [];
  const names = features.flatMap(([name, feature]) =>
    isTooNew(feature) && !OPTIONAL_STYLES.includes(name) ? name : [],
  );
  return [...new Set([...names, ...units])];
}

/** A lookbehind, or the flag v, which the build turns into a call that still throws. */
const patternsTooNew = (script) =>
  script.match(/\(\?<[=!].{0,40}|RegExp\([^\n]{0,200}?,\s*["'`][a-z]*v[a-z]*["'`]\)/g) ?? [];

const english = pageBundles(true).filter(({ output }) => output.file.endsWith('/en.html'));

test.each(english)('$output.file uses nothing that the oldest browsers lack', { timeout: 120_000 }, async (page) => {
  const [{ code, moduleIds }] = (await build({ ...page, write: false })).output;
  const own = moduleIds.filter((id) => id.startsWith(resolve('src')));
  expect(own.length).toBeGreaterThan(10);
  expect.soft(builtInsTooNew(own), 'Do without these, or add them to src/web/polyfills.ts and POLYFILLED').toEqual([]);
  expect.soft(patternsTooNew(code), 'Write these patterns another way').toEqual([]);
  const [, style] = /<style>(.*?)<\/style>/s.exec(code);
  expect.soft(stylesTooNew(style), 'Do without these, or put them in @supports').toEqual([]);
});

test('the checks find what is too new', () => {
  const source =
    'structuredClone([1].toSorted()); AbortSignal.timeout(1); document.body.checkVisibility(); [1].map(String);';
  const found = builtInsTooNew([scratchFile(source, 'new.ts')]).map((fault) => fault.split(' ')[0]);
  expect(found).toEqual(['Window.structuredClone', 'AbortSignal.timeout', 'Element.checkVisibility']);
  expect(patternsTooNew('RegExp(`(?<=a)b`)\nRegExp(`\\\\p{L}`,`gv`)\n/(?<name>a)/u')).toHaveLength(2);
  expect(
    stylesTooNew(
      '@container (width>0){a:has(b){rotate:1deg;top:1dvh;overflow:clip;color:color-mix(red)}}@supports (a:b){a{scale:1}}',
    ),
  ).toEqual(['rotate', 'overflow:clip', ':has', '@container', 'color-mix(', '1dvh']);
});
