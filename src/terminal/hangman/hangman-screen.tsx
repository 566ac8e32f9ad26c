import type { ReactNode } from 'react';
import type { MatchClient } from '../../core/client.ts';
import { boardTitle, modeLabel } from '../../games/hangman/narration.ts';
import { resultsOf } from '../../games/module.ts';
import { useMatch } from '../hooks/use-match.ts';
import { usePlayer } from '../hooks/use-player.ts';
import { useText } from '../hooks/use-text.ts';
import { HangmanStage } from './hangman-stage.tsx';
import { useEndingKeys } from './use-ending-keys.tsx';

export function HangmanScreen({ match }: { readonly match: MatchClient<'hangman'> }): ReactNode {
  const { view } = useMatch(match);
  const { player, settings } = usePlayer();
  const text = useText();
  const endingKeys = useEndingKeys(match);
  const { level } = match.about;

  const played = resultsOf('hangman', player.saves.finishedNow);
  return (
    <HangmanStage
      view={view}
      send={match.send}
      scene={settings.art}
      hasInstantKeys={settings.instant}
      title={boardTitle(modeLabel(view, match.about, text), view.category, text)}
      labels={[
        view.hintsUsed > 0 && text.hangman.tags.helped,
        played.length > 0 && text.hangman.tally(played.filter(({ won }) => won).length, played.length),
        level && text.levels[level],
      ]}
      {...endingKeys}
    />
  );
}
