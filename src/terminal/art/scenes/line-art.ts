import type { Tone } from '../../theme/palette.ts';
import type { Theme } from '../../theme/theme.ts';
import { Canvas } from '../canvas.ts';
import type { SceneName } from './index.ts';
import type { Story } from './pen.ts';
import { STRIPS } from './strips.ts';

export const LINE_ART = { large: { width: 13, height: 9 }, small: { width: 7, height: 4 } } as const;
const STEPS = 7;

/** Whatever the limit, the first mistake shows, and only the end is the last step. */
function frameOf({ progress, status }: Story): number {
  if (status === 'won') return STEPS + 1;
  return progress === 1 ? STEPS : Math.min(STEPS - 1, Math.ceil(progress * STEPS - 1e-6));
}

/** A scene in characters, for a room or a terminal in which pixels would not do. */
export function drawLineArt(
  name: SceneName,
  size: keyof typeof LINE_ART,
  story: Story & { readonly shake?: number },
  { colours }: Theme,
): Canvas {
  const { width, height } = LINE_ART[size];
  const { [size]: strip, tones } = STRIPS[name];
  const canvas = new Canvas(width, height);
  const start = frameOf(story) * (width + 1);
  for (const [row, line] of strip.split('\n').slice(1, -1).entries()) {
    for (const [column, character] of [...line.slice(start, start + width)].entries()) {
      const tone = (Object.keys(tones) as Tone[]).find((candidate) => tones[candidate]?.includes(character));
      if (character !== ' ') canvas.label(column + (story.shake ?? 0), row, character, tone && colours[tone]);
    }
  }
  return canvas;
}
