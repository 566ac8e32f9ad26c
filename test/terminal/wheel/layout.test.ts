import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MYSTERY, PALETTE, seatColour } from '../../../src/terminal/theme/colour.ts';
import { layOut } from '../../../src/terminal/wheel/layout.ts';
import { PHRASE, showWheel } from './game.ts';

const alphabet = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const blanks = (words) => words.flatMap((length) => [' ', ...Array(length).fill(null)]).slice(1);
const SIX = 'Ana,Rui,Maximiliana Wilhelmina,Bo,Sam,bot';

test('any phrase and any seats fit any window', () => {
  const between = (min, max) => fc.integer({ min, max });
  const words = fc.array(between(1, 16), { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(
      words,
      between(2, 6),
      between(38, 238),
      between(10, 63),
      fc.boolean(),
      (lengths, seats, width, height, isAscii) => {
        const contents = { tiles: blanks(lengths), alphabet, bannerWidth: 12, seats };
        const { puzzle, prop, panel, isSideBySide, gap } = layOut(contents, { width, height }, isAscii);
        const upper = puzzle.boardRows + puzzle.lineRows + (puzzle.banner === 'own-row' ? 1 : 0);
        const lower = isSideBySide ? Math.max(prop.height, panel.height) : prop.height + panel.height;
        expect(upper + lower).toBeLessThanOrEqual(height);
        expect(isSideBySide ? prop.width + gap + panel.width : prop.width).toBeLessThanOrEqual(width);
        expect(panel.cardRows + panel.letterRows + panel.noteRows).toBeLessThan(panel.height);
        expect(Math.min(puzzle.boardRows, panel.cardRows, panel.noteRows)).toBeGreaterThan(0);
      },
    ),
    { numRuns: 300 },
  );
});

test.each([
  [118, 28],
  [158, 43],
  [238, 63],
])('the wheel is whole in %i by %i', (width, height) => {
  const { prop } = layOut({ tiles: blanks([6, 4, 4]), alphabet, bannerWidth: 12, seats: 3 }, { width, height }, false);
  expect(2 * prop.height).toBeGreaterThan(prop.width);
  expect(prop.height).toBeGreaterThan(0.45 * height);
});

test.each([
  [40, 12, 'Ana,Rui,bot'],
  [40, 12, SIX],
  [80, 24, 'Ana,Rui,bot'],
  [120, 30, SIX],
])('a round, the standings, the bonus round and the podium at %ix%i for %s', async (columns, rows, players) => {
  const app = await showWheel({ columns, rows, players, flags: { rounds: 1 } });
  const screens = [await app.press('\r', 't\r'), await app.press('s', `${PHRASE}\r`), await app.press('\r')];
  screens.push(await app.press('cdmo\r', `${PHRASE}\r`));
  expect(screens.join(`\n${'='.repeat(columns)}\n`)).toMatchSnapshot();
});

test('a phrase of 100 letters keeps its prompt and its player in the smallest window', async () => {
  const app = await showWheel({ phrases: 'wonderful '.repeat(11), players: SIX, columns: 40, rows: 12 });
  expect(app.screen().match(/_/g)).toHaveLength(99);
  expect(app.screen()).toMatch(/▸Ana[\s\S]*Ana, your move/);
});

test('a Hebrew board runs from the right', async () => {
  const app = await showWheel({ phrases: 'שלום רב', wedges: [500], columns: 40, rows: 12 });
  expect((await app.press('\r', 'ש\r')).replaceAll('\u200e', '')).toMatch(/_ +_ +_ +_ +_ +ש/);
});

test('--ascii draws with nothing else', async () => {
  const app = await showWheel({ rules: 'primetime', flags: { rounds: 1 }, isAscii: true, columns: 120, rows: 40 });
  for (const key of ['1', `${PHRASE}\r`, '\r', '\r', 'b\r', `${PHRASE}\r`, '\r', '1', 'cdmo\r', `${PHRASE}\r`]) {
    expect(await app.press(key)).toMatch(/^[\n -~]+$/);
  }
  expect(app.screen()).toContain('Ana wins');
});

test('cards, the banner and the mystery wedge have their colours', async () => {
  const app = await showWheel({ wedges: [500, 'mystery'], colourLevel: 3 });
  expect(app.styleOf('PROVERBS')).toMatchObject({ background: PALETTE.gold.rgb, colour: PALETTE.night.rgb });
  expect(app.styleOf('Ana  ').background).toBe(seatColour(0).rgb);
  expect(app.styleOf('Rui').background).toBe(seatColour(1).rgb);
  expect(app.styleOf('bank 0').background).toBe(seatColour(0).rgb);
  await app.resize(40, 12);
  expect(app.styleOf('Mystery').background).toBe(MYSTERY.rgb);
});
