import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boardTiles } from '../../src/core/letters/tiles.ts';
import { contentsOf, layOut } from '../../src/terminal/hangman/layout.ts';
import { PALETTE } from '../../src/terminal/theme/colour.ts';
import { ON_DARK, ON_LIGHT } from '../../src/terminal/theme/theme.ts';
import { loadCatalogue } from '../../src/text/catalogue.ts';
import { showApp } from './app.tsx';

const GUESSES = ['e', 'z', 'x', 'n'];
const LONG = 'people who live in glass houses should never throw stones';
const squeezed = (text) => text.replace(/\s/g, '');

test.each([
  [40, 12],
  [44, 36],
  [60, 20],
  [80, 24],
  [160, 45],
])('the stage at %ix%i', async (columns, rows) => {
  const app = await showApp({ words: 'penguin', columns, rows });
  expect(await app.type(...GUESSES)).toMatchSnapshot('in play');
  await app.type('pgui');
  expect(await app.wait(1000)).toMatchSnapshot('won');
});

// biome-ignore format: a table
const WINDOWS = [
  [40, 12], [40, 13], [40, 17], [40, 40], [50, 14], [57, 24], [58, 12], [58, 18], [64, 16], [72, 21], [80, 12],
  [80, 24], [80, 60], [100, 30], [132, 34], [200, 14], [240, 65],
];

test.each([
  ['penguin', { lang: 'en' }, {}],
  ['penguin', { lang: 'fi', limit: 2, art: 'flower' }, {}],
  ['internationalisation', { lang: 'pt', limit: 99, art: 'snowman' }, {}],
  [LONG, { lang: 'es', limit: 20, art: 'balloons' }, { isAscii: true }],
])(
  'nothing is lost in any window: %s, %j',
  async (words, flags, look) => {
    const app = await showApp({ words, flags, ...look });
    const { hangman: say } = await loadCatalogue(flags.lang);
    const expectEverywhere = async (parts) => {
      for (const [columns, rows] of WINDOWS) {
        const screen = await app.resize(columns, rows);
        const missing = parts.filter((part) => !squeezed(screen).includes(squeezed(part)));
        expect(missing, `${columns}x${rows}\n${screen}`).toEqual([]);
        expect(screen.split('\n').at(-1)).toContain('esc');
      }
    };
    await app.type(...GUESSES);
    const board = words.toUpperCase().replace(/[^EN ]/g, '_');
    const counter = [say.mistakes(2), say.lives((flags.limit ?? 6) - 1)];
    await expectEverywhere([board, ...counter, say.hit('N', words.split('n').length - 1)]);
    await app.type(`${words}\r`);
    await expectEverywhere([words.toUpperCase(), ...counter, say.answer(words), say.won(2).replace('¡', '')]);
  },
  60_000,
);

test('a projector is filled', async () => {
  const { terminal } = await showApp({ words: 'penguin', columns: 240, rows: 65, colourLevel: 3 });
  const cells = Array.from({ length: 240 * 65 }, (_, i) =>
    terminal.buffer.active.getLine(Math.floor(i / 240)).getCell(i % 240),
  );
  expect(cells.filter((cell) => !cell.isBgDefault()).length / cells.length).toBeGreaterThan(0.4);
});

test.each([
  [80, 24, 0],
  [130, 44, 1],
])('in ASCII at %ix%i, nothing else is drawn', async (columns, rows, colourLevel) => {
  const app = await showApp({ words: 'penguin', columns, rows, colourLevel, isAscii: true });
  expect((await app.type('z\r')) + (await app.type('penguin\r'))).toMatch(/^[ -~\n]+$/);
});

describe('colours', () => {
  test.each([
    [3, { key: ON_DARK.surface.rgb, hit: PALETTE.green.rgb, heart: ON_DARK.bad.rgb, news: ON_DARK.good.rgb }],
    [2, { key: 238, hit: 35, heart: 203, news: 35 }],
    [1, { key: 8, hit: 2, heart: 9, news: 2 }],
    [0, { key: undefined, hit: undefined, heart: undefined, news: undefined }],
  ])('at level %i', async (colourLevel, expected) => {
    const app = await showApp({ words: 'penguin', colourLevel });
    await app.type(...GUESSES);
    const [key, hit] = ['Q', '[E]'].map((text) => app.styleOf(text).background);
    const [heart, news] = ['♥', 'Yes'].map((text) => app.styleOf(text).colour);
    expect({ key, hit, heart, news }).toEqual(expected);
  });

  test('a tile is gold when it has just turned, green after that, and blank in the colour of a key', async () => {
    const app = await showApp({ words: 'penguin', columns: 40, rows: 12, colourLevel: 3, isLight: true });
    await app.type(...GUESSES);
    const fills = ['_', 'E', 'N'].map((text) => app.styleOf(text).background);
    expect(fills).toEqual([ON_LIGHT.surface.rgb, PALETTE.green.rgb, PALETTE.gold.rgb]);
  });
});

test('for any answer in any window, the parts fit side by side and one above another', () => {
  const answer = fc.array(fc.integer({ min: 1, max: 16 }), { minLength: 1, maxLength: 5 });
  const room = fc.record({ width: fc.integer({ min: 38, max: 238 }), height: fc.integer({ min: 6, max: 60 }) });
  const theme = fc.record({ colourLevel: fc.constantFrom(0, 3), isAscii: fc.boolean() });
  const keys = fc.constantFrom([], ['QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM'], Array(7).fill('あいうえおかきくけこさし'));
  const property = fc.property(answer, room, theme, keys, (lengths, given, look, rows) => {
    const tiles = boardTiles(lengths.map((length) => '_'.repeat(length)).join(' ')).map((text) => ({ text }));
    const contents = contentsOf(
      tiles,
      rows.map((row) => Array.from(row, (label) => ({ label }))),
    );
    const { boardRows, lineRows, arrangement, gap, panel, scene, keyboard, counterRows } = layOut(
      contents,
      given,
      look,
    );
    const [across, down] = [scene?.width ?? -gap, scene?.height ?? 0];
    const middle = {
      beside: [across + gap + panel.width, Math.max(down, panel.height)],
      strip: [across + gap + panel.width, 1 + Math.max(down, panel.height)],
      stacked: [Math.max(across, panel.width), down + gap + panel.height],
    }[arrangement];
    expect(middle[0]).toBeLessThanOrEqual(given.width);
    expect(boardRows + lineRows + middle[1]).toBeLessThanOrEqual(given.height);
    if (keyboard)
      expect(keyboard.height + 1 + (arrangement === 'strip' ? 0 : counterRows)).toBeLessThanOrEqual(panel.height);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
