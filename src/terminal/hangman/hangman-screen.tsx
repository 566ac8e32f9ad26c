import type { ReactNode } from 'react';
import type { MatchClient } from '../../core/client.ts';
import { boardTitle, modeLabel } from '../../games/hangman/narration.ts';
import { resultsOf } from '../../player/store/results.ts';
import { useMatch } from '../hooks/use-match.ts';
import { useText } from '../hooks/use-text.ts';
import { useVisit } from '../hooks/use-visit.ts';
import { HangmanStage } from './hangman-stage.tsx';
import { useEndingKeys } from './use-ending-keys.tsx';

export function HangmanScreen({ match }: { readonly match: MatchClient<'hangman'> }): ReactNode {
  const { view } = useMatch(match);
  const { visit, settings } = useVisit();
  const text = useText();
  const endingKeys = useEndingKeys(match);
  const { level } = match.about;

  const played = resultsOf('hangman', visit.results);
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
