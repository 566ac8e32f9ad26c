import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import { clipped, padStart, widthOf } from '../../text/layout.ts';
import { Canvas } from '../art/canvas.ts';
import { drawHeadline } from '../art/headline.ts';
import { Picture } from '../art/picture.tsx';
import { drawNumerals, fitNumerals, numeralsWidth } from '../art/show/numerals.ts';
import type { Size } from '../hooks/use-stage-size.ts';
import { useText } from '../hooks/use-text.ts';
import type { Colour } from '../theme/colour.ts';
import { type Theme, useTheme } from '../theme/theme.ts';
import { type LanePlan, planLanes } from './lane-plan.ts';
import { fitName } from './names.ts';

/** One racer: a name, a bar, and what stands at its end. */
export interface Lane {
  readonly name: string;
  /** How much of the bar is filled, from 0 to 1. */
  readonly share: number;
  readonly colour: Colour;
  /** After the bar, where there is room. */
  readonly remark: string;
  readonly remarkColour: Colour;
  /** A lane with a score always shows it. Those that have no room for theirs are left out. */
  readonly score?: number;
  /** One character, for a lane that has room for no bar. Without it, a character shows the share. */
  readonly mark?: string | undefined;
}

const LEVELS = { blocks: '·▁▂▃▄▅▆▇', ascii: '.123456789' } as const;
const LEAST = { scoredWidth: 19, bar: 4, name: 3 } as const;

/** From one racer to a hundred, as large as they all fit. */
export const Lanes = memo(function Lanes({ lanes, ...room }: Size & { readonly lanes: readonly Lane[] }): ReactNode {
  const theme = useTheme();
  const say = useText().roomStage;
  const plan = planLanes(lanes.length, room, lanes[0]?.score === undefined ? 1 : LEAST.scoredWidth);
  const shown = lanes.slice(0, plan.shown < lanes.length ? plan.shown - 1 : undefined);
  const canvas = new Canvas(plan.size.width, plan.size.height);
  const drawLane = laneDrawer(canvas, shown, plan, theme);
  const cornerOf = (i: number): [column: number, row: number] => [
    Math.floor(i / plan.perColumn) * plan.across,
    (i % plan.perColumn) * plan.pitch + (plan.rows > 1 ? 1 : 0),
  ];
  for (const [i, lane] of shown.entries()) drawLane(lane, ...cornerOf(i));
  if (shown.length < lanes.length)
    canvas.label(...cornerOf(shown.length), say.more(lanes.length - shown.length), theme.colours.quiet);
  return (
    <Box {...room} alignItems="center" justifyContent="center" flexShrink={0}>
      <Picture canvas={canvas} />
    </Box>
  );
});

/** Shares out a lane's width, alike for all so that their bars can be compared. */
function laneDrawer(
  canvas: Canvas,
  lanes: readonly Lane[],
  { width, rows, pitch }: LanePlan,
  { colours, glyphs, isAscii, colourLevel }: Theme,
): (lane: Lane, column: number, row: number) => void {
  const widest = (widthIn: (lane: Lane) => number): number => Math.max(0, ...lanes.map(widthIn));
  const spaced = (own: number): number => own && own + (rows > 1 ? 2 : 1);
  const headlines = new Map(
    lanes.map(({ name }) => [name, rows > 1 ? fitName(name, 0.5 * width, rows, isAscii) : undefined]),
  );
  const digits = widest(({ score }) => String(score ?? '').length);
  const numerals = rows > 1 && digits > 0 ? fitNumerals(digits, width / 4, rows, isAscii) : undefined;
  const scoreWidth = spaced(numerals ? numeralsWidth(digits, numerals) : digits);
  const remarkWidth =
    width - scoreWidth >= (digits > 0 ? 20 : 14) ? spaced(widest(({ remark }) => widthOf(remark))) : 0;
  const free = width - scoreWidth - remarkWidth;
  const longest = widest(({ name }) => headlines.get(name)?.width ?? widthOf(name));
  const beside = Math.min(longest, Math.ceil(rows > 1 ? width / 2 : free * (digits > 0 ? 0.75 : 0.5)));
  const hasBar = free - spaced(beside) >= LEAST.bar && (digits > 0 ? free > 20 : remarkWidth > 0);
  const nameWidth = hasBar ? beside : digits > 0 ? free : width - 1;
  const barWidth = free - spaced(nameWidth);
  const levels = isAscii ? LEVELS.ascii : LEVELS.blocks;

  function drawBar({ share, colour }: Lane, left: number, row: number): void {
    const length = share > 0 ? Math.max(1, Math.round(share * barWidth)) : 0;
    const isSolid = pitch > 1 && (colourLevel > 0 || rows > 1);
    const middle = row + (rows >> 1);
    if (isSolid) canvas.rect(left, 2 * row, barWidth, 2 * rows, (x) => (x < left + length ? colour : colours.surface));
    else canvas.label(left, middle, glyphs.square.repeat(length), colour);
    if (!isSolid || colourLevel === 0)
      canvas.label(left + length, middle, glyphs.separator.repeat(barWidth - length), colours.quiet);
  }

  return (lane, column, row) => {
    const { name, share, colour, score, mark } = lane;
    const middle = row + (rows >> 1);
    const headline = headlines.get(name);
    const isMarked = !hasBar && score === undefined;
    if (isMarked)
      canvas.label(
        column,
        row,
        mark ?? levels.charAt(Math.ceil(share * (levels.length - 1))),
        mark ? lane.remarkColour : colour,
      );
    if (headline) drawHeadline(canvas, headline, [column, 2 * (row + rows) - headline.height], () => colour);
    else if (nameWidth >= LEAST.name || hasBar)
      canvas.label(column + (isMarked ? 1 : 0), middle, clipped(name, nameWidth));
    if (hasBar) drawBar(lane, column + spaced(nameWidth), row);
    if (remarkWidth > 0 && !isMarked)
      canvas.label(column + free, middle, padStart(lane.remark, remarkWidth), lane.remarkColour);
    if (score === undefined) return;
    const right = column + width;
    if (!numerals) canvas.label(right - String(score).length, middle, String(score));
    else {
      const left = right - numeralsWidth(String(score).length, numerals);
      drawNumerals(canvas, score, numerals, [left, 2 * (row + rows) - numerals.height], colour);
    }
  };
}
