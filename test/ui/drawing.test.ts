import chalk from 'chalk';
import { describe, expect, test } from 'vitest';
import { DEFAULT_WEDGES } from '../../src/engine/wheel/constants.ts';
import { ARTS } from '../../src/store/records.ts';
import { catalogueFor } from '../../src/text/catalogue.ts';
import { widthOf } from '../../src/text/layout.ts';
import { drawBoard } from '../../src/ui/draw/board.ts';
import { drawArt } from '../../src/ui/draw/drawing.ts';
import { drawNotes } from '../../src/ui/draw/footer.ts';
import { ARTWORKS } from '../../src/ui/draw/pictures.ts';
import { drawWheel, drawWheelStrip } from '../../src/ui/draw/wheel.ts';

chalk.level = 0;

describe.each(
  ARTS.flatMap((art) => [
    [art, 'large'],
    [art, 'small'],
  ]),
)('the %s, %s', (art, size) => {
  const whole = ARTWORKS[art][size].map(([drawing]) => drawing);
  const strokes = (mistakes, limit) => drawArt(art, size, mistakes, limit).join('').replaceAll(' ', '').length;

  test('is complete exactly at the loss, for every limit', () => {
    for (let limit = 0; limit <= 99; limit++) {
      expect(drawArt(art, size, limit + 1, limit)).toEqual(whole);
      expect(strokes(limit, limit)).toBeLessThan(strokes(limit + 1, limit));
      expect(strokes(1, limit)).toBeGreaterThan(strokes(0, limit));
    }
  });

  test('grows with each mistake at the usual limit', () => {
    for (let mistakes = 0; mistakes <= 6; mistakes++)
      expect(strokes(mistakes + 1, 6)).toBeGreaterThan(strokes(mistakes, 6));
  });
});

test('a board wraps between words', () => {
  const tiles = [...'ONE TWO THREE'].map((text) => ({ text }));
  expect(drawBoard(tiles, { width: 16, height: 2 }).map((line) => line.trim())).toEqual(['O N E   T W O', 'T H R E E']);
});

test.each([
  [40, 3],
  [14, 3],
  [10, 3],
])('wide characters keep a board of %ix%i aligned', (width, height) => {
  const lines = drawBoard(
    ['寿', null, 'A'].map((text) => ({ text })),
    { width, height },
  );
  expect(lines).toHaveLength(3);
  expect(new Set(lines.map((line) => widthOf(line))).size).toBe(1);
});

test('the pointer is over the wedge that was drawn', () => {
  const text = catalogueFor('en');
  DEFAULT_WEDGES.show.forEach((wedge, position) => {
    for (const [pointer, ...rows] of [
      drawWheel(DEFAULT_WEDGES.show, position, text),
      drawWheelStrip(DEFAULT_WEDGES.show, position, text, 38),
    ]) {
      const column = pointer.indexOf('▼');
      const labels = rows.flatMap((row) =>
        [...row.matchAll(/\w[\w ]*\w/g)].filter(
          (match) => match.index <= column && column < match.index + match[0].length,
        ),
      );
      expect(labels[0][0].toLowerCase().slice(0, 4)).toBe(String(wedge).slice(0, 4));
    }
  });
});

test('notes that do not fit are dropped from the oldest on, with no gap in the story', () => {
  const notes = ['one', 'two is too long', 'three'].map((text) => ({ text, tone: 'plain' }));
  expect(drawNotes(notes, 10, 2)).toEqual(['', 'three']);
});
