import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';

const PAGES = ['README.md', 'LICENSES.md', ...readdirSync('docs').map((name) => `docs/${name}`)];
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
