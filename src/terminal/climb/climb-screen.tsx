import { type ReactNode, useEffect } from 'react';
import type { MatchClient } from '../../core/client.ts';
import { climbHistory } from '../../games/climb/narrator.ts';
import { climbPresenter } from '../../games/climb/presenter.ts';
import { Page } from '../components/page.tsx';
import { WordStage } from '../hangman/word-stage.tsx';
import { useNavigation } from '../hooks/use-navigation.ts';
import { useCopy, usePresenter } from '../hooks/use-presenter.ts';
import { useTerminal } from '../hooks/use-terminal.ts';
import { useText } from '../hooks/use-text.ts';
import { useTheme } from '../theme/theme.ts';
import { Banner } from './banner.tsx';
import { ClimbSummary } from './climb-summary.tsx';

export function ClimbScreen({ match }: { readonly match: MatchClient<'climb'> }): ReactNode {
  const { climb: say, challenge } = useText();
  const { push } = useNavigation();
  const { keep } = useTerminal();
  const copy = useCopy();
  const { shown, history } = usePresenter(match, climbPresenter, {
    history: (player) => climbHistory(match, player),
    requests: { rules: () => push(<RulesScreen />), copy: (): void => copy(command, challenge.staysOnScreen) },
  });
  const { view, summary, actions } = shown;
  const command = history?.command() ?? '';
  useEffect(() => {
    if (command) keep(`${say.send}\n${command}`);
  }, [command, keep, say]);
  if (summary) return <ClimbSummary {...summary} actions={actions} view={view} command={command} />;
  return <WordStage key={view.number} shown={shown} keepsClue banner={<Banner view={view} />} />;
}

function RulesScreen(): ReactNode {
  const { modes, climb } = useText();
  const { paint } = useTheme();
  const lines = climb.rules.flatMap(({ title, body }) => ['', paint.accent(title), body]).slice(1);
  return <Page title={modes.climb.label} content={() => lines} />;
}
