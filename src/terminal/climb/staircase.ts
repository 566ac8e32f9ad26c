import type { ClimbView } from '../../games/climb/types.ts';
import { Canvas } from '../art/canvas.ts';
import type { Size } from '../hooks/use-stage-size.ts';
import { PALETTE } from '../theme/palette.ts';
import type { Theme } from '../theme/theme.ts';

const FLAG = { pole: 4, cloth: 2 } as const;

/** A step for each word, coloured by how it went, with a flag on the highest one reached. */
export function drawStaircase({ outcomes, height, tally }: ClimbView, room: Size, { colours }: Theme): Canvas {
  const tread = Math.max(1, Math.floor((room.width - FLAG.cloth) / height));
  const canvas = new Canvas(tread * height + FLAG.cloth, room.height);
  const topOf = (place: number): number =>
    canvas.height - Math.ceil(((place + 1) / height) * (canvas.height - FLAG.pole));
  for (let place = 0; place < height; place++) {
    const step = outcomes[place];
    const colour = !step ? colours.surface : step.isClean ? PALETTE.gold : step.isWon ? PALETTE.green : PALETTE.red;
    canvas.rect(place * tread, topOf(place), tread, canvas.height, colour);
  }
  const reached = Math.max(0, tally.solved - 1);
  const [x, y] = [reached * tread, topOf(reached) - FLAG.pole];
  canvas.rect(x, y, 1, FLAG.pole, colours.quiet);
  canvas.rect(x + 1, y, FLAG.cloth, FLAG.cloth, PALETTE.blue);
  return canvas;
}
