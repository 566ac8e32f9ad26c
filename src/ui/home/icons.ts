import { Canvas, type Point } from '../art/canvas.ts';
import { Pen } from '../art/scenes/pen.ts';
import { PALETTE } from '../theme/palette.ts';

const { blue, gold, green, navy, orange, pink, purple, red, teal } = PALETTE;
const WEDGES = [red, gold, green, blue, purple, orange];

/** An icon is drawn on a square of this many units, each a pixel or more. */
export const ICON_UNITS = 5;

function star(pen: Pen): void {
  const corners = Array.from({ length: 10 }, (_, i): Point => {
    const [angle, reach] = [(i * Math.PI) / 5, i % 2 ? 1.3 : 2.9];
    return [2.5 + reach * Math.sin(angle), 2.7 - reach * Math.cos(angle)];
  });
  pen.polygon(gold, ...corners);
}

/** By the name of a card. One that is not here gets a star. */
const ICONS: Readonly<Record<string, (pen: Pen) => void>> = {
  continue: (pen) => pen.polygon(green, [1, -0.2], [4.6, 2.5], [1, 5.2]),
  hangman(pen) {
    pen.box(0, 0, 0.7, 5, orange);
    pen.box(0, 0, 3.8, 0.7, orange);
    pen.box(0, 4.3, 3, 0.7, orange);
    pen.box(3.3, 0.7, 0.4, 1, gold);
    pen.disc(3.5, 2.4, 0.95, blue);
  },
  daily(pen) {
    pen.box(0, 0, 5, 5, blue);
    pen.box(0, 0, 5, 1.3, red);
    pen.box(1, 2, 1, 1, navy);
    pen.box(3, 2, 1, 1, navy);
    pen.box(1, 3.4, 1, 1, navy);
    pen.box(3, 3.4, 1, 1, gold);
  },
  wheel(pen) {
    const middle = 2.5 * pen.unit - 0.5;
    pen.disc(2.5, 2.5, 2.6, (x, y) => WEDGES[Math.floor((Math.atan2(y - middle, x - middle) / Math.PI + 1) * 3) % 6]);
    pen.disc(2.5, 2.5, 0.5, navy);
  },
  practice(pen) {
    pen.disc(2.5, 2.5, 2.6, teal);
    pen.disc(2.5, 2.5, 1.7, navy);
    pen.disc(2.5, 2.5, 0.8, red);
  },
  challenge(pen) {
    pen.box(1, 0, 3, 0.7, pink);
    pen.box(1, 0, 0.7, 2, pink);
    pen.box(3.3, 0, 0.7, 2, pink);
    pen.box(0, 2, 5, 3, purple);
    pen.box(2, 3, 1, 1, navy);
  },
};

export function drawIcon(name: string, scale: number): Canvas {
  const side = ICON_UNITS * scale;
  const canvas = new Canvas(side, Math.ceil(side / 2));
  (ICONS[name] ?? star)(new Pen(canvas, scale, [0, 0]));
  return canvas;
}
