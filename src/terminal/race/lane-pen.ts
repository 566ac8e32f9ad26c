import { graphemes } from '../../core/letters/tiles.ts';
import { clipped, widthOf } from '../../text/layout.ts';
import type { Canvas } from '../art/canvas.tsx';
import { drawHeadline, fitHeadline, type Headline } from '../art/lettering.ts';
import type { Size } from '../hooks/contexts.ts';
import type { Colour } from '../theme/colour.ts';
import type { Theme } from '../theme/theme.ts';

export type Corner = readonly [column: number, row: number];

/** Draws the parts that every kind of lane has, at a plan's size. */
export class LanePen {
  /** Between two parts of a lane. */
  readonly gap: number;
  readonly isLarge: boolean;
  readonly canvas: Canvas;
  readonly plan: LanePlan;
  readonly theme: Theme;

  constructor(canvas: Canvas, plan: LanePlan, theme: Theme) {
    this.canvas = canvas;
    this.plan = plan;
    this.theme = theme;
    this.isLarge = plan.rows > 1;
    this.gap = this.isLarge ? 2 : 1;
  }

  /** About how many letters of a name a width holds. */
  lettersIn(width: number): number {
    return Math.floor(this.isLarge ? width / (1.5 * this.plan.rows) : width);
  }

  /** The width of the longest name, up to a limit. */
  measure(names: readonly string[], most: number): number {
    const widths = names.map((name) => this.#headline(name, most)?.width ?? widthOf(name));
    return Math.min(Math.ceil(most), Math.max(0, ...widths));
  }

  name(name: string, [column, row]: Corner, width: number, colour: Colour): void {
    const headline = this.#headline(name, width);
    if (!headline) this.text(clipped(name, width), [column, row]);
    else drawHeadline(this.canvas, headline, [column, 2 * (row + this.plan.rows) - headline.height], () => colour);
  }

  text(text: string, [column, row]: Corner, colour?: Colour): void {
    this.canvas.label(column, row + (this.plan.rows >> 1), text, colour);
  }

  /** Solid bars on rows that touch would run together, so those are drawn in squares. */
  bar(share: number, [left, row]: Corner, width: number, colour: Colour): void {
    const { colours, colourLevel, glyphs } = this.theme;
    const { rows, pitch } = this.plan;
    const length = share > 0 ? Math.max(1, Math.round(share * width)) : 0;
    const isSolid = pitch > 1 && (colourLevel > 0 || this.isLarge);
    if (isSolid)
      this.canvas.rect(left, 2 * row, width, 2 * rows, (x) => (x < left + length ? colour : colours.surface));
    else this.text(glyphs.square.repeat(length), [left, row], colour);
    if (!isSolid || colourLevel === 0)
      this.text(glyphs.separator.repeat(width - length), [left + length, row], colours.quiet);
  }

  #headline(name: string, width: number): ReturnType<typeof fitName> {
    return this.isLarge ? fitName(name, width, this.plan.rows, this.theme.isAscii) : undefined;
  }
}

export interface LanePlan {
  /** How many lanes are drawn. They fill each column in turn. */
  readonly shown: number;
  readonly perColumn: number;
  /** A lane's own size, and the distances from one to the next. */
  readonly width: number;
  readonly rows: number;
  readonly across: number;
  readonly pitch: number;
  readonly size: Size;
}

const WIDEST = 170;
/** From the grandest down. The first three have room for block letters. */
const SHAPES = [
  { rows: 4, pitch: 6, least: 110 },
  { rows: 4, pitch: 5, least: 100 },
  { rows: 3, pitch: 4, least: 60 },
  { rows: 1, pitch: 2, least: 32 },
] as const;

/**
 * The largest lanes of which all fit. Lanes that have more to hold ask for a `leastWidth`: large ones are then wider by
 * as much, and sooner than be narrower, the last are left out.
 */
export function planLanes(count: number, { width, height }: Size, leastWidth = 1): LanePlan {
  const plan = (shown: number, rows: number, pitch: number): LanePlan => {
    const lead = rows > 1 ? 1 : 0;
    const columns = Math.max(1, Math.ceil(shown / Math.max(1, Math.floor((height - lead + pitch - rows) / pitch))));
    const perColumn = Math.max(1, Math.ceil(shown / columns));
    const share = width / columns;
    const gap = rows > 1 ? 4 : share >= 20 ? 3 : share >= 14 ? 2 : share >= 2 ? 1 : 0;
    const across = Math.min(WIDEST, Math.floor((width + gap) / columns));
    const size = { width: across * columns - gap, height: lead + (perColumn - 1) * pitch + rows };
    return { shown, perColumn, width: across - gap, rows, across, pitch, size };
  };
  for (const { rows, pitch, least } of SHAPES) {
    const roomy = plan(count, rows, pitch);
    if (roomy.width >= least + (rows > 1 ? leastWidth : 0) && roomy.size.height <= height) return roomy;
  }
  const mostColumns = Math.max(1, Math.floor(width / leastWidth));
  return plan(Math.min(count, mostColumns * height), 1, 1);
}

const LEAST_LETTERS = 5;

/**
 * A name in block letters of so many rows, with one more for an accent. A long one loses its end sooner than be the
 * only one in small print.
 */
export function fitName(name: string, width: number, rows: number, isAscii: boolean): Headline | undefined {
  const characters = graphemes(name);
  for (let length = characters.length; length >= Math.min(characters.length, LEAST_LETTERS); length--) {
    const shown = length < characters.length ? `${characters.slice(0, length).join('').trimEnd()}.` : name;
    const headline = fitHeadline(shown, width, rows, isAscii, 1);
    if (headline) return headline;
  }
  return undefined;
}
