import { expect, test } from 'vitest';
import { Canvas, renderCanvas } from '../../../src/terminal/art/canvas.tsx';
import { nearestOf256, PALETTE } from '../../../src/terminal/theme/colour.ts';
import { ON_DARK, ON_LIGHT } from '../../../src/terminal/theme/theme.ts';
import { widthOf } from '../../../src/text/layout.ts';

const rowsOf = (canvas, colourLevel = 0, isAscii = false) => renderCanvas(canvas, { colourLevel, isAscii });

function halves() {
  const canvas = new Canvas(5, 1);
  canvas.rect(0, 0, 3, 1, PALETTE.red);
  canvas.rect(1, 1, 3, 1, PALETTE.red);
  return canvas;
}

test.each([
  [0, false, '▀██▄ '],
  [0, true, '"##, '],
  [1, false, '\x1b[31m▀\x1b[41m  \x1b[49m▄ \x1b[39m'],
  [1, true, '\x1b[41m    \x1b[49m '],
  [2, false, '\x1b[38;5;167m▀\x1b[48;5;167m  \x1b[49m▄ \x1b[39m'],
  [3, false, '\x1b[38;2;229;72;77m▀\x1b[48;2;229;72;77m  \x1b[49m▄ \x1b[39m'],
])('at colour level %i, with ASCII %s, a cell shows its two pixels', (level, isAscii, row) => {
  expect(rowsOf(halves(), level, isAscii)).toEqual([row]);
});

test('shapes are cut at the edge, and never spill into another row', () => {
  const canvas = new Canvas(4, 2);
  canvas.rect(3, 0, 9, 2, PALETTE.red);
  canvas.rect(-9, 2, 4, 2, PALETTE.red);
  canvas.rect(7, 0, 2, 2, PALETTE.red);
  canvas.label(2, 1, 'abcd');
  expect(rowsOf(canvas)).toEqual(['   █', '  ab']);
});

test('a wide character takes two cells, and the colour under it', () => {
  const canvas = new Canvas(4, 1);
  canvas.rect(0, 0, 4, 2, PALETTE.green);
  canvas.label(1, 0, '猫', PALETTE.white);
  const [row] = rowsOf(canvas, 1);
  expect(row).toBe('\x1b[42m \x1b[97m猫 \x1b[49m\x1b[39m');
  expect(widthOf(row)).toBe(4);
});

test.each([
  [0x000000, 16],
  [0x5f87af, 67],
  [0xffffff, 231],
  [0x444444, 238],
])('%i is colour %i of 256', (rgb, index) => {
  expect(nearestOf256(rgb)).toBe(index);
});

function contrast(...colours) {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const luminance = (rgb) =>
    [0.2126, 0.7152, 0.0722].reduce(
      (sum, weight, i) => sum + weight * linear(((rgb >> (16 - 8 * i)) & 255) / 255),
      0.05,
    );
  const [darker, lighter] = colours.map(luminance).sort((a, b) => a - b);
  return lighter / darker;
}

test.each(['quiet', 'accent', 'good', 'bad', 'warning'])('the %s tone can be read on its background', (tone) => {
  expect(contrast(ON_DARK[tone].rgb, 0x1e1e1e)).toBeGreaterThan(4.5);
  expect(contrast(ON_LIGHT[tone].rgb, 0xffffff)).toBeGreaterThan(4.5);
});
