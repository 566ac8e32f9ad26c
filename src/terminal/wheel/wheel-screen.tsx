import type { ReactNode } from 'react';
import type { MatchClient } from '../../core/client.ts';
import { resultsOf } from '../../games/module.ts';
import { useMatch } from '../hooks/use-match.ts';
import { usePlayAgain } from '../hooks/use-play-again.ts';
import { usePlayer } from '../hooks/use-player.ts';
import { useTerminal } from '../hooks/use-terminal.ts';
import { useText } from '../hooks/use-text.ts';
import { isCharacter, type Key } from '../tty/keys.ts';
import { describeSeries } from './series.ts';
import { WheelStage } from './wheel-stage.tsx';

/** Bots that play among themselves have nobody to press Enter. */
const WATCHED_STANDINGS_MS = 5000;

export function WheelScreen({ match }: { readonly match: MatchClient<'wheel'> }): ReactNode {
  const { view, isOver } = useMatch(match);
  const { player } = usePlayer();
  const text = useText();
  const { leave } = useTerminal();
  const playAgain = usePlayAgain();

  function onEndingKey(key: Key): void {
    if (key.name === 'enter') playAgain(match);
    else if (isCharacter(key, 'q')) leave();
  }

  return (
    <WheelStage
      match={match}
      standingsMs={view.seats.every(({ bot }) => bot) ? WATCHED_STANDINGS_MS : undefined}
      series={isOver ? describeSeries(view.seats, resultsOf('wheel', player.saves.finishedNow), text) : undefined}
      endingHints={[
        ['enter', text.keys.playAgain],
        ['q', text.keys.leave],
      ]}
      onEndingKey={onEndingKey}
    />
  );
}
