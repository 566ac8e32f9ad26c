import { useMemo, useState } from 'react';
import type { AnyClient, MatchClient } from '../../core/client.ts';
import { boardText, HIDDEN } from '../../core/letters/tiles.ts';
import type { SavedMatch } from '../../core/saved-match.ts';
import { GAMES, type GameName, MODES, type ModeName } from '../../games/index.ts';
import { SETTING_ROWS } from '../../player/settings.ts';
import { useNavigation } from '../hooks/use-navigation.ts';
import { useNotices } from '../hooks/use-notices.ts';
import { usePlayer } from '../hooks/use-player.ts';
import { useText } from '../hooks/use-text.ts';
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
function boardOf<Name extends GameName>(match: MatchClient<Name>): string {
  const tiles = GAMES[match.game].tiles(match.snapshot().view);
  return tiles.length > MOST_SPACED_TILES ? boardText(tiles) : tiles.map((tile) => tile ?? HIDDEN).join(' ');
}

/** What the home screen offers to play, Continue first, and what Esc does there. */
export function useWays(): { readonly ways: readonly Way[]; backToGame(): void } {
  const text = useText();
  const { player, settings, takeUp } = usePlayer();
  const { match, play, push, back } = useNavigation();
  const { notify } = useNotices();
  const [settingsAtFirst] = useState(settings);
  const [listAtFirst] = useState(player.supply.own.words);

  const unfinished = useMemo((): { match: AnyClient; saved?: SavedMatch } | undefined => {
    const { isOver, revision } = match?.snapshot() ?? { isOver: true, revision: 0 };
    if (match && !isOver && revision > 0 && !player.saves.isFinished(match.id)) return { match };
    const saved = player.saves.latestUnfinished();
    return saved && (saved.id === match?.id ? { match } : { match: player.games.resume(saved), saved });
  }, [player, match]);

  const results = useMemo(() => player.profile.results(), [player]);
  // The supply follows the settings.
  const statuses = useMemo(
    () => new Map(MODES.map((mode) => [mode.name, mode.status?.(player.supply, results, text)])),
    [player, results, settings, text],
  );

  function start(name: ModeName): void {
    const setUp = setUpScreen(name);
    const next = setUp ? undefined : (player.games.start(name, undefined as never) as AnyClient | undefined);
    if (setUp) push(setUp);
    else if (next) play(next);
    else notify(text.notices.nothingToPractise);
  }

  function backToGame(): void {
    const isDealChanged =
      player.supply.own.words !== listAtFirst ||
      SETTING_ROWS.some(([name, row]) => row.changesDeal && settings[name] !== settingsAtFirst[name]);
    if (!match || (isDealChanged && isFreshWord(match))) start('hangman');
    else back();
  }

  const resuming: Way = {
    name: 'continue',
    label: text.menu.continue,
    status: unfinished ? boardOf<GameName>(unfinished.match) : text.menu.backToBoard,
    about: text.menu.about.continue,
    onEnter: () => (unfinished?.saved ? takeUp(unfinished.saved, play) : backToGame()),
  };
  const modes = MODES.filter((mode) => mode.homePlace).map(({ name }): Way => {
    const { label, tagline, about } = text.modes[name];
    const status = statuses.get(name);
    return {
      name,
      label,
      about,
      status: status ?? tagline,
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
