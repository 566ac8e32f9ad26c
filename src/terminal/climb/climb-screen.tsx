import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { MatchClient } from '../../core/client.ts';
import { climbCommand } from '../../games/climb/code.ts';
import { personalBest } from '../../games/climb/index.ts';
import { describeStep, signed } from '../../games/climb/narration.ts';
import { nextHelp } from '../../games/hangman/rules/view.ts';
import { Page } from '../components/page.tsx';
import { SeriesStage } from '../hangman/series-stage.tsx';
import { useKeypress } from '../hooks/use-keypress.ts';
import { useMatch } from '../hooks/use-match.ts';
import { useNavigation } from '../hooks/use-navigation.ts';
import { usePlayer } from '../hooks/use-player.ts';
import { useStageSize } from '../hooks/use-stage-size.ts';
import { useTerminal } from '../hooks/use-terminal.ts';
import { useText } from '../hooks/use-text.ts';
import { useTheme } from '../theme/theme.ts';
import { Banner } from './banner.tsx';
import { ClimbSummary } from './climb-summary.tsx';

const ROOMY = { width: 60, height: 16 } as const;

export function ClimbScreen({ match }: { readonly match: MatchClient<'climb'> }): ReactNode {
  const { view, revision, isOver } = useMatch(match);
  const { player } = usePlayer();
  const text = useText();
  const say = text.climb;
  const { push } = useNavigation();
  const { keep } = useTerminal();
  const { width, height } = useStageSize();
  const [best] = useState(() => personalBest(player));

  const command = useMemo(() => climbCommand(view, player.platform), [view, player]);
  useEffect(() => {
    if (command) keep(`${say.send}\n${command}`);
  }, [command, keep, say]);

  const ending = useMemo(() => {
    const step = view.outcomes[view.number - 1];
    if (!step) return undefined;
    const [verdict = '', ...lines] = describeStep(step, view, text);
    return step.isWon ? { headline: signed(step.points, text), verdict, lines } : { lines: [verdict] };
  }, [view, text]);

  // Tab arrives as down.
  useKeypress((key) => key.name === 'down' && push(<RulesScreen />), { isActive: !isOver });

  const help = nextHelp(view.word);
  const isWide = width >= ROOMY.width;
  const intro =
    isWide && height >= ROOMY.height ? `${say.intro(view.height)} ${say.introMore}` : say.intro(view.height);
  return (
    <SeriesStage
      match={match}
      title={
        isWide
          ? `${text.modes.climb.label} · ${text.quiz.place(view.number, view.height)}`
          : `${view.number}/${view.height}`
      }
      labels={[best > 0 && `${say.banner.best} ${text.number(best)}`]}
      banner={<Banner view={view} />}
      notes={revision === 0 ? [{ text: intro, tone: 'quiet' }] : []}
      helpLabel={help && `${text.keys[help]} ${signed(-view.stakes.prices[help], text)}`}
      moreHints={isOver ? [] : [['tab', say.rulesLabel]]}
      ending={ending}
      summary={<ClimbSummary match={match} best={best} command={command ?? ''} />}
    />
  );
}

function RulesScreen(): ReactNode {
  const { modes, climb } = useText();
  const { paint } = useTheme();
  const lines = climb.rules.flatMap(({ title, body }) => ['', paint.accent(title), body]).slice(1);
  return <Page title={modes.climb.label} content={() => lines} />;
}
