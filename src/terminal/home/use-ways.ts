import { useMemo, useState } from 'react';
import type { AnyClient } from '../../core/client.ts';
import { boardText, HIDDEN } from '../../core/letters/tiles.ts';
import type { SavedMatch } from '../../core/saved-match.ts';
import { MODE_ROWS, type ModeName } from '../../games/modes.ts';
import { SETTING_ROWS } from '../../player/settings.ts';
import { describeStatus } from '../../text/home.ts';
import { useNavigation } from '../hooks/use-navigation.ts';
import { useNotices } from '../hooks/use-notices.ts';
import { useText } from '../hooks/use-text.ts';
import { useVisit } from '../hooks/use-visit.ts';
import type { CardText } from './card.tsx';
import { roomSetUpScreen, setUpScreen } from './set-ups.tsx';

export interface Way extends CardText {
  onEnter(): void;
}

const MOST_SPACED_TILES = 10;

/** An ordinary word that nobody has tried yet. It gives way to one that suits new settings. */
export function isFreshWord(match: AnyClient): boolean {
  return match.game === 'hangman' && match.about.mode === 'hangman' && match.snapshot().view.turns.length === 0;
}

/** A short board is spaced out, so that its blanks can be counted. */
function boardOf(match: AnyClient): string {
  const { tiles } =
    match.game === 'climb' || match.game === 'quiz' ? match.snapshot().view.word : match.snapshot().view;
  return tiles.length > MOST_SPACED_TILES ? boardText(tiles) : tiles.map((tile) => tile ?? HIDDEN).join(' ');
}

/** What the home screen offers to play, Continue first, and what Esc does there. */
export function useWays(): { readonly ways: readonly Way[]; backToGame(): void } {
  const text = useText();
  const { visit, settings, takeUp } = useVisit();
  const { match, play, push, back } = useNavigation();
  const { notify } = useNotices();
  const [settingsAtFirst] = useState(settings);
  const [listAtFirst] = useState(visit.supply.own.words);

  const unfinished = useMemo((): { match: AnyClient; saved?: SavedMatch } | undefined => {
    const { isOver, revision } = match?.snapshot() ?? { isOver: true, revision: 0 };
    if (match && !isOver && revision > 0 && !visit.isFinished(match.id)) return { match };
    const saved = visit.latestUnfinished();
    return saved && (saved.id === match?.id ? { match } : { match: visit.resume(saved), saved });
  }, [visit, match]);

  const results = useMemo(() => visit.profile.results(), [visit]);
  // The supply follows the settings.
  const statuses = useMemo(
    () => new Map(MODE_ROWS.map(([name, mode]) => [name, mode.status?.(visit.supply, results)])),
    [visit, results, settings],
  );

  function start(name: ModeName): void {
    const setUp = setUpScreen(name);
    const next = setUp ? undefined : (visit.start(name, undefined) as AnyClient | undefined);
    if (setUp) push(setUp);
    else if (next) play(next);
    else notify(text.notices.nothingToPractise);
  }

  function backToGame(): void {
    const isDealChanged =
      visit.supply.own.words !== listAtFirst ||
      SETTING_ROWS.some(([name, row]) => row.changesDeal && settings[name] !== settingsAtFirst[name]);
    if (!match || (isDealChanged && isFreshWord(match))) start('hangman');
    else back();
  }

  const resuming: Way = {
    name: 'continue',
    label: text.menu.continue,
    status: unfinished ? boardOf(unfinished.match) : text.menu.backToBoard,
    about: text.menu.about.continue,
    onEnter: () => (unfinished?.saved ? takeUp(unfinished.saved, play) : backToGame()),
  };
  const modes = MODE_ROWS.filter(([, mode]) => mode.isOnHomeScreen).map(([name]): Way => {
    const { label, tagline, about } = text.modes[name];
    const status = statuses.get(name);
    return {
      name,
      label,
      about,
      status: (status && describeStatus(status, text)) ?? tagline,
      onEnter: () => start(name),
    };
  });
  const hosting: Way = {
    name: 'room',
    label: text.roomStage.host,
    status: text.roomStage.hostTagline,
    about: text.roomStage.aboutHost,
    onEnter: () => push(roomSetUpScreen()),
  };
  return { ways: [...(unfinished || match ? [resuming] : []), ...modes, hosting], backToGame };
}
