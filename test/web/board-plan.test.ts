import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planBoard, TALLNESS } from '../../src/web/components/board.tsx';

const PHONE = { width: 344, height: 150 };

test.each([
  ['otter', ['otter']],
  ['better late than never', ['better', 'late than', 'never']],
  ['jack-in-the-box', ['jack-in-', 'the-box']],
  ['donaudampfschifffahrtsgesellschaft', ['donaudamp', 'fschifffa', 'hrtsgesel', 'lschaft']],
])('on a phone, %s lies as %j', (text, rows) => {
  const plan = planBoard([...text], PHONE);
  expect(plan.rows.map((row) => row.map((place) => text[place]).join(''))).toEqual(rows);
});

test('a plan holds every letter once and in order, inside its room', () => {
  const size = fc.record({ width: fc.integer({ min: 0, max: 1200 }), height: fc.integer({ min: 0, max: 400 }) });
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom('a', 'b', null, null, ' ', '-'), { maxLength: 120, size: 'max' }),
      size,
      (tiles, room) => {
        const { rows, pitch } = planBoard(tiles, room);
        const isShown = (place) => tiles[place] !== ' ';
        expect(rows.flat().filter(isShown)).toEqual([...tiles.keys()].filter(isShown));
        expect(Math.max(0, ...rows.map((row) => row.length)) * pitch).toBeLessThanOrEqual(room.width);
        expect(rows.length * pitch * TALLNESS).toBeLessThanOrEqual(room.height);
      },
    ),
  );
});
