import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import { graphemes } from '../../core/letters/tiles.ts';
import type { Finisher } from '../../core/presenter.ts';
import type { Racer } from '../../games/race/rules.ts';
import { clipped, padStart, widthOf } from '../../text/layout.ts';
import { distinctName } from '../../text/names.ts';
import { Canvas, Picture, type Point } from '../art/canvas.tsx';
import {
  drawHeadline,
  drawNumerals,
  fitHeadline,
  fitNumerals,
  type Headline,
  numeralsWidth,
} from '../art/lettering.ts';
import { type Size, useElapsed, useText } from '../hooks.ts';
import { type Colour, PALETTE, seatColour } from '../theme/colour.ts';
import { type Glyphs, type Theme, useTheme } from '../theme/theme.ts';

interface LanesProps<Row> extends Size {
  readonly rows: readonly Row[];
  /** With it, the last rows may be left out. */
  readonly leastWidth?: number;
  /** Shares out a lane's width, alike for all so that their bars can be compared, and gives what draws one. */
  kind(pen: LanePen, rows: readonly Row[]): DrawLane<Row>;
}

/** From one player to a hundred, as large as they all fit. */
function Lanes<Row>({ rows, leastWidth, kind, ...room }: LanesProps<Row>): ReactNode {
  const theme = useTheme();
  const say = useText().roomStage;
  const plan = planLanes(rows.length, room, leastWidth);
  const shown = rows.slice(0, plan.shown < rows.length ? plan.shown - 1 : undefined);
  const pen = new LanePen(new Canvas(plan.size.width, plan.size.height), plan, theme);
  const drawLane = kind(pen, shown);
  const cornerOf = (i: number): Corner => [
    Math.floor(i / plan.perColumn) * plan.across,
    (i % plan.perColumn) * plan.pitch + (pen.isLarge ? 1 : 0),
  ];
  for (const [i, row] of shown.entries()) drawLane(row, cornerOf(i));
  if (shown.length < rows.length)
    pen.text(say.more(rows.length - shown.length), cornerOf(shown.length), theme.colours.quiet);
  return (
    <Box {...room} alignItems="center" justifyContent="center" flexShrink={0}>
      <Picture canvas={pen.canvas} />
    </Box>
  );
}

export const Progress = memo(function Progress({ racers, ...room }: Size & { racers: readonly Runner[] }): ReactNode {
  return <Lanes rows={racers} kind={progressLane} {...room} />;
});

interface StandingsProps extends Size {
  /** Best first. */
  readonly finishers: readonly Finisher[];
  /** The score that fills a bar, if it is not the first one's. */
  readonly best?: number | undefined;
}

const LEAST_STANDING_WIDTH = 19;
const GROWING_MS = 700;

/** The scores of any game, as bars that grow when they appear. */
export const Standings = memo(function Standings({ finishers, best, ...room }: StandingsProps): ReactNode {
  const { number } = useText();
  const grown = 1 - (1 - useElapsed('shown', GROWING_MS) / GROWING_MS) ** 2;
  const scale = { best: best ?? finishers[0]?.score ?? 0, grown, number };
  const kind = (pen: LanePen, shown: readonly Finisher[]): DrawLane<Finisher> => standingLane(pen, shown, scale);
  return <Lanes rows={finishers} leastWidth={LEAST_STANDING_WIDTH} kind={kind} {...room} />;
});

type DrawLane<Row> = (row: Row, corner: Corner) => void;

/** A racer, with a word on whatever keeps them from playing. */
export type Runner = Pick<Racer, 'seat' | 'name' | 'status' | 'progress' | 'lives' | 'mistakes'> & {
  readonly remark: string;
};

const LEVELS = { blocks: '·▁▂▃▄▅▆▇', ascii: '.123456789' } as const;
const LEAST_WIDTH_FOR = { name: 4, progressBar: 14, points: 25, scoreBar: 5 } as const;

