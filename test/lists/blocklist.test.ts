import { expect, test } from 'vitest';
import { parseBlocklist } from '../../src/lists/blocklist.ts';
import { installedPacks } from '../../src/node/installed-packs.ts';

const isBlocked = parseBlocklist(
  '# comment\r\nDarn # mild\r\n\r\nheck*\n*drat*\nb*ther\ncocó\ngood grief*\n!heckler*\n',
);

test.each([
  ['darn', true],
  ['Oh, DARN!', true],
  ["darn's", true],
  ['darning', false],
  ['heck', true],
  ['heckle', true],
  ['hecklers', false],
  ['heckler, heck', true],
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
  [
    'en',
    'shit coloreds orientals papist mohammedans halfwit',
    'class colored orient shiitake pissarro cocktail therapist',
  ],
  [
    'fi',
    'paska fellaatio parittaja kivekset hevonpaskaa raiskaus nekru',
    'parittain kiveksi opaskartta rakennussiipi buffetissa tumput kinkkinen skleroottinen eskimokuovi munaton lapsi',
  ],
  ['pt', 'merda paneleiro mongólico pretalhada', 'computador rapariga piroclástico desflorestação cagarra pica-pau'],
  ['pt-BR', 'merda viado rapariga', 'computador viaduto paraíba'],
  [
    'es',
    'mierda follar maricón sudaca subnormal judiada',
    'follaje folleto pigmento puñetazo mariquita disputa computadora año cono',
  ],
  ['sv', 'shit', 'paska'],
])('the list for %s blocks what it should, and spares the innocent', (lang, blocked, innocent) => {
  expect(`${blocked} ${innocent}`.split(' ').filter(installedPacks.blocklist(lang))).toEqual(blocked.split(' '));
});
