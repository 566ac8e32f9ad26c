import { basename } from 'node:path';
import { type ReactNode, useEffect, useState } from 'react';
import type { MatchClient } from '../../core/client.ts';
import type { Note } from '../../core/presenter.ts';
import type { SeriesSummary } from '../../games/hangman/series-presenter.ts';
import { countRight, quizPresenter } from '../../games/quiz/presenter.ts';
import type { QuizView } from '../../games/quiz/rules.ts';
import { tidyText } from '../../lists/reader/tidy.ts';
import { BRIGHTS } from '../art/scenery.ts';
import { Summary } from '../components/page.tsx';
import { BigText } from '../components/text.tsx';
import { RecallStage, WordStage } from '../hangman/word-stage.tsx';
import { usePlayer, useText } from '../hooks.ts';
import { useTheme } from '../theme/theme.ts';
import { usePresenter } from '../use-presenter.ts';

const RETRY_MS = 3000;

export function QuizScreen({ match }: { readonly match: MatchClient<'quiz'> }): ReactNode {
  const { shown } = usePresenter(match, quizPresenter);
  const { view, summary, recall, actions } = shown;
  if (summary) return <QuizSummary {...summary} actions={actions} view={view} />;
  if (recall) return <RecallStage shown={shown} recall={recall} />;
  return <WordStage key={view.number} shown={shown} scene={view.word.isGentle && 'garden'} keepsClue />;
}

function QuizSummary({ view, ...summary }: SeriesSummary & { readonly view: QuizView }): ReactNode {
  const { colours } = useTheme();
  const reportNote = useReportNote(view.sheet.report);
  const right = countRight(view);
  return (
    <Summary
      {...summary}
      head={(room) => (
        <BigText text={`${right}/${view.length}`} colour={right < view.length ? colours.accent : BRIGHTS} {...room} />
      )}
      verdicts={[...summary.verdicts, ...reportNote]}
    />
  );
}

/** Says whether the report has every row, and keeps trying while it does not. */
function useReportNote(file: string | undefined): Note[] {
  const { reports } = usePlayer().player;
  const { quiz, classReport } = useText();
  const [stuck, setStuck] = useState(reports.stuck);
  const problem = stuck.find(({ path }) => path === file)?.problem;
  useEffect(() => {
    if (!problem) return undefined;
    const timer = setInterval(() => {
      reports.retry();
      setStuck(reports.stuck);
    }, RETRY_MS);
    return () => clearInterval(timer);
  }, [problem, reports]);
  if (file === undefined) return [];
  const name = tidyText(basename(file));
  return [
    problem ? { text: classReport.problems[problem](name), tone: 'warning' } : { text: quiz.reported, tone: 'quiet' },
  ];
}