/** How far a racer has come, and with how many lives. In a narrow lane, one character stands for the bar. */
function progressLane(pen: LanePen, racers: readonly Runner[]): DrawLane<Runner> {
  const { width, rows } = pen.plan;
  const { colours, glyphs, isAscii } = pen.theme;
  const levels = isAscii ? LEVELS.ascii : LEVELS.blocks;
  const hasLargeBadge = pen.isLarge && !isAscii;
  const livesDigits = racers.some(({ lives, mistakes }) => lives + mistakes > 9) ? 2 : 1;
  const badgeWidth = hasLargeBadge ? LARGE_BADGE_WIDTH : 1 + livesDigits;
  const free = width - badgeWidth - 2 * pen.gap;
  const names = racers.map(({ name }) => name);
  const nameWidth = pen.measure(names, (pen.isLarge ? 0.7 : 0.6) * free);

  return ({ seat, status, progress, lives, ...racer }, [column, row]) => {
    const name = distinctName(racer.name, racers, pen.lettersIn(nameWidth));
    const remark = status === 'playing' || status === 'left' ? racer.remark : '';
    const badge = status === 'playing' ? lives : status === 'won' ? 'tick' : 'cross';
    const colour = status === 'playing' && !remark ? seatColour(seat) : status === 'won' ? colours.good : colours.quiet;
    const badgeColour = status === 'playing' ? colours.quiet : status === 'won' ? colours.good : colours.bad;
    if (width < LEAST_WIDTH_FOR.progressBar) {
      if (status === 'playing')
        pen.text(levels.charAt(Math.ceil(progress * (levels.length - 1))), [column, row], colour);
      else pen.text(badgeText(badge, glyphs), [column, row], badgeColour);
      if (width >= LEAST_WIDTH_FOR.name) pen.name(name, [column + 1, row], width - 1, colour);
      return;
    }
    pen.name(name, [column, row], nameWidth, colour);
    const barAt: Corner = [column + nameWidth + pen.gap, row];
    if (remark) pen.text(clipped(remark, free - nameWidth), barAt, colours.warning);
    else pen.bar(status === 'won' ? 1 : progress, barAt, free - nameWidth, colour);
    const left = column + width - badgeWidth;
    if (hasLargeBadge) drawBadge(pen.canvas, badge, [left + (badgeWidth >> 1), 2 * row + rows], badgeColour);
    else pen.text(badgeText(badge, glyphs), [left, row], badgeColour);
  };
}

/** A place and a score, and what the latest word added to it. `grown` is how much of each bar is drawn yet. */
function standingLane(
  pen: LanePen,
  racers: readonly Finisher[],
  { best, grown, number }: { best: number; grown: number; number(score: number): string },
): DrawLane<Finisher> {
  const { width, rows } = pen.plan;
  const { colours, isAscii } = pen.theme;
  const digits = String(best).length;
  const numerals = pen.isLarge ? fitNumerals(digits, width / 4, rows, isAscii) : undefined;
  const scoreWidth = numerals ? numeralsWidth(digits, numerals) : number(best).length;
  const mostPoints = Math.max(0, ...racers.map(({ points = 0 }) => points));
  const pointsWidth = mostPoints > 0 && width >= LEAST_WIDTH_FOR.points ? `+${number(mostPoints)}`.length + pen.gap : 0;
  const free = width - scoreWidth - pointsWidth - pen.gap;
  const most = pen.isLarge ? 0.75 * free : free;
  const labelOf = ({ place, name }: Finisher): string =>
    `${place}. ${distinctName(name, racers, pen.lettersIn(most) - 4)}`;
  const nameWidth = pen.measure(racers.map(labelOf), most);
  const barWidth = free - nameWidth - pen.gap;

  return (racer, [column, row]) => {
    const { seat, score, points = 0 } = racer;
    const colour = seatColour(seat);
    const right = column + width;
    pen.name(labelOf(racer), [column, row], nameWidth, colour);
    if (barWidth >= LEAST_WIDTH_FOR.scoreBar)
      pen.bar((grown * score) / Math.max(1, best), [column + nameWidth + pen.gap, row], barWidth, colour);
    if (pointsWidth > 0 && points > 0)
      pen.text(padStart(`+${number(points)}`, pointsWidth), [column + free, row], colours.good);
    if (!numerals) pen.text(padStart(number(score), scoreWidth), [right - scoreWidth, row]);
    else {
      const left = right - numeralsWidth(String(score).length, numerals);
      drawNumerals(pen.canvas, score, numerals, [left, 2 * (row + rows) - numerals.height], colour);
    }
  };
}

/** How a racer's word stands: found, lost, or the lives that are left. */
type Badge = 'tick' | 'cross' | number;

const LARGE_BADGE_WIDTH = 13;

const HEART = ['##.##', '#####', '#####', '.###.', '..#..'];

function badgeText(badge: Badge, glyphs: Glyphs): string {
  return typeof badge === 'number' ? `${glyphs.heart}${badge}` : glyphs[badge];
}

/** A badge that can be read across a classroom, around a middle in pixels. */
function drawBadge(canvas: Canvas, badge: Badge, [x, y]: Point, colour: Colour): void {
  const stroke = (from: Point, to: Point): void =>
    canvas.line([x + from[0], y + from[1]], [x + to[0], y + to[1]], 1.6, colour);
  if (badge === 'tick') {
    stroke([-3.5, 0.5], [-1.5, 2.5]);
    stroke([-1.5, 2.5], [3.5, -2.5]);
  } else if (badge === 'cross') {
    stroke([-2.5, -2.5], [2.5, 2.5]);
    stroke([-2.5, 2.5], [2.5, -2.5]);
  } else {
    const [left, top] = [x - (badge > 9 ? 6 : 5), y - 2];
    canvas.rect(left, top, 5, 5, (px, py) => (HEART[py - top]?.[px - left] === '#' ? PALETTE.red : undefined));
    const size = fitNumerals(1, 3, 3, false);
    if (size) drawNumerals(canvas, badge, size, [left + 6, top], colour);
  }
}

type Corner = readonly [column: number, row: number];

/** Draws the parts that every kind of lane has, at a plan's size. */
class LanePen {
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

interface LanePlan {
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
