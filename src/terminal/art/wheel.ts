import { widthOf } from '../../text/layout.ts';
import { asInk, asPaper, BRASS, BULB, type Colour, ink, PALETTE, writingOn } from '../theme/colour.ts';
import type { Theme, ThemeOptions } from '../theme/theme.ts';
import type { Canvas, Point } from './canvas.tsx';
import { drawNumerals, fitNumerals, numeralsWidth } from './lettering.ts';

export interface WedgeFace {
  readonly fill: Colour;
  readonly name: string;
  /** The name in lines that are short enough for a wedge. */
  readonly lines: readonly string[];
}

interface WheelPose {
  readonly faces: readonly WedgeFace[];
  /** The wedge under the pointer, with a fraction while the wheel turns. */
  readonly position: number;
  /** Whether that wedge is in play, which the hub then names. */
  readonly isLanded: boolean;
}

interface Disc extends WheelPose {
  readonly centre: Point;
  readonly radius: number;
  /** The rim's thickness. */
  readonly rim: number;
  /** The wedges that are in sight. */
  readonly places: readonly number[];
}

/** The pixels above the rim, for the pointer. */
export const HEADROOM = 2;
const LABEL_WIDTH = 5;
const LABEL_RADIUS = 0.72;
const HUB_RADIUS = 0.2;
const RIM = ink(0x555d7d, 'blackBright');

function faceAt({ faces }: WheelPose, place: number): WedgeFace {
  return faces.at(place % faces.length) as WedgeFace;
}

/** A wheel as wide as the canvas. A canvas that is too low for all of it gets its top. */
export function drawWheel(canvas: Canvas, pose: WheelPose, theme: ThemeOptions): void {
  // An odd width puts a pixel in the middle, for the pointer's tip.
  const radius = (canvas.width - 1 + (canvas.width % 2)) / 2;
  // A small wheel shows fewer wedges, so that each can be read. They change over at the bottom, six colours apart.
  const readable = 6 * Math.max(2, Math.floor((2 * Math.PI * LABEL_RADIUS * radius) / LABEL_WIDTH / 6));
  const length = Math.min(pose.faces.length, readable);
  const places = Array.from({ length }, (_, i) => Math.ceil(pose.position - length / 2) + i);
  const disc: Disc = { ...pose, centre: [radius, HEADROOM + radius], radius, rim: radius < 25 ? 1.3 : 2, places };
  drawWedges(canvas, disc, theme);
  for (const place of places) canvas.dot(...pointAt(disc, place + 0.5, radius - disc.rim / 2 - 0.1), BULB);
  for (const place of places) drawLabel(canvas, disc, place);
  drawHub(canvas, disc, theme);
  drawPointer(canvas, disc, theme);
}

/** A whole place is the middle of a wedge, and half a place more is its edge. */
function pointAt({ centre: [x, y], places, position }: Disc, place: number, distance: number): Point {
  const angle = (2 * Math.PI * (place - position)) / places.length;
  return [x + distance * Math.sin(angle), y - distance * Math.cos(angle)];
}

function drawWedges(canvas: Canvas, disc: Disc, { colourLevel }: ThemeOptions): void {
  const { centre, radius, places, position } = disc;
  const fills = places.map((place) => asPaper(faceAt(disc, place).fill));
  const rim = colourLevel === 0 ? 1.1 : disc.rim;
  canvas.rect(0, 0, canvas.width, canvas.height, (column, row) => {
    const [x, y] = [column + 0.5 - centre[0], centre[1] - row - 0.5];
    const distance = Math.sqrt(x * x + y * y);
    if (distance > radius - rim) return distance > radius - 0.1 ? undefined : RIM;
    const along = position + (Math.atan2(x, y) * places.length) / (2 * Math.PI) - (places[0] ?? 0);
    return fills.at(Math.round(along) % places.length);
  });
  if (colourLevel > 0) return;
  for (const edge of places.map((place) => place + 0.5)) {
    const spoke = (from: number, to: number): void =>
      canvas.line(pointAt(disc, edge, from), pointAt(disc, edge, to), 1, BRASS);
    spoke(0.82 * radius, radius - 1);
    if (radius >= 18) spoke(HUB_RADIUS * radius, 0.52 * radius);
  }
}

function drawLabel(canvas: Canvas, disc: Disc, place: number): void {
  const { lines, fill } = faceAt(disc, place);
  const [x, y] = pointAt(disc, place, LABEL_RADIUS * disc.radius);
  const top = Math.round(y / 2 - lines.length / 2);
  for (const [i, line] of lines.entries()) {
    const left = Math.round(x - widthOf(line) / 2);
    // A character that hangs over its wedge takes the wedge's colour along, or it could not be read.
    canvas.rect(left, 2 * (top + i), widthOf(line), 2, asPaper(fill));
    canvas.label(left, top + i, line, writingOn(fill));
  }
}

/** The hub grows to name the wedge that is in play. */
function drawHub(canvas: Canvas, { centre: [x, y], radius, ...pose }: Disc, theme: ThemeOptions): void {
  const { name, lines } = faceAt(pose, Math.round(pose.position));
  const widest = 0.44 * radius;
  const isLarge = pose.isLanded && /^\d+$/.test(name) && y + widest <= canvas.height;
  const size = isLarge ? fitNumerals(name.length, 2 * widest - 5, 0.4 * widest, theme.isAscii) : undefined;
  const hub = size ? widest : Math.max(pose.isLanded ? 4.8 : 2.8, HUB_RADIUS * radius);
  canvas.ellipse(x, y, hub, hub, PALETTE.white);
  canvas.ellipse(x, y, hub - 1, hub - 1, PALETTE.navy);
  if (size) {
    const left = Math.round(x - numeralsWidth(name.length, size) / 2);
    drawNumerals(canvas, Number(name), size, [left, Math.round(y - size.height / 2)], PALETTE.white);
  } else if (pose.isLanded) {
    const top = Math.min(Math.round(y / 2 - lines.length / 2), canvas.rows - lines.length);
    for (const [i, line] of lines.entries())
      canvas.label(Math.round(x - widthOf(line) / 2), top + i, line, PALETTE.white);
  }
}

/** The flapper, which each peg pushes aside as it passes. Its dark edge sets it off from a white wedge. */
function drawPointer(canvas: Canvas, { centre: [x], radius, position }: Disc, { isLight }: ThemeOptions): void {
  const isPushed = position % 1 > 0.25 && position % 1 < 0.6;
  const length = radius < 18 ? 4 : radius < 25 ? 5 : 7;
  const [fill, edge] = isLight ? [PALETTE.night, PALETTE.white] : [PALETTE.white, PALETTE.night];
  for (let y = 0; y < length; y++) {
    const half = Math.min(length - y, length - 1) - 0.5;
    const left = x - half - (isPushed ? y >> 1 : 0);
    if (y >= HEADROOM) canvas.rect(left - 1, y, 2 * half + 2, 1, asPaper(edge));
    canvas.rect(left, y, 2 * half, 1, asInk(fill));
  }
}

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
