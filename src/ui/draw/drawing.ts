import type { Art } from '../../store/records.ts';
import { ARTWORKS } from './pictures.ts';
import { paint, paintRuns } from './theme.ts';

const STAGES = 7;

/** The picture after some mistakes. Whatever the limit, the first mistake shows and only the loss completes it. */
export function drawArt(art: Art, size: 'large' | 'small', mistakes: number, limit: number): string[] {
  const { [size]: picture, tones } = ARTWORKS[art];
  const progress = (mistakes * STAGES) / (limit + 1);
  const stageSizes = new Map<number, number>();
  const cells = picture.map(([drawing, stages]) =>
    [...drawing].map((character, column) => {
      const stage = Number(stages[column]);
      stageSizes.set(stage, (stageSizes.get(stage) ?? 0) + 1);
      return { character, stage, order: stageSizes.get(stage) ?? 0 };
    }),
  );
  return cells.map((row) =>
    paintRuns(
      row.map(({ character, stage, order }) => {
        const isFirstStroke = mistakes > 0 && stage === 1 && order === 1;
        const isDrawn = isFirstStroke || stage - 1 + order / (stageSizes.get(stage) ?? 1) <= progress;
        return isDrawn ? [character, paint[tones[stage] ?? 'plain']] : [' ', paint.plain];
      }),
    ),
  );
}
