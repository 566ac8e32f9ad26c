import { type ReactNode, useEffect, useMemo } from 'react';
import type { MatchClient } from '../../core/client.ts';
import { dailyFacts } from '../../games/hangman/daily.ts';
import { againstPar, describePar, gridOf, nextWord, shareTags } from '../../games/hangman/daily-narration.ts';
import { dailyRecordOf } from '../../games/hangman/daily-record.ts';
import { modeLabel } from '../../games/hangman/narration.ts';
import { widthOf } from '../../text/layout.ts';
import { capitalised } from '../../text/manner.ts';
import type { Note } from '../components/notes.tsx';
import { HangmanStage } from '../hangman/hangman-stage.tsx';
import { useEndingKeys } from '../hangman/use-ending-keys.tsx';
import { useMatch } from '../hooks/use-match.ts';
import { useNavigation } from '../hooks/use-navigation.ts';
import { usePlayer } from '../hooks/use-player.ts';
import { useStageSize } from '../hooks/use-stage-size.ts';
import { useTerminal } from '../hooks/use-terminal.ts';
import { useText } from '../hooks/use-text.ts';
import { useTheme } from '../theme/theme.ts';
import { isCharacter, type Key } from '../tty/keys.ts';
import { squares } from './squares.ts';
import { useMinute } from './use-minute.ts';
import { useShare } from './use-share.ts';

/** In a narrower window the header has no room for the category. */
const WIDE_FROM = 60;
const MOST_GRID_WIDTH = 60;

export function DailyScreen({ match }: { readonly match: MatchClient<'hangman'> }): ReactNode {
  const { view, isOver } = useMatch(match);
  const { player, settings } = usePlayer();
  const text = useText();
  const theme = useTheme();
  const { width } = useStageSize();
  const { push } = useNavigation();
  const { keep } = useTerminal();
  const facts = useMemo(() => dailyFacts(match, player.platform.packs), [match, player]);
  const record = useMemo(() => (isOver ? dailyRecordOf(player) : undefined), [isOver, player]);
  const now = useMinute(isOver);
  const share = useShare(match, facts);
  const usual = useEndingKeys(match);
  const { day, par, isEarly } = facts;

  useEffect(() => {
    if (share?.text) keep(share.text);
  }, [share?.text, keep]);

  const ending = useMemo(() => {
    if (!isOver) return undefined;
    const cells = gridOf(view).flat();
    const tags = shareTags(view, facts, text, 'ascii').map(capitalised).join(' · ');
    const isRoomy = cells.length * 4 + widthOf(tags) + 1 <= Math.min(width / 2, MOST_GRID_WIDTH);
    const grid = `${squares(cells, theme, isRoomy ? 3 : 2)}  ${theme.paint.quiet(tags)}`;
    // The counter above has the mistakes, so the par takes their place.
    const score = againstPar(view, facts, text);
    return { ...(score && { verdict: `${text.daily.won} ${score}` }), lines: [grid] };
  }, [isOver, view, facts, text, theme, width]);

  function onEndingKey(key: Key): void {
    if (isCharacter(key, 'c')) share?.copy();
    else if (isCharacter(key, 'd')) {
      push(import('./calendar-screen.tsx').then(({ CalendarScreen }) => <CalendarScreen initial={day} />));
    } else usual.onEndingKey(key);
  }

  function notes(): Note[] {
    if (isEarly) return isOver || view.turns.length === 0 ? [{ text: text.daily.early, tone: 'warning' }] : [];
    if (record) {
      const sentences = [text.daily.streak(record.streakOn(day)), nextWord(record, now, text)];
      return [{ text: sentences.join(widthOf(sentences.join(' ')) > width ? '\n' : ' '), tone: 'plain' }];
    }
    const isUntouched = view.turns.length === 0 && !view.usedClue && !view.hint;
    return isUntouched && par !== undefined ? [{ text: describePar(par, text), tone: 'quiet' }] : [];
  }

  return (
    <HangmanStage
      view={view}
      send={match.send}
      scene={settings.art}
      hasInstantKeys={settings.instant}
      title={[modeLabel(view, match.about, text), width > WIDE_FROM && view.category].filter(Boolean).join(' · ')}
      labels={[
        isEarly && text.daily.earlyTag,
        par !== undefined && text.daily.par(par),
        view.hintsUsed > 0 && text.hangman.tags.helped,
      ]}
      banner={width > WIDE_FROM || view.category === '' || isOver ? undefined : view.category}
      notes={notes()}
      ending={ending}
      endingHints={usual.endingHints.toSpliced(1, 0, ['c', text.keys.copy], ['d', text.calendar.key])}
      onEndingKey={onEndingKey}
    />
  );
}
