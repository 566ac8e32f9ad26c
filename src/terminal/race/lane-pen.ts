import { clipped, widthOf } from '../../text/layout.ts';
import type { Canvas } from '../art/canvas.ts';
import { drawHeadline } from '../art/headline.ts';
import { fitName } from '../room/names.ts';
import type { Colour } from '../theme/colour.ts';
import type { Theme } from '../theme/theme.ts';
import type { LanePlan } from './lane-plan.ts';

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
