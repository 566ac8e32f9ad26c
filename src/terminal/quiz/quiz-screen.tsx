import { basename } from 'node:path';
import { type ReactNode, useEffect, useState } from 'react';
import type { MatchClient } from '../../core/client.ts';
import { countRight, describeMark, quizTitle, quizVerdict } from '../../games/quiz/narration.ts';
import { missedEntries } from '../../games/quiz/rules.ts';
import { tidyText } from '../../lists/reader/tidy.ts';
import { BRIGHTS } from '../art/scenes/outdoors.ts';
import { BigText } from '../components/big-text.tsx';
import type { Note } from '../components/notes.tsx';
import { Summary } from '../components/summary.tsx';
import { SeriesStage } from '../hangman/series-stage.tsx';
import { useMatch } from '../hooks/use-match.ts';
import { useNavigation } from '../hooks/use-navigation.ts';
import { usePlayAgain } from '../hooks/use-play-again.ts';
import { usePlayer } from '../hooks/use-player.ts';
import { useStageSize } from '../hooks/use-stage-size.ts';
import { useTerminal } from '../hooks/use-terminal.ts';
import { useText } from '../hooks/use-text.ts';
import { useTheme } from '../theme/theme.ts';
import { isCharacter, type Key } from '../tty/keys.ts';

interface Props {
  readonly match: MatchClient<'quiz'>;
}

const RETRY_MS = 3000;
const WIDE_FROM = 60;

export function QuizScreen({ match }: Props): ReactNode {
  const { view } = useMatch(match);
  const text = useText();
  const { glyphs } = useTheme();
  const { width } = useStageSize();
  const place = text.quiz.place(view.number, view.length);
  return (
    <SeriesStage
      match={match}
      title={width >= WIDE_FROM ? `${place} · ${quizTitle(view, text)}` : place}
      labels={[view.outcomes.length > 0 && `${glyphs.tick} ${countRight(view)}`, view.sheet.name]}
      summary={<QuizSummary match={match} />}
    />
  );
}

function QuizSummary({ match }: Props): ReactNode {
  const { view } = match.snapshot();
  const text = useText();
  const { quiz: say, keys } = text;
  const { leave } = useTerminal();
  const { openHome } = useNavigation();
  const playAgain = usePlayAgain();
  const { colours } = useTheme();
  const reportNote = useReportNote(view.sheet.report);
  const hasMissed = missedEntries(view).length > 0;

  function onKey(key: Key): void {
    if (isCharacter(key, 'q')) leave();
    else if (key.name === 'enter' && hasMissed) playAgain(match);
    else if (key.name === 'enter') openHome();
  }

  return (
    <Summary
      title={[quizTitle(view, text), view.sheet.name].filter(Boolean).join(' · ')}
      head={(room) => (
        <BigText text={`${countRight(view)}/${view.length}`} colour={hasMissed ? colours.accent : BRIGHTS} {...room} />
      )}
      verdicts={[{ text: quizVerdict(view, text), tone: hasMissed ? 'strong' : 'good' }, ...reportNote]}
      words={view.outcomes.map((mark) => ({
        answer: mark.entry.answer,
        mark: mark.status === 'lost' ? 'cross' : mark.mistakes + mark.hintsUsed === 0 ? 'star' : 'tick',
        detail: describeMark(mark, text),
      }))}
      hints={[...(hasMissed ? [['enter', say.playMissed, say.playMissedShort] as const] : []), ['q', keys.leave]]}
      onKey={onKey}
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
