import chalk from 'chalk';
import { render } from 'ink';
import { type ReactNode, useSyncExternalStore } from 'react';
import { type TerminalActions, TerminalContext } from './hooks/contexts.ts';
import { AnimationContext } from './hooks/use-elapsed.ts';
import { KeyQueueContext } from './hooks/use-keypress.ts';
import type { KeyQueue } from './key-queue.ts';
import { createTheme, ThemeContext, type ThemeOptions } from './theme/theme.ts';
import type { Display } from './tty/display.ts';

export interface Surroundings {
  readonly display: Display;
  readonly keys: KeyQueue;
  readonly actions: TerminalActions;
  readonly appearance: ThemeOptions;
  readonly isAnimated: boolean;
}

export interface Mounted {
  /** Rejects if a component throws. */
  readonly exited: Promise<unknown>;
  setAppearance(appearance: ThemeOptions): void;
  unmount(): void;
}

function FlushAfterKeys({ keys }: { readonly keys: KeyQueue }): ReactNode {
  useSyncExternalStore(keys.flushes.subscribe, keys.flushes.count);
  return null;
}

/** Mounts the tree, once, with all that comes to it from the terminal. */
export function mount(app: ReactNode, { display, keys, actions, appearance, isAnimated }: Surroundings): Mounted {
  const treeIn = (options: ThemeOptions): ReactNode => {
    chalk.level = options.colourLevel;
    display.isAscii = options.isAscii;
    return (
      <KeyQueueContext value={keys}>
        <FlushAfterKeys keys={keys} />
        <TerminalContext value={actions}>
          <AnimationContext value={isAnimated}>
            <ThemeContext value={createTheme(options)}>{app}</ThemeContext>
          </AnimationContext>
        </TerminalContext>
      </KeyQueueContext>
    );
  };
  const ink = render(treeIn(appearance), {
    stdout: display as unknown as NodeJS.WriteStream,
    // Ink's name for writing each frame whole, with no cursor movement. Painting it is the display's job.
    debug: true,
    interactive: true,
    patchConsole: false,
    exitOnCtrlC: false,
    isScreenReaderEnabled: false,
  });
  keys.mouse.onHold = (area) => display.hold(area);
  display.on('resize', () => void keys.push([]));
  return {
    exited: ink.waitUntilExit(),
    setAppearance: (options) => ink.rerender(treeIn(options)),
    unmount: () => ink.unmount(),
  };
}
