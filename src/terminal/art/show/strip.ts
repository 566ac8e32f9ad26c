import { widthOf } from '../../../text/layout.ts';
import type { Theme } from '../../theme/theme.ts';
import type { Canvas } from '../canvas.ts';
import { asPaper, writingOn } from './colours.ts';
import { faceAt, type WheelPose } from './wheel.ts';

/** The wheel's rim as a strip that slides under the pointer. In a single row, brackets are the pointer. */
export function drawStrip(canvas: Canvas, pose: WheelPose, { colourLevel, colours, glyphs }: Theme): void {
  const row = canvas.rows - 1;
  const here = Math.floor(pose.position);
  const breadth = (place: number): number => widthOf(faceAt(pose, place).name) + 4;
  const middle = canvas.width >> 1;
  const slide = Math.round(((pose.position - here) * (breadth(here) + breadth(here + 1))) / 2);

  let [place, left] = [here, middle - (breadth(here) >> 1) - slide];
  while (left > 0) left -= breadth(--place);
  for (; left < canvas.width; left += breadth(place++)) {
    const { name, fill } = faceAt(pose, place);
    const isPointedAt = place === Math.round(pose.position);
    canvas.rect(left, 2 * row, breadth(place), 2, asPaper(fill));
    canvas.label(left + 1, row, isPointedAt ? `[${name}]` : ` ${name} `, writingOn(fill));
    if (colourLevel === 0) canvas.label(left, row, glyphs.wall);
  }
  if (row > 0) canvas.label(middle, row - 1, '▼', colours.warning);
}
