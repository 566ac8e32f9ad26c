import { type ReactNode, useState } from 'react';
import type { MatchClient } from '../../core/client.ts';
import { useMatch } from '../hooks/use-match.ts';
import { usePlayer } from '../hooks/use-player.ts';
import { useText } from '../hooks/use-text.ts';
import { HangmanStage, type HangmanStageProps } from './hangman-stage.tsx';
import type { Send } from './use-guessing.ts';

type Dressing = Pick<HangmanStageProps, 'labels' | 'banner' | 'notes' | 'helpLabel' | 'ending' | 'moreHints'>;

interface SeriesStageProps extends Dressing {
  readonly match: MatchClient<'climb' | 'quiz'>;
  readonly title: string;
  /** The screen that follows the last word. */
  readonly summary: ReactNode;
}

/** One word after another. Each stays on the board, finished, until Enter. */
export function SeriesStage({ match, title, summary, ...dressing }: SeriesStageProps): ReactNode {
  const { view, isOver } = useMatch(match);
  const { settings } = usePlayer();
  const text = useText();
  const [isSummedUp, setSummedUp] = useState(false);
  if (isSummedUp) return summary;
  return (
    <HangmanStage
      {...dressing}
      key={view.number}
      keepsClue
      view={view.word}
      send={match.send as Send}
      scene={settings.art}
      hasInstantKeys={settings.instant}
      title={[title, view.word.category].filter(Boolean).join(' · ')}
      endingHints={[['enter', isOver ? text.climb.summary : text.quiz.nextWord]]}
      onEndingKey={({ name }) => {
        if (name !== 'enter') return;
        if (isOver) setSummedUp(true);
        else void match.send({ type: 'next' });
      }}
    />
  );
}
