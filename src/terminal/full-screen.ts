import type { ReactNode } from 'react';
import { KeyQueue } from './key-queue.ts';
import { mount } from './mount.tsx';
import { APPEARANCE_QUERY, expectedAppearance, isBareConsole, readReply } from './tty/appearance.ts';
import type { Key } from './tty/keys.ts';
import { Terminal } from './tty/terminal.ts';

export interface DisplayFlags {
  readonly color: boolean;
  readonly animation: boolean;
  readonly ascii?: boolean;
}

/** How long after the query its replies are waited for on leaving, lest they be typed into the shell. */
const REPLY_MS = 300;

/** Shows an app on the whole terminal until the player leaves, then prints what was kept and the farewell. */
export function showFullScreen(app: ReactNode, flags: DisplayFlags, farewell: () => string): Promise<void> {
  return new Promise((resolve, reject) => {
    const keys = new KeyQueue();
    const terminal = new Terminal(onKeys);
    const keepsakes = new Set<string>();
    const expected = expectedAppearance(flags, process.env);
    let appearance = expected;
    const query = isBareConsole(process.env) ? '' : APPEARANCE_QUERY;
    let repliesDueAt = query ? performance.now() + REPLY_MS : 0;
    let isLeaving = false;

    terminal.open(query);
    const mounted = mount(app, {
      display: terminal.display,
      keys,
      actions: {
        leave: () => leave(),
        keep: (text) => keepsakes.add(text),
        copy: (text) => terminal.copy(text),
        setMouse: (isOn) => terminal.setMouse(isOn),
      },
      appearance,
      isAnimated: flags.animation,
    });
    mounted.exited.catch(reject);
    terminal.display.paint();
    // These wait their turn, so that the guess typed just before them is made.
    keys.listen(({ name }) => {
      if (name === 'ctrl-d') leave();
      else if (name === 'ctrl-z') terminal.suspend();
      else if (name === 'ctrl-l') terminal.redraw();
    });

    function onKeys(read: readonly Key[]): void {
      for (const { name, text } of read) if (name === 'other') onReply(text);
      const pressed = read.filter(({ name }) => name !== 'other');
      if (pressed.length > 0 && !isLeaving) void keys.push(pressed);
      // This waits for nothing, not even a screen that is loading.
      if (pressed.some(({ name }) => name === 'ctrl-c')) leave(() => process.emit('SIGINT'));
    }

    function onReply(sequence: string): void {
      const reply = readReply(sequence);
      if (!reply || isLeaving) return;
      if ('isAscii' in reply) repliesDueAt = 0;
      const isAscii = flags.ascii ?? (expected.isAscii || (reply.isAscii ?? appearance.isAscii));
      const isLight = reply.isLight ?? appearance.isLight;
      if (isAscii === appearance.isAscii && isLight === appearance.isLight) return;
      appearance = { ...appearance, isAscii, isLight };
      mounted.setAppearance(appearance);
      terminal.redraw();
    }

    function leave(then: () => unknown = resolve): void {
      if (isLeaving) return;
      isLeaving = true;
      terminal.display.hide();
      setTimeout(
        () => {
          mounted.unmount();
          terminal.close();
          process.stdout.write(`${[...keepsakes, farewell()].join('\n')}\n`);
          then();
        },
        Math.max(0, repliesDueAt - performance.now()),
      );
    }
  });
}
