import { Text } from 'ink';
import { type ReactNode, useEffect } from 'react';
import type { MatchClient } from '../../core/client.ts';
import { climbHistory, climbPresenter } from '../../games/climb/presenter.ts';
import type { ClimbView } from '../../games/climb/rules.ts';
import { signed } from '../../games/hangman/narration.ts';
import { widthOf } from '../../text/layout.ts';
import { Page } from '../components/page.tsx';
import { WordStage } from '../hangman/word-stage.tsx';
import { useNavigation, useStageSize, useTerminal, useText } from '../hooks/contexts.ts';
import { useCopy, usePresenter } from '../hooks/use-presenter.ts';
import { useTheme } from '../theme/theme.ts';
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

/** The score, the score to beat, and what the word pays. The last parts give way in a narrow window. */
export function Banner({ view: { tally, stakes, rival, word } }: { readonly view: ClimbView }): ReactNode {
  const text = useText();
  const say = text.climb.banner;
  const { paint, glyphs } = useTheme();
  const { width } = useStageSize();
  const isPlaying = word.status === 'playing';
  const isAhead = rival !== null && tally.score > rival.score;
  const multiplier = (stakes.multiplier > 1 ? paint.warning : paint.quiet)(`×${stakes.multiplier}`);
  const parts = [
    `${paint.quiet(say.score)} ${paint.strong(text.number(tally.score))}${isPlaying ? ` ${multiplier}` : ''}`,
    rival && paint[isAhead ? 'good' : 'warning'](`${isAhead ? say.beaten : say.toBeat} ${text.number(rival.score)}`),
    isPlaying && `${paint.quiet(say.worth)} ${paint.accent(signed(stakes.worth - stakes.spent, text))}`,
    isPlaying && stakes.bonus > 0 && `${paint.quiet(say.call)} ${paint.good(signed(stakes.bonus, text))}`,
  ].filter(Boolean);
  const lines = parts.map((_, dropped) =>
    parts.slice(0, parts.length - dropped).join(paint.quiet(` ${glyphs.separator} `)),
  );
  return <Text wrap="truncate">{lines.find((line) => widthOf(line) <= width) ?? parts[0]}</Text>;
}
