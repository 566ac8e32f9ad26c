import { type Context, createContext, type ReactElement, useContext } from 'react';
import type { AnyClient } from '../../core/client.ts';
import type { Player } from '../../player/player.ts';
import type { Settings } from '../../player/settings.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { widthOf, wrapped } from '../../text/layout.ts';

/** The value of a context that has no sensible default. */
export function useProvided<Value>(context: Context<Value | undefined>): Value {
  const value = useContext(context);
  if (value === undefined) throw new Error('A screen was rendered outside the app.');
  return value;
}

export const TextContext = createContext<Catalogue | undefined>(undefined);

/** Every sentence, in the player's language. */
export function useText(): Catalogue {
  return useProvided(TextContext);
}

/** Who is playing, and in which language. */
export interface Playing {
  readonly player: Player;
  readonly text: Catalogue;
}

export interface PlayerState {
  readonly player: Player;
  readonly settings: Settings;
  /** Draws everything anew after the profile, the settings or the language has changed. */
  show(playing: Playing): void;
}

export const PlayerContext = createContext<PlayerState | undefined>(undefined);

export function usePlayer(): PlayerState {
  return useProvided(PlayerContext);
}

export interface TerminalActions {
  /** Ends the visit. */
  leave(): void;
  /** Has text printed on the normal screen on leaving, where it can be copied. The same text is printed once. */
  keep(text: string): void;
  /** Puts text on the clipboard, if the terminal allows it. */
  copy(text: string): void;
  setMouse(isOn: boolean): void;
}

export const TerminalContext = createContext<TerminalActions | undefined>(undefined);

export function useTerminal(): TerminalActions {
  return useProvided(TerminalContext);
}

export interface Notices {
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
