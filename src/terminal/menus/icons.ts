import { Canvas, type Point } from '../art/canvas.tsx';
import { Pen } from '../art/pen.ts';
import { type Colour, PALETTE } from '../theme/colour.ts';

const { blue, gold, green, navy, orange, pink, purple, red, teal } = PALETTE;
const WEDGES = [red, gold, green, blue, purple, orange];

/** An icon is drawn on a square of this many units, each two pixels or more. */
const ICON_UNITS = 5;

function star(pen: Pen): void {
  const corners = Array.from({ length: 10 }, (_, i): Point => {
    const [angle, reach] = [(i * Math.PI) / 5, i % 2 ? 1.3 : 2.9];
    return [2.5 + reach * Math.sin(angle), 2.7 - reach * Math.cos(angle)];
  });
  pen.polygon(gold, ...corners);
}

function wheel(pen: Pen): void {
  const middle = 2.5 * pen.unit - 0.5;
  pen.disc(2.5, 2.5, 2.6, (x, y) => WEDGES[Math.floor((Math.atan2(y - middle, x - middle) / Math.PI + 1) * 3) % 6]);
  pen.disc(2.5, 2.5, 0.5, navy);
}

/** By the name of a card. One that is not here gets a star. */
const ICONS: Readonly<Record<string, (pen: Pen) => void>> = {
  continue: (pen) => pen.polygon(green, [1, -0.3], [4.4, 2.5], [1, 5.3]),
  hangman(pen) {
    pen.box(0.8, 0, 0.5, 5, orange);
    pen.box(0.8, 0, 3.2, 0.5, orange);
    pen.box(0, 4.4, 3, 0.6, orange);
    pen.line(0, gold, [3.7, 1 / pen.unit + 0.2], [3.7, 1.2]);
    pen.disc(3.75, pen.unit === 2 ? 2.25 : 2, 0.75, blue);
    if (pen.unit < 3) return;
    pen.line(0, blue, [3.7, 2], [3.7, 3.6], [3.2, 4.1]);
    pen.line(0, blue, [3.7, 3.6], [4.2, 4.1]);
    pen.line(0, blue, [3.2, 3], [4.2, 3]);
  },
  daily(pen) {
    pen.box(0, 0, 5, 5, blue);
    pen.box(0, 0, 5, 1.3, red);
    for (const x of [0.6, 2.1, 3.6]) for (const y of [2, 3.5]) pen.box(x, y, 0.9, 0.9, navy);
    pen.box(3.6, 3.5, 0.9, 0.9, gold);
  },
  wheel,
  classic: wheel,
  kids(pen) {
    pen.box(2.25, 3, 0.5, 2, green);
    pen.disc(2.5, 1.8, 1.9, pink);
    pen.disc(2.5, 1.6, 0.7, gold);
  },
  climb(pen) {
    for (const [i, colour] of [green, teal, gold].entries())
      pen.box((i * 5) / 3, 3.4 - i * 1.7, 5 / 3, 1.6 + i * 1.7, colour);
  },
  lists(pen) {
    for (const y of [0, 2, 4]) {
      pen.box(0, y, 1, 1, y < 4 ? green : orange);
      pen.box(2, y, 3, 1, blue);
    }
  },
  learn(pen) {
    pen.disc(2.5, 2.5, 2.6, teal);
    pen.disc(2.5, 2.5, 1.7, navy);
    pen.disc(2.5, 2.5, 0.8, red);
  },
  code(pen) {
    pen.disc(1.4, 2.5, 1.5, gold);
    pen.disc(1.4, 2.5, 0.6, navy);
    pen.box(2.5, 2, 2.5, 1, gold);
    pen.box(4, 3, 1, 1, gold);
  },
  primetime(pen) {
    pen.box(0, 0, 5, 4, purple);
    pen.box(0.5, 0.5, 4, 3, navy);
    pen.polygon(gold, [1.8, 0.8], [3.6, 2], [1.8, 3.2]);
    pen.box(1, 4.4, 3, 0.6, purple);
  },
  friends(pen) {
    pen.box(0, 0, 4, 3, blue);
    pen.box(1, 3, 1, 1, blue);
    pen.box(3, 2, 2, 3, gold);
    pen.box(3.4, 2.4, 1.2, 1.8, navy);
    pen.box(0.5, 0.5, 3, 1.5, navy);
  },
  challenge(pen) {
    pen.box(1, 0, 3, 0.7, pink);
    pen.box(1, 0, 0.7, 2, pink);
    pen.box(3.3, 0, 0.7, 2, pink);
    pen.box(0, 2, 5, 3, purple);
    pen.box(2, 3, 1, 1, navy);
  },
};

/** The smallest icons, a letter to a pixel. They are two rows high, so that a blank row parts each from the next. */
const SPRITES: Readonly<Record<string, readonly string[]>> = {
  continue: [' g   ', ' ggg ', ' ggg ', ' g   '],
  hangman: [' oooo', ' o  y', ' o  b', 'ooo  '],
  daily: ['rrrrr', 'bbbbb', 'bnbyb', 'bbbbb'],
  wheel: [' rry ', 'oryyg', 'ouubg', ' ubb '],
  kids: ['  p  ', ' pyp ', 'g p g', ' ggg '],
  climb: ['    y', '  tty', 'ggtty', 'ggtty'],
  lists: ['g bbb', '     ', 'o bbb', '     '],
  learn: [' ttt ', 'tnrnt', 'tnrnt', ' ttt '],
  friends: ['bbbb ', 'bbbyy', ' b yy', '   yy'],
};
const STAR_SPRITE = ['  y  ', 'yyyyy', ' yyy ', ' y y '];
const INKS: Readonly<Record<string, Colour>> = {
  b: blue,
  g: green,
  n: navy,
  o: orange,
  p: pink,
  r: red,
  t: teal,
  u: purple,
  y: gold,
};

export function drawIcon(name: string, scale: number): Canvas {
  const side = ICON_UNITS * scale;
  const sprite = scale === 1 && (SPRITES[name] ?? STAR_SPRITE);
  const canvas = new Canvas(side, sprite ? sprite.length / 2 : Math.ceil(side / 2));
  if (sprite) canvas.rect(0, 0, side, canvas.height, (x, y) => INKS[sprite[y]?.[x] ?? '']);
  else (ICONS[name] ?? star)(new Pen(canvas, scale, [0, 0]));
  return canvas;
}
