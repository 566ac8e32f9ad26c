import { createContext, type RefObject } from 'preact';
import { useContext, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { MatchClient } from '../core/client.ts';
import { Controller, type ControllerOptions } from '../core/controller.ts';
import { systemClock } from '../core/platform.ts';
import type { Context, Intent, KeyPress, Presentation, Presenter } from '../core/presenter.ts';
import type { GameName, Games } from '../games/index.ts';
import type { RoomView } from '../room/protocol.ts';
import { ownGuest } from '../room/room-client.ts';
import { recall, remember } from './storage.ts';
import { text } from './text.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The room inside an element whose size does not depend on what it holds. */
export function useSize<Box extends HTMLElement = HTMLDivElement>(): [RefObject<Box | null>, Size] {
  const ref = useRef<Box>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const box = ref.current as Box;
    // These are rounded, and half a pixel too much would wrap a row.
    const measure = (): void =>
      setSize({ width: Math.max(0, box.clientWidth - 1), height: Math.max(0, box.clientHeight - 1) });
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}

export interface GameScreenProps<Name extends GameName> {
  readonly match: MatchClient<Name>;
  readonly room: RoomView;
}

export interface Presented<Shown> {
  readonly shown: Shown;
  press(intent: Intent): void;
}

/** Whether the host has paused the game. */
export const Paused = createContext(false);

const KEY_NAMES: Readonly<Record<string, string>> = { Enter: 'enter', Escape: 'escape', Backspace: 'backspace' };
const DRAFT_KEY = 'draft';

/** Plays a room's match, as this page's guest. */
export function usePresenter<Name extends GameName, Ui, Shown extends Presentation, History>(
  { match, room }: GameScreenProps<Name>,
  presenter: Presenter<Games[Name], Ui, Shown, History>,
): Presented<Shown> {
  const you = ownGuest(room);
  const context = useMemo(
    (): Context => ({
      text,
      isInstant: true,
      isAnimated: !matchMedia('(prefers-reduced-motion: reduce)').matches,
      room: { screen: 'page', name: you?.name, seat: you?.seat ?? undefined },
    }),
    [you?.name, you?.seat],
  );
  return useController(match, presenter, { context });
}

/** Plays a match through its presenter, with a physical keyboard too. A half-typed solution outlasts a reload. */
export function useController<Name extends GameName, Ui, Shown extends Presentation, History, Text>(
  match: MatchClient<Name>,
  presenter: Presenter<Games[Name], Ui, Shown, History, Text>,
  options: Omit<ControllerOptions<History, Text>, 'clock'>,
): Presented<Shown> {
  const [controller] = useState(() => {
    const created = new Controller(match, presenter, { ...options, clock: systemClock });
    const [turn, draft] = recall(DRAFT_KEY)?.split('\n') ?? [];
    if (draft && turn === match.id + created.snapshot().turn) created.press({ type: 'field', text: draft });
    return created;
  });
  controller.setContext(options.context);
  const shown = useStore(controller.subscribe, controller.snapshot);
  const kept = `${match.id}${shown.turn}\n${shown.prompt?.draft ?? ''}`;
  useLayoutEffect(() => remember(DRAFT_KEY, kept), [kept]);

  const isPaused = useContext(Paused);
  const press = (intent: Intent): void => void (isPaused || controller.press(intent));
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent): void {
      const key = keyPressIn(event);
      if (!key) return;
      event.preventDefault();
      press({ type: 'key', ...key });
    }
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  });
  return { shown, press };
}

/** Nothing, for a key that belongs to the browser, a field or the button in focus. */
function keyPressIn(event: KeyboardEvent): KeyPress | undefined {
  const { key, target } = event;
  // Windows reports AltGr as Ctrl with Alt.
  const isShortcut = event.metaKey || event.ctrlKey !== event.altKey;
  const isForField = target instanceof HTMLInputElement && key !== 'Escape';
  const isForButton = target instanceof HTMLButtonElement && (key === 'Enter' || key === ' ');
  const isHeld = event.repeat && key !== 'Backspace';
  if (isShortcut || isForField || isForButton || isHeld || event.isComposing || event.defaultPrevented)
    return undefined;
  const name = KEY_NAMES[key];
  if (name) return { name, text: '' };
  // Keys that type nothing have names, such as Shift, F5 and Dead.
  return /^[A-Z]\w+$/.test(key) ? undefined : { name: 'character', text: key };
}

/** The present value of something that changes outside Preact. */
export function useStore<Value>(subscribe: (listener: () => void) => () => void, read: () => Value): Value {
  const [, setValue] = useState(read);
  useLayoutEffect(() => subscribe(() => setValue(read)), [subscribe, read]);
  return read();
}
