import { Box, Text } from 'ink';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { MatchClient } from '../../core/client.ts';
import type { SeriesSummary } from '../../games/hangman/series-presenter.ts';
import { type LessonHistory, lessonHistory, lessonPresenter } from '../../games/learn/presenter.ts';
import { loadScheduler, MASTERIES } from '../../games/learn/progress.ts';
import { widthOf, wrapped } from '../../text/layout.ts';
import { Picture } from '../art/canvas.tsx';
import { Caption } from '../components/notes.tsx';
import { hintsOf, Stage } from '../components/stage.tsx';
import { RecallStage } from '../hangman/recall-stage.tsx';
import { WordStage } from '../hangman/word-stage.tsx';
import { usePlayer, useStageSize, useText } from '../hooks/contexts.ts';
import { usePresenter } from '../hooks/use-presenter.ts';
import { useTheme } from '../theme/theme.ts';
import { flowerBed, STAGE_COLOURS } from './flower-bed.ts';

export function LearnScreen({ match }: { readonly match: MatchClient<'learn'> }): ReactNode {
  const { art = 'garden' } = usePlayer().player.profile.options.flags;
  const { shown, history } = usePresenter(match, lessonPresenter, {
    history: (player) => lessonHistory(match, player),
  });
  // No key should have to wait for it.
  useEffect(() => void loadScheduler(), []);
  const { view, summary, recall, actions } = shown;
  if (summary && history) return <LessonEnding {...summary} actions={actions} history={history} />;
  if (recall) return <RecallStage shown={shown} recall={recall} />;
  return <WordStage key={view.number} shown={shown} scene={art} keepsClue />;
}

const MOST_PICTURE = { width: 150, rows: 36 } as const;

/** The list as a flower bed, its figures, the words of this lesson, and when to come back. */
function LessonEnding({
  title,
  verdicts,
  words,
  actions,
  history,
}: SeriesSummary & { readonly history: LessonHistory }): ReactNode {
  const { stages } = useText().learn;
  const { paint, style, glyphs } = useTheme();
  const stage = useStageSize();
  const [progress] = useState(history.progress);
  const width = Math.min(stage.width, MOST_PICTURE.width);
  const gap = stage.height >= 18 ? 1 : 0;

  const parts = MASTERIES.toReversed().filter((name) => progress[name] > 0);
  const legend = parts.map(
    (name) => `${style(glyphs.square, { colour: STAGE_COLOURS[name] })} ${stages[name](progress[name])}`,
  );
  const marked = words
    .map(({ answer, mark }) => `${mark === 'tick' ? glyphs.tick : glyphs.ring} ${answer}`)
    .join('   ');
  const verdict = verdicts.map(({ text, tone }) => paint[tone](text));
  const fit = (items: string[], between: string): string[] =>
    widthOf(items.join(between)) <= width ? [items.join(between)] : items;
  const lines = [...(gap ? fit(legend, '   ') : []), ...fit(verdict, ' ')];
  const wordRows = Math.min(wrapped(marked, width).length, 1 + gap);
  const rows = Math.min(MOST_PICTURE.rows, stage.height - lines.length - wordRows - 2 * gap);
  const canvas = useMemo(() => flowerBed(progress, width, rows), [progress, width, rows]);
  return (
    <Stage title={title} hints={hintsOf(actions)}>
      <Picture canvas={canvas} />
      <Box flexDirection="column" alignItems="center" marginY={gap}>
        {lines.map((line) => (
          <Text key={line} wrap="truncate">
            {line}
          </Text>
        ))}
        <Caption text={marked} width={width} height={wordRows} />
      </Box>
    </Stage>
  );
}
