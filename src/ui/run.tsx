import chalk from 'chalk';
import { type Instance, type RenderOptions, render } from 'ink';
import type { ReactNode } from 'react';
import type { Lobby, Opening } from '../session/lobby.ts';
import { farewell } from '../text/notices.ts';
import { isTooSmall, Window, type WindowSize } from './components/window.tsx';
import { openApp } from './open-app.ts';
import { colourLevel } from './terminal/colour-level.ts';
import type { Key } from './terminal/keys.ts';
import { Terminal } from './terminal/terminal.ts';

// Ink only draws. Keys, signals and the alternate screen are the Terminal's, so that they outlast a remount.
const INK_OPTIONS: RenderOptions = {
  interactive: true,
  incrementalRendering: true,
  maxFps: 1000,
  patchConsole: false,
  exitOnCtrlC: false,
  isScreenReaderEnabled: false,
};

function windowSize(): WindowSize {
  return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
}

/** Runs the Ink screen until the player leaves. */
export function runScreen(
  lobby: Lobby,
  opening: Opening,
  display: { color: boolean; animation: boolean },
): Promise<void> {
  chalk.level = colourLevel(display.color, process.env);
  return new Promise((resolve, reject) => {
    let ink: Instance | undefined;
    const app = openApp(lobby, opening, { isAnimated: display.animation, redraw, leave });
    const window = (): ReactNode => <Window app={app} {...windowSize()} />;
    const terminal = new Terminal({
      onKeys,
      onShow() {
        ink = render(window(), INK_OPTIONS);
        ink.waitUntilExit().catch(reject);
      },
      onHide() {
        ink?.unmount();
        ink = undefined;
      },
    });
    terminal.open();

    function redraw(): void {
      ink?.rerender(window());
    }

    function onKeys(keys: readonly Key[]): void {
      let isSwallowing = false;
      for (const key of keys) {
        if (!ink) return;
        if (key.name === 'ctrl-c') interrupt();
        else if (key.name === 'ctrl-d') leave();
        else if (key.name === 'ctrl-z') terminal.suspend();
        else if (key.name === 'ctrl-l') terminal.redraw();
        // A player who cannot see the game must not be playing it.
        else if (!isSwallowing && !isTooSmall(windowSize())) isSwallowing = app.onKey(key) === 'swallow';
      }
      redraw();
    }

    function leave(): void {
      app.screen.onHide?.();
      terminal.close();
      process.stdout.write(`${[...app.keepsakes, farewell(lobby.visit, app.text)].join('\n')}\n`);
      resolve();
    }

    function interrupt(): void {
      leave();
      process.emit('SIGINT');
    }
  });
}
