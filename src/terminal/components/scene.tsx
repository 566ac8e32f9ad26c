import { memo, type ReactNode } from 'react';
import { Canvas, Picture } from '../art/canvas.tsx';
import { drawLineArt, LINE_ART } from '../art/line-art.ts';
import { Pen, type Story } from '../art/pen.ts';
import { drawConfetti } from '../art/scenery.ts';
import { SCENES, type SceneName } from '../art/scenes.ts';
import type { Size } from '../hooks.ts';
import { type ThemeOptions, useTheme } from '../theme/theme.ts';

export interface SceneProps extends Story, Size {
  readonly name: SceneName;
  /** Sideways, in columns. */
  readonly shake?: number;
  /** How far confetti has fallen, from 0 to 1. */
  readonly confetti?: number;
}

/** Columns to a row: the least that holds the story, and the most that does not look empty. */
const ASPECT = { least: 2.6, most: 3.4 } as const;

/** Pixels need more rows where there is no colour or no half block to tell them apart. */
function leastPixelRows({ isAscii, colourLevel }: ThemeOptions): number {
  if (isAscii) return colourLevel === 0 ? Infinity : 22;
  return colourLevel === 0 ? 14 : 8;
}

/** The size that a scene takes in a room, if it fits at all. */
export function fitScene(room: Size, theme: ThemeOptions): Size | undefined {
  const height = Math.min(room.height, Math.floor(room.width / ASPECT.least));
  if (height >= leastPixelRows(theme)) return { width: Math.min(room.width, Math.round(height * ASPECT.most)), height };
  return Object.values(LINE_ART).find(({ width, height }) => width <= room.width && height <= room.height);
}

/** A picture of how the game stands, at a size from `fitScene`. */
export const Scene = memo(function Scene(props: SceneProps): ReactNode {
  const { name, width, height, shake = 0, confetti = 1 } = props;
  const theme = useTheme();
  if (width <= LINE_ART.large.width) {
    return <Picture canvas={drawLineArt(name, height < LINE_ART.large.height ? 'small' : 'large', props, theme)} />;
  }
  const canvas = new Canvas(width, height);
  const pen = Pen.over(canvas, shake);
  SCENES[name](pen, props);
  if (confetti < 1) drawConfetti(pen, confetti);
  return <Picture canvas={canvas} />;
});
