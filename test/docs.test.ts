import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { run } from './command.ts';

const DOCS = readdirSync('docs').map((name) => `docs/${name}`);
const PAGES = ['README.md', 'LICENSES.md', 'CHANGELOG.md', ...DOCS];
const MANUAL = ['README.md', ...DOCS].map((page) => readFileSync(page, 'utf8')).join('\n');
const MOST_WORDS = 13_000;
const LONGEST_CELL = 90;

const tokensOf = (page) => new MarkdownIt().parse(readFileSync(page, 'utf8'), {});
const textOf = ({ children }) => children.map(({ content }) => content).join('');

function textsIn(page, opening) {
  const tokens = tokensOf(page);
  return tokens.filter((_, i) => tokens[i - 1]?.type === opening).map(textOf);
}

const anchorsOf = (page) =>
  textsIn(page, 'heading_open').map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page) =>
  tokensOf(page)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? []);

test.each(PAGES)('every link of %s leads somewhere', (page) => {
  const broken = linksOf(page).filter((link) => {
    const [file, anchor] = link.split('#');
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test.each(PAGES)('no table cell of %s is a paragraph', (page) => {
  expect(textsIn(page, 'td_open').filter((cell) => cell.length > LONGEST_CELL)).toEqual([]);
});

test('the README lists every page', () => {
  expect(linksOf('README.md')).toEqual(expect.arrayContaining(PAGES.slice(1)));
});

test('the manual is short', () => {
  expect(MANUAL.match(/\S+/g).length).toBeLessThanOrEqual(MOST_WORDS);
});

test('every picture is shown', () => {
  expect(readdirSync('media').filter((name) => !MANUAL.includes(`media/${name})`))).toEqual([]);
});

test('every path of the project that the manual names exists', () => {
  const paths = MANUAL.match(/(?<=[` ])(?:src|test|scripts|bench|words)\/[\w./-]+(?=`)/g);
  expect(paths.length).toBeGreaterThan(5);
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});

test('the manual names every command and flag', () => {
  const help = run(['--help-all']).stdout;
  const commands = help.match(/(?<=^ {2})[a-z]+/gm);
  const helps = commands.map((command) => run([command, '--help']).stdout);
  const flags = new Set([help, ...helps].join('').match(/--[a-z-]+/g));
  expect([...commands, ...flags]).toEqual(expect.arrayContaining(['solve', '--worksheet']));
  const unnamed = [...commands, ...flags].filter((name) => !new RegExp(`(\`|, |hangwheel )${name}[\` ]`).test(MANUAL));
  expect(unnamed).toEqual([]);
});

test('the reference names every field of stats --json', () => {
  const fields = run(['stats', '--json']).stdout.match(/\w+(?=":)/g);
  const section = readFileSync('docs/reference.md', 'utf8')
    .split(/^## /m)
    .find((text) => text.startsWith('JSON'));
  expect(section.match(/\w+/g)).toEqual(expect.arrayContaining(fields));
});
