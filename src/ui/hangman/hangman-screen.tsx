import { type ReactNode, useEffect, useMemo } from 'react';
import type { MatchClient } from '../../match/client.ts';
import { dailyStreaks } from '../../profile/statistics.ts';
import { resultsOf } from '../../store/results.ts';
import { modeLabel, shareLine } from '../../text/hangman.ts';
import { useMatch } from '../hooks/use-match.ts';
import { useNavigation } from '../hooks/use-navigation.ts';
import { usePlayAgain } from '../hooks/use-play-again.ts';
import { useTerminal } from '../hooks/use-terminal.ts';
import { useText } from '../hooks/use-text.ts';
import { useVisit } from '../hooks/use-visit.ts';
import { isCharacter, type Key } from '../terminal/keys.ts';
import { HangmanStage } from './hangman-stage.tsx';

export function HangmanScreen({ match }: { readonly match: MatchClient<'hangman'> }): ReactNode {
  const { view, isOver } = useMatch(match);
  const { visit, settings } = useVisit();
  const text = useText();
  const { push } = useNavigation();
  const { leave, keep } = useTerminal();
  const playAgain = usePlayAgain();
  const { day, level } = match.about;

  const share = isOver && day ? shareLine(view, match.about, text) : undefined;
  const ending = useMemo(() => {
    if (!share || !day) return undefined;
    const { streak } = dailyStreaks(resultsOf('hangman', visit.profile.results()), day);
    return { lines: [text.daily.streak(streak)] };
  }, [share, day, visit, text]);
  useEffect(() => {
    if (share) keep(share);
  }, [share, keep]);

  function onEndingKey(key: Key): void {
    if (key.name === 'enter') playAgain(match);
    else if (isCharacter(key, 'q')) leave();
    else if (isCharacter(key, 'r')) {
      push(import('./review-screen.tsx').then(({ ReviewScreen }) => <ReviewScreen view={view} about={match.about} />));
    }
  }

  const played = resultsOf('hangman', visit.results);
  return (
    <HangmanStage
      view={view}
      send={match.send}
      scene={settings.art}
      hasInstantKeys={settings.instant}
      title={[modeLabel(view, match.about, text), view.category].filter(Boolean).join(' · ')}
      labels={[
        view.hintsUsed > 0 && text.hangman.tags.helped,
        played.length > 0 && text.hangman.tally(played.filter(({ won }) => won).length, played.length),
        level && text.levels[level],
      ]}
      notes={share ? [{ text: share, tone: 'plain' }] : []}
      ending={ending}
      endingHints={[
        ['enter', text.keys.playAgain],
        ['r', text.keys.review],
        ['q', text.keys.leave],
      ]}
      onEndingKey={onEndingKey}
    />
  );
}
