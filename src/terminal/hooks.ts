import {
  type Context,
  createContext,
  type ReactElement,
  useContext,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import type { AnyClient } from '../core/client.ts';
import type { Player } from '../player/player.ts';
import type { Settings } from '../player/settings.ts';
import type { Catalogue } from '../text/catalogue.ts';
import { widthOf, wrapped } from '../text/layout.ts';
import type { KeyHandler, KeyQueue } from './key-queue.ts';
import { type Theme, useTheme } from './theme/theme.ts';

/** The value of a context that has no sensible default. */
function useProvided<Value>(context: Context<Value | undefined>): Value {
  const value = useContext(context);
  if (value === undefined) throw new Error('A screen was rendered outside the app.');
  return value;
}

/** Who is playing, and in which language. */
export interface Playing {
  readonly player: Player;
  readonly text: Catalogue;
}

interface PlayerState extends Playing {
  readonly settings: Settings;
  /** Draws everything anew after the profile, the settings or the language has changed. */
  show(playing: Playing): void;
}

export const PlayerContext = createContext<PlayerState | undefined>(undefined);

export function usePlayer(): PlayerState {
  return useProvided(PlayerContext);
}

/** Every sentence, in the player's language. */
export function useText(): Catalogue {
  return usePlayer().text;
}

/** What the screens have of the terminal. */
export interface TerminalLink {
  readonly queue: KeyQueue;
  /** False under --no-animation. */
  readonly isAnimated: boolean;
  /** Ends the visit. */
  leave(): void;
  /** Has text printed on the normal screen on leaving, where it can be copied. The same text is printed once. */
  keep(text: string): void;
  /** Puts text on the clipboard, if the terminal allows it. */
  setClipboard(text: string): void;
  setMouse(isOn: boolean): void;
}

export const TerminalContext = createContext<TerminalLink | undefined>(undefined);

export function useTerminal(): TerminalLink {
  return useProvided(TerminalContext);
}

interface Notices {
  readonly notices: readonly string[];
  /** Shows a sentence at the top of the stage until the next key. */
  notify(text: string): void;
}

export const NoticesContext = createContext<Notices>({ notices: [], notify() {} });

export function useNotices(): Notices {
  return useContext(NoticesContext);
}

/** A screen, or the promise of one whose code is still loading. Keys wait for it. */
export type Route = ReactElement | Promise<ReactElement>;

export interface Navigation {
  /** The match at the bottom of the stack, if there is one. */
  readonly match: AnyClient | undefined;
  /** Closes every screen, and opens the match on its game's. */
  play(match: AnyClient): void;
  /** Opens a screen over this one, which keeps its state. Its effects, and so its keys and timers, stop meanwhile. */
  push(route: Route): void;
  /** Closes every screen, and opens this one. */
  reset(route: Route): void;
  /** Goes back one screen. Behind the first there is only the home screen. */
  back(): void;
  openHome(): void;
  /** Closes every screen, and opens the home screen. */
  resetToHome(): void;
}

export const NavigationContext = createContext<Navigation | undefined>(undefined);

export function useNavigation(): Navigation {
  return useProvided(NavigationContext);
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const GAME_NAME = 'hangwheel';
const MAX_NOTICE_ROWS = 4;

/** The window, less a margin of one column at each side. */
export const FrameSizeContext = createContext<Size>({ width: 78, height: 24 });

/** The notices take the header's place, so that a short one moves nothing. */
export function useNoticeLines(): { readonly lines: readonly string[]; readonly isBesideName: boolean } {
  const { width } = useContext(FrameSizeContext);
  const text = useNotices().notices.join(' ');
  const isBesideName = widthOf(text) <= width - GAME_NAME.length - 2;
  return { lines: wrapped(text, width).slice(0, MAX_NOTICE_ROWS), isBesideName };
}

/** The room for the children of `<Stage>`, between its header and its key hints. It is 38x10 in the smallest window. */
export function useStageSize(): Size {
  const { width, height } = useContext(FrameSizeContext);
  return { width, height: height - Math.max(1, useNoticeLines().lines.length) - 1 };
}

interface ScreenState extends PlayerState, Navigation, TerminalLink, Notices {
  readonly theme: Theme;
  readonly size: Size;
  /** Copies text, and says that it tried: a terminal does not tell whether it worked. */
  copy(text: string, more?: string): void;
}

/** All that a screen has around it. A memoised picture takes only the contexts that it needs, so as to be drawn less. */
export function useScreen(): ScreenState {
  const around = { ...usePlayer(), ...useNavigation(), ...useTerminal(), ...useNotices() };
  function copy(text: string, more = ''): void {
    around.setClipboard(text);
    around.notify(`${around.text.notices.copied} ${more}`.trim());
  }
  return { ...around, copy, theme: useTheme(), size: useStageSize() };
}

/** Has a text printed on leaving, once there is one. */
export function useKept(text: string | undefined): void {
  const { keep } = useTerminal();
  useLayoutEffect(() => void (text && keep(text)), [text, keep]);
}

/** Calls the handler with each key while its screen is the visible one. Every handler gets every key. */
export function useKeypress(handler: KeyHandler): void {
  const { queue } = useTerminal();
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  useLayoutEffect(() => queue.listen((key) => latest.current(key)), [queue]);
}

/** Whether the player is playing with the mouse, and so needs on the screen what a keyboard has. */
export function useIsClicking(): boolean {
  const { flushes, mouse } = useTerminal().queue;
  return useSyncExternalStore(flushes.subscribe, () => mouse.isInUse);
}

const FRAME_MS = 1000 / 30;

/**
 * The milliseconds since `cue` last changed, rendered every `interval` until they reach `duration`; then no timer
 * runs. With animation off, or an undefined cue, it is `duration` at once. It stands still under another screen.
 */
export function useElapsed(cue: unknown, duration: number, interval: number = FRAME_MS): number {
  const { isAnimated } = useTerminal();
  const [run, setRun] = useState({ cue, elapsed: 0 });
  if (run.cue !== cue) setRun({ cue, elapsed: 0 });
  const elapsed = isAnimated && cue !== undefined ? Math.min(run.cue === cue ? run.elapsed : 0, duration) : duration;
  const isRunning = elapsed < duration;
  const startedAt = useEffectEvent(() => performance.now() - elapsed);

  useEffect(() => {
    if (!isRunning) return undefined;
    const start = startedAt();
    const timer = setInterval(() => setRun({ cue, elapsed: performance.now() - start }), interval);
    return () => clearInterval(timer);
  }, [cue, isRunning, interval]);
  return elapsed;
}

/** How far one of several has come, when each starts a little after the one before and takes `own` of the time. */
export function staggered(share: number, index: number, count: number, own: number): number {
  const start = count > 1 ? ((1 - own) * index) / (count - 1) : 0;
  return Math.max(0, Math.min(1, (share - start) / own));
}

/** Plain data that keeps its identity for as long as it is equal, so that a memoised picture is not drawn again. */
export function useSame<Data>(data: Data): Data {
  const json = JSON.stringify(data);
  return useMemo(() => json && JSON.parse(json), [json]);
}
