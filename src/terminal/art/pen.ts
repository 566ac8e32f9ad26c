import type { Canvas, Fill, Point } from './canvas.tsx';

/** What a scene shows. */
export interface Story {
  /** From 0 to 1. It grows with mistakes, and is 1 only after a loss. In the garden it grows with right letters. */
  readonly progress: number;
  readonly status: 'playing' | 'won' | 'lost';
}

const HEIGHT = 20;
const LEAST_WIDTH = 26;

/** How far the story is through one of its equal parts, from 0 to 1. */
export function partDone(progress: number, part: number, parts: number): number {
  return Math.max(0, Math.min(1, Math.round((progress * parts - part) * 1e6) / 1e6));
}

/** Draws at any size in a scene's own units: x from the middle, and y from 0 down to the bottom edge at 20. */
export class Pen {
  readonly canvas: Canvas;
  /** Pixels to a unit. */
  readonly unit: number;
  readonly #origin: Point;

  constructor(canvas: Canvas, unit: number, origin: Point) {
    this.canvas = canvas;
    this.unit = unit;
    this.#origin = origin;
  }

  /** `shift` moves the whole scene sideways, by pixels. */
  static over(canvas: Canvas, shift: number): Pen {
    const unit = Math.min(canvas.height / HEIGHT, canvas.width / LEAST_WIDTH);
    return new Pen(canvas, unit, [(canvas.width >> 1) + 0.5 + shift, canvas.height - HEIGHT * unit]);
  }

  /** How far the picture reaches to either side. */
  get reach(): number {
    return this.canvas.width / 2 / this.unit;
  }

  /** A pen for one thing. Its origin is the middle of a pixel, so that what is symmetrical is drawn so. */
  at(x: number, y: number, scale = 1): Pen {
    const [left, top] = this.#toPixels([x, y]);
    return new Pen(this.canvas, this.unit * scale, [Math.floor(left) + 0.5, Math.floor(top) + 0.5]);
  }

  /** One pixel, counted in pixels from the origin. */
  pixel(x: number, y: number, fill: Fill): void {
    this.canvas.dot(this.#origin[0] + x, this.#origin[1] + y, fill);
  }

  oval(x: number, y: number, radiusX: number, radiusY: number, fill: Fill): void {
    if (radiusX > 0) this.canvas.ellipse(...this.#toPixels([x, y]), radiusX * this.unit, radiusY * this.unit, fill);
  }

  /** Never less than one pixel. */
  disc(x: number, y: number, radius: number, fill: Fill): void {
    if (radius <= 0) return;
    if (radius * this.unit >= 1) this.oval(x, y, radius, radius, fill);
    else this.canvas.dot(...this.#toPixels([x, y]), fill);
  }

  box(x: number, y: number, width: number, height: number, fill: Fill): void {
    const [across, down] = [width, height].map((length) => Math.max(1, length * this.unit)) as [number, number];
    this.canvas.rect(...this.#toPixels([x, y]), across, down, fill);
  }

  line(thickness: number, fill: Fill, ...points: Point[]): void {
    const pixels = points.map((point) => this.#toPixels(point));
    const width = thickness * this.unit;
    for (const [i, to] of pixels.slice(1).entries()) {
      this.canvas.line(pixels[i] as Point, to, width < 1.5 ? 1 : width, fill);
    }
  }

  polygon(fill: Fill, ...corners: Point[]): void {
    const pixels = corners.map((corner) => this.#toPixels(corner));
    this.canvas.polygon(pixels, fill);
  }

  /** Fills everything below a skyline, whose top pixel may have a colour of its own. */
  below(skyline: (x: number) => number, fill: Fill, rim: Fill = fill): void {
    for (let column = 0; column < this.canvas.width; column++) {
      const top = Math.round(this.#toPixels([0, skyline((column + 0.5 - this.#origin[0]) / this.unit)])[1]);
      this.canvas.rect(column, top, 1, this.canvas.height, fill);
      this.canvas.dot(column, top, rim);
    }
  }

  #toPixels([x, y]: Point): Point {
    return [this.#origin[0] + x * this.unit, this.#origin[1] + y * this.unit];
  }
}
