import { encode } from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { parseEncoding } from '../../../src/lists/reader/decode.ts';
import { ListReader } from '../../../src/lists/reader/list-reader.ts';
import { installedPacks } from '../../../src/node/installed-packs.ts';
import { brief, read } from './reading.ts';

describe.each([[['äiti', 'yö']], [['кот']], [['一月', '日本', '漢字']]])('%j', (words) => {
  const text = `${words.join('\r\n')}\r\n`;
  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8', Buffer.from(`\ufeff${text}`)],
    ['UTF-16LE', Buffer.from(text, 'utf16le')],
    ['UTF-16LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(text, 'utf16le').swap16()],
    ['UTF-16BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('is read in %s (%#)', (encoding, bytes) => {
    const list = read(bytes);
    expect([list.encoding, brief(list)]).toEqual([encoding, words]);
  });
});

test('Windows-1252 is not Latin-1', () => {
  const list = read(Buffer.from('c\x9cur\t\x80 5 \x96 l\x92\xe9t\xe9\x85\n\x8aakki', 'latin1'), 'a.txt', {
    encoding: 'ansi',
  });
  expect(brief(list)).toEqual(['cœur/€ 5 – l’été…', 'Šakki']);
});

test('leaves the bytes it is given alone', () => {
  const bytes = new Uint8Array([9, 0xfe, 0xff, 0, 0x61]);
  expect(brief(read(bytes.subarray(1)))).toEqual(['a']);
  expect([...bytes]).toEqual([9, 0xfe, 0xff, 0, 0x61]);
});

describe.each([
  ['Windows-1250', 'pl', 'żółw łabędź koń śnieg mąka', 'bff3b3770ab36162ea649f0a6b6ff10a9c6e6965670a6db96b61'],
  ['ISO-8859-2', 'pl', 'żółw łabędź koń śnieg mąka', 'bff3b3770ab36162ea64bc0a6b6ff10ab66e6965670a6db16b61'],
  ['IBM852', 'pl', 'żółw łabędź koń śnieg mąka', 'bea288770a886162a964ab0a6b6fe40a986e6965670a6da56b61'],
  ['Windows-1250', 'cs', 'kůň žába řeka město šťáva', '6bf9f20a9ee162610af8656b610a6dec73746f0a9a9de17661'],
  ['Windows-1250', 'hu', 'tűz erdő szőlő kávé', '74fb7a0a657264f50a737af56cf50a6be176e9'],
  ['Windows-1251', 'ru', 'кошка собака мышь лошадь', 'eaeef8eae00af1eee1e0eae00aecfbf8fc0aebeef8e0e4fc'],
  ['Windows-1251', 'ru', 'КОШКА СОБАКА МЫШЬ ЛОШАДЬ', 'caced8cac00ad1cec1c0cac00accdbd8dc0acbced8c0c4dc'],
  ['KOI8-R', 'ru', 'кошка собака мышь лошадь', 'cbcfdbcbc10ad3cfc2c1cbc10acdd9dbd80acccfdbc1c4d8'],
  ['IBM866', 'ru', 'кошка собака мышь лошадь', 'aaaee8aaa00ae1aea1a0aaa00aacebe8ec0aabaee8a0a4ec'],
  ['Windows-1251', 'uk', 'їжак кіт ґанок єнот', 'bfe6e0ea0aeab3f20ab4e0edeeea0abaedeef2'],
  ['Windows-1253', 'el', 'γάτα σκύλος ποντίκι άλογο', 'e3dcf4e10af3eafdebeff20af0efedf4dfeae90adcebefe3ef'],
  ['Windows-1255', 'he', 'חתול כלב שלום מים ארץ', 'e7fae5ec0aebece10af9ece5ed0aeee9ed0ae0f8f5'],
  ['Windows-1256', 'ar', 'قطة كلب مدرسة كتاب', 'ded8c90adfe1c80ae3cfd1d3c90adfcac7c8'],
  ['Windows-1254', 'tr', 'ağaç kuş ışık köpek', '61f061e70a6b75fe0afdfefd6b0a6bf670656b'],
  ['Windows-1257', 'lt', 'ąžuolas šuo katė ūkis', 'e0fe756f6c61730af0756f0a6b6174eb0afb6b6973'],
  ['Windows-874', 'th', 'แมว สุนัข โรงเรียน น้ำ', 'e1c1c70acad8b9d1a20ae2c3a7e0c3d5c2b90ab9e9d3'],
  ['MacRoman', 'fi', 'pöytä jää äiti', '709a79748a0a6a8a8a0a8a697469'],
  ['Windows-1252', 'fi', 'pöytä jää äiti šakki', '70f67974e40a6ae4e40ae46974690a9a616b6b69'],
  ['MacRoman', 'fr', 'école château garçon forêt', '8e636f6c650a636889746561750a6761728d6f6e0a666f729074'],
  ['MacRoman', 'es', 'niño canción árbol país', '6e69966f0a63616e6369976e0a8772626f6c0a70619273'],
  ['MacRoman', 'pt', 'maçã pão avó', '6d618d8b0a708b6f0a617697'],
  ['Windows-1252', 'pt', 'maçã pão avó ação', '6d61e7e30a70e36f0a6176f30a61e7e36f'],
  ['IBM850', 'de', 'Bär Tür schön Straße', '4284720a5481720a736368946e0a53747261e165'],
  ['Windows-1252', 'is', 'þú hæð fjörður', 'fefa0a68e6f00a666af672f07572'],
  ['Shift_JIS', 'ja', 'ねこ いぬ 学校 テレビ', '82cb82b10a82a282ca0a8a778d5a0a8365838c8372'],
  ['EUC-JP', 'ja', 'ねこ いぬ 学校 テレビ', 'a4cda4b30aa4a4a4cc0ab3d8b9bb0aa5c6a5eca5d3'],
  ['EUC-KR', 'ko', '고양이 학교 사과 바다', 'b0edbee7c0cc0ac7d0b1b30abbe7b0fa0ab9d9b4d9'],
  ['GBK', 'zh', '学校 苹果 中国 朋友', 'd1a7d0a30ac6bbb9fb0ad6d0b9fa0ac5f3d3d1'],
  ['Big5', 'zh', '學校 蘋果 中國 朋友', 'bec7aed50ac4abaa470aa4a4b0ea0aaa42a4cd'],
])('%s for %s', (encoding, _, words, hex) => {
  const bytes = Buffer.from(hex, 'hex');
  test('is a doubt with so few words, and is among the encodings offered', () => {
    const { doubts, layout } = read(bytes);
    expect(doubts).toMatchObject([{ cause: 'encoding', flags: ['--encoding'] }]);
    const readings = layout.encodings.map((name) => new ListReader(bytes, 'a.txt').read({ encoding: name }));
    expect(readings.map((list) => brief(list).join(' '))).toContain(words);
  });
  test('can be named', () => expect(brief(read(bytes, 'a.txt', { encoding })).join(' ')).toBe(words));
});

test.each([
  ['fi', 'Windows-1252'],
  ['es', 'Windows-1252'],
  ['pt', 'MacRoman'],
])('a long list in %s and %s is sure', (lang, encoding) => {
  const words = installedPacks.list(lang, 'standard').entries.map(({ answer }) => answer);
  expect(brief(read(encode(words.join('\n'), encoding)))).toEqual(words);
});

test('UTF-32 is read by its mark', () => {
  expect(brief(read(Buffer.from('fffe000079000000f6000000', 'hex')))).toEqual(['yö']);
});

test.each(['x-mac-ce', 'IBM852', 'UTF8', 'utf-8-sig', '850', 'latin2'])('%s names an encoding', (label) => {
  expect(brief(read('cat', 'a.txt', { encoding: parseEncoding(label) }))).toEqual(['cat']);
});

test('accents that first appear far down are read', () => {
  const list = read(encode(`${'cat\n'.repeat(100_000)}pöytä`, 'windows-1252'));
  expect([list.skipped, list.doubts]).toMatchObject([[], [{ cause: 'encoding', line: 100_001 }]]);
});
