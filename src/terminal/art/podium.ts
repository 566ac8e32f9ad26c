import type { Finisher } from '../../core/presenter.ts';
import { asPaper, BRASS, type Colour, ink, mix, PALETTE, seatColour, writingOn } from '../theme/colour.ts';
import type { Theme } from '../theme/theme.ts';
import type { Canvas } from './canvas.tsx';
import { fitNumerals } from './lettering.ts';
import { bright, scatter } from './scenery.ts';
import { type Area, write, writeLarge } from './signs.ts';

const MEDALS = [PALETTE.gold, ink(0xc3c9d6, 'white'), ink(0xcd8148, 'red')];
const STEP_SHARES = [0.5, 0.39, 0.31, 0.22];
const WIDEST_STEP = 40;
const SKIN = ink(0xffd75e, 'yellowBright');
const STEEL = ink(0x9fb0c8, 'white');
const EYE = asPaper(PALETTE.night);

/** The finishers, best first, on steps with the winner in the middle. Confetti falls as `fall` goes from 0 to 1. */
export function drawPodium(canvas: Canvas, finishers: readonly Finisher[], fall: number, theme: Theme): void {
  if (theme.colourLevel > 0 && !theme.isAscii) drawConfetti(canvas, fall);
  const fromLeft = [...finishers.filter((_, i) => i % 2 === 1).reverse(), ...finishers.filter((_, i) => i % 2 === 0)];
  const width = Math.min(WIDEST_STEP, Math.floor(canvas.width / finishers.length));
  const left = (canvas.width - width * finishers.length) >> 1;
  const stepRows = (place: number): number =>
    Math.max(2, Math.round(canvas.rows * (STEP_SHARES[Math.min(place, STEP_SHARES.length) - 1] ?? 0)));
  // If the winner's score cannot be large, nobody's is.
  const hasNumerals = fitNumerals(String(finishers[0]?.score).length, width - 3, 3, false) !== undefined;
  const figureRows = canvas.rows - stepRows(1);
  for (const [i, finisher] of fromLeft.entries()) {
    const height = stepRows(finisher.place);
    const step = { column: left + i * width, row: canvas.rows - height, width: width - 1, height };
    drawStep(canvas, finisher, step, hasNumerals, theme);
    if (figureRows >= 5 && !theme.isAscii)
      drawFigure(canvas, finisher, step, Math.min((2 * figureRows - 1) / 13.5, width / 11));
  }
}

/** It settles in the air, so that the last frame is still a celebration. */
function drawConfetti(canvas: Canvas, fall: number): void {
  for (let i = 0; i < (canvas.width * canvas.rows) / 36; i++) {
    const y = (0.75 * scatter(i, 1) - (1 - fall) ** 2 * (1 + scatter(i, 2))) * canvas.height;
    canvas.dot(scatter(i, 3) * canvas.width + 2 * Math.sin(9 * fall + i), y, bright(i));
  }
}

function drawStep(canvas: Canvas, finisher: Finisher, step: Area, hasNumerals: boolean, theme: Theme): void {
  const { name, place, score } = finisher;
  const { column, row, width, height } = step;
  const fill = MEDALS[place - 1] ?? theme.colours.surface;
  const colour = writingOn(fill);
  canvas.rect(column, 2 * row, width, 2 * height, asPaper(fill));
  canvas.rect(column, 2 * row, width, 2, asPaper(mix(fill, PALETTE.white, 0.35)));
  if (theme.colourLevel === 0) {
    canvas.label(column, row, `╭${'─'.repeat(width - 2)}╮`);
    for (let y = 1; y < height; y++) for (const x of [0, width - 1]) canvas.label(column + x, row + y, '│');
  }
  const inner = { column: column + 1, width: width - 2 };
  write(canvas, `${place}. ${name}`, { ...inner, row, height: 1 }, colour);
  const face = { ...inner, row: row + 1, height: height - (height > 5 ? 2 : 1) };
  if (hasNumerals) writeLarge(canvas, score, face, colour, theme);
  else write(canvas, String(score), face, colour);
}

/** A person or a robot, 13 units tall with the crown. A winner's arms are in the air. */
function drawFigure(canvas: Canvas, { seat, place, isBot }: Finisher, step: Area, unit: number): void {
  const [middle, floor] = [Math.floor(step.column + step.width / 2) + 0.5, 2 * step.row];
  const at = (x: number, y: number): [number, number] => [middle + x * unit, floor - y * unit];
  const box = (x: number, y: number, width: number, height: number, fill: Colour): void =>
    canvas.rect(...at(x - width / 2, y + height), width * unit, height * unit, fill);
  const [shirt, head] = [seatColour(seat), isBot ? STEEL : SKIN];
  for (const side of [-1, 1]) {
    canvas.line(at(2 * side, 3.6), at(4.2 * side, place === 1 ? 7.5 : 1.2), 1.2 * unit, shirt);
    canvas.ellipse(...at(4.2 * side, place === 1 ? 7.8 : 1), 0.85 * unit, 0.85 * unit, head);
  }
  box(0, 0, 4.6, 4.4, shirt);
  if (isBot) box(0, 4.6, 5.6, 5, head);
  else canvas.ellipse(...at(0, 7.2), 3 * unit, 3 * unit, head);
  const dot = Math.max(1, Math.round(0.7 * unit)) / unit;
  for (const side of [-1, 1]) box(Math.round(1.2 * unit) * (side / unit), 7.4, dot, dot, EYE);
  if (unit >= 1.2) box(0, 5.6, 2, 1 / unit, EYE);
  if (unit >= 1.6 && !isBot) for (const side of [-1, 1]) box(1.2 * side, 5.6 + 1 / unit, 1 / unit, 1 / unit, EYE);
  if (place === 1) {
    const points = [at(-2.6, 9.6), at(-3, 13), at(-1.3, 11.2), at(0, 13.2), at(1.3, 11.2), at(3, 13), at(2.6, 9.6)];
    canvas.polygon(points, unit < 1.2 ? BRASS : PALETTE.orange);
  } else if (isBot) {
    canvas.line(at(0, 9.8), at(0, 11), 1, head);
    canvas.ellipse(...at(0, 11.4), 0.8 * unit, 0.8 * unit, shirt);
  }
}
