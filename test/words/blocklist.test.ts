import { expect, test } from 'vitest';
import { loadBlocklist, parseBlocklist } from '../../src/words/blocklist.ts';

const isBlocked = parseBlocklist('# comment\r\nDarn # mild\r\n\r\nheck*\n*drat*\nb*ther\ncocó\ngood grief*\n');

test.each([
  ['darn', true],
  ['Oh, DARN!', true],
  ["darn's", true],
  ['darning', false],
  ['heck', true],
  ['heckle', true],
  ['check', false],
  ['quadratic', true],
  ['bother', true],
  ['bothers', false],
  ['be either', false],
  ['COCO\u0301', true],
  ['coco', false],
  ['Good-grief!', true],
  ['good', false],
  ['comment', false],
  ['mild', false],
  ['', false],
])('%j is blocked: %s', (text, expected) => {
  expect(isBlocked(text)).toBe(expected);
});

test('an empty list blocks nothing', () => {
  expect(parseBlocklist('# nothing\n')('any words')).toBe(false);
});

test.each([
  ['en', 'shit', 'class'],
  ['fi', 'paska', 'lapsi'],
  ['pt-BR', 'merda', 'computador'],
  ['sv', 'shit', 'paska'],
])('the list for %s', (lang, blocked, allowed) => {
  expect([blocked, allowed].filter(loadBlocklist(lang))).toEqual([blocked]);
});
