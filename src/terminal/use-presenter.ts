import { useLayoutEffect, useMemo, useRef, useState, useSyncExternalStore } from 'react';
import type { AnyClient, MatchClient } from '../core/client.ts';
import { Controller } from '../core/controller.ts';
import { systemClock } from '../core/platform.ts';
import type { AppRequest, Presentation, Presenter, RoomRole } from '../core/presenter.ts';
import type { GameName, Games } from '../games/index.ts';
import type { Player } from '../player/player.ts';
import type { RoomView } from '../room/protocol.ts';
import type { Catalogue } from '../text/catalogue.ts';
import { useKeypress, useScreen } from './hooks.ts';
import type { KeyQueue } from './key-queue.ts';
import type { Frame } from './room/frame.tsx';

interface PresenterOptions<History> {
  history?(player: Player): History;
  /** Memoise it. */
  readonly room?: RoomRole | undefined;
  /** Overrides the setting. */
  readonly isInstant?: boolean | undefined;
  /** What the screen does for a request. Playing again, the menu and leaving have a default. */
  readonly requests?: Partial<Record<AppRequest, (() => void) | undefined>>;
}

/** Plays a match through its presenter, with this screen's keys. Under another screen, its clock and bots stop. */
export function usePresenter<Name extends GameName, Ui, Shown extends Presentation, History = never>(
  match: MatchClient<Name>,
  presenter: Presenter<Games[Name], Ui, Shown, History, Catalogue>,
  { room, ...options }: PresenterOptions<History> = {},
): { readonly shown: Shown; readonly history: History | undefined } {
  const { queue, player, settings, text, isAnimated, openHome, play, leave, notify } = useScreen();
  const isInstant = options.isInstant ?? settings.instant;
  const [history] = useState(() => options.history?.(player));
  const context = useMemo(
    () => ({ text, isInstant, isAnimated, history, room }),
    [text, isInstant, isAnimated, history, room],
  );

  /** When practice has run out of words, an ordinary game follows. */
  function again(): void {
    const next = player.games.again(match as AnyClient);
    if (!next) notify(text.notices.nothingToPractise);
    play(next ?? (player.games.start('hangman', undefined) as AnyClient));
  }

  const requests = useRef(options.requests);
  requests.current = { again, menu: openHome, leave, ...options.requests };
  const [controller] = useState(() => {
    const onRequest = (request: AppRequest): void => requests.current?.[request]?.();
    const played = room ? withKeysWaiting(match, queue) : match;
    return new Controller(played, presenter, { context, clock: systemClock, onRequest });
  });
  controller.setContext(context);
  const shown = useSyncExternalStore(controller.subscribe, controller.snapshot);

  useKeypress((key) => controller.press(key.intent ?? { ...key, type: 'key' }));
  const setbacks = useRef(shown.setbacks);
  useLayoutEffect(() => {
    if (setbacks.current !== shown.setbacks) queue.dropTypeAhead({ keepsOne: !isInstant });
    setbacks.current = shown.setbacks;
  }, [queue, shown.setbacks, isInstant]);
  return { shown, history };
}

/** A room's match, whose moves keep the next keys waiting until they are answered, so that no key meets a stale board. */
function withKeysWaiting<Name extends GameName>(match: MatchClient<Name>, queue: KeyQueue): MatchClient<Name> {
  const round = (): unknown => (match.snapshot().view as { round?: number }).round;
  return {
    ...match,
    send(move, seat) {
      const meantFor = round();
      const answer = match.send(move, seat);
      // What was typed for one word must not land on the next.
      queue.waitForAnswer(answer.then((refusal) => refusal !== 'not-your-turn' && round() === meantFor));
      return answer;
    },
  };
}

export interface GameScreenProps<Name extends GameName> {
  readonly match: MatchClient<Name>;
  /** For a game in a room. */
  readonly room?: RoomView;
  readonly frame?: Frame;
}

/** What a game's screen passes on to `usePresenter` when it is in a room. */
export function useRoomOptions({ room, frame }: GameScreenProps<GameName>): PresenterOptions<never> {
  const seat = room?.guests.find(({ id }) => id === room.you)?.seat ?? undefined;
  const again = frame?.playAgain;
  const screen = again ? 'host' : 'guest';
  const role = useMemo((): RoomRole => ({ seat, screen }), [seat, screen]);
  return room ? { room: role, requests: { again } } : {};
}
