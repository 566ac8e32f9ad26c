import { type ReactNode, useMemo } from 'react';
import type { MatchClient } from '../../core/client.ts';
import { boardTitle } from '../../games/hangman/narration.ts';
import { resultsOf } from '../../games/module.ts';
import { useMatch } from '../hooks/use-match.ts';
import { usePlayAgain } from '../hooks/use-play-again.ts';
import { usePlayer } from '../hooks/use-player.ts';
import { useText } from '../hooks/use-text.ts';
import { HangmanStage } from './hangman-stage.tsx';

/** Only Enter goes on from an ending, so that a child who keeps pressing letters does not leave by accident. */
export function KidsScreen({ match }: { readonly match: MatchClient<'hangman'> }): ReactNode {
  const { view } = useMatch(match);
  const { player } = usePlayer();
  const text = useText();
  const { kids: say } = text;
  const playAgain = usePlayAgain();
  const { status } = view;

  const ending = useMemo(() => {
    if (status === 'playing') return undefined;
    const lines = status === 'lost' ? [say.encouragement] : [];
    return { headline: say.headlines[status], verdict: say[status], lines, isKind: true };
  }, [status, say]);

  const found = resultsOf('hangman', player.saves.finishedNow).filter(({ won }) => won).length;
  return (
    <HangmanStage
      view={view}
      send={match.send}
      scene="garden"
      hasInstantKeys={player.profile.options.flags.instant ?? true}
      title={boardTitle('', view.category, text)}
      labels={[found > 0 && say.found(found)]}
      ending={ending}
      endingHints={[['enter', say.nextWord]]}
      onEndingKey={(key) => key.name === 'enter' && playAgain(match)}
    />
  );
}
