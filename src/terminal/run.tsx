import chalk from 'chalk';
import { type Instance, render } from 'ink';
import type { ReactNode } from 'react';
import type { Opening, Player } from '../player/player.ts';
import { farewell } from '../player/statistics.ts';
import type { RoomOpening } from '../room/host.ts';
import type { Catalogue } from '../text/catalogue.ts';
import { App, openingRoute } from './app.tsx';
import { type Playing, TerminalContext, type TerminalLink } from './hooks.ts';
import { KeyQueue } from './key-queue.ts';
import { createTheme, ThemeContext, type ThemeOptions } from './theme/theme.ts';
import { APPEARANCE_QUERY, expectedAppearance, isBareConsole, readReply } from './tty/appearance.ts';
import type { Display } from './tty/display.ts';
import type { Key } from './tty/keys.ts';
import { Terminal } from './tty/terminal.ts';

interface DisplayFlags {
  readonly color: boolean;
  readonly animation: boolean;
  readonly ascii?: boolean;
  readonly text: Catalogue;
}

/** How long after the query its replies are waited for on leaving, lest they be typed into the shell. */
const REPLY_MS = 300;

/** Shows the app on the whole terminal until the player leaves, then prints what was kept and the farewell. */
export async function runScreen(
  player: Player,
  opening: Opening | RoomOpening,
  flags: DisplayFlags,
  lastWords: typeof farewell = farewell,
): Promise<void> {
  let playing: Playing = { player, text: flags.text };
  const onChange = (next: Playing): void => {
    playing = next;
  };
  const app = <App {...playing} opening={opening} first={await openingRoute(opening)} onChange={onChange} />;
  const queue = new KeyQueue();
  const terminal = new Terminal(onKeys);
  const keepsakes = new Set<string>();
  const expected = expectedAppearance(flags, process.env);
  let appearance = expected;
  const query = isBareConsole(process.env) ? '' : APPEARANCE_QUERY;
  let repliesDueAt = query ? performance.now() + REPLY_MS : 0;
  let isLeaving = false;
  let finish: () => void;

  terminal.open(query);
  const mounted = mount(app, terminal.display, appearance, {
    queue,
    isAnimated: flags.animation,
    leave: () => leave(),
    keep: (text) => keepsakes.add(text),
    setClipboard: (text) => terminal.copy(text),
    setMouse: (isOn) => terminal.setMouse(isOn),
  });
  terminal.display.paint();
  // These wait their turn, so that the guess typed just before them is made.
  queue.listen(({ name }) => {
    if (name === 'ctrl-d') leave();
    else if (name === 'ctrl-z') terminal.suspend();
    else if (name === 'ctrl-l') terminal.redraw();
  });
  return new Promise((resolve, reject) => {
    finish = resolve;
    mounted.waitUntilExit().catch(reject);
  });

  function onKeys(read: readonly Key[]): void {
    for (const { name, text } of read) if (name === 'other') onReply(text);
    const pressed = read.filter(({ name }) => name !== 'other');
    if (pressed.length > 0 && !isLeaving) void queue.push(pressed);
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

  function leave(then: () => unknown = finish): void {
    if (isLeaving) return;
    isLeaving = true;
    terminal.display.hide();
    const wait = Math.max(0, repliesDueAt - performance.now());
    setTimeout(() => {
      mounted.unmount();
      terminal.close();
      process.stdout.write(`${[...keepsakes, lastWords(playing.player, playing.text)].join('\n')}\n`);
      then();
    }, wait);
  }
}

type Mounted = Instance & { setAppearance(appearance: ThemeOptions): void };

/** Mounts the tree, once, with all that comes to it from the terminal. */
export function mount(app: ReactNode, display: Display, appearance: ThemeOptions, link: TerminalLink): Mounted {
  const treeIn = (options: ThemeOptions): ReactNode => {
    chalk.level = options.colourLevel;
    display.isAscii = options.isAscii;
    return (
      <TerminalContext value={link}>
        <ThemeContext value={createTheme(options)}>{app}</ThemeContext>
      </TerminalContext>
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
  link.queue.mouse.onHold = (area) => display.hold(area);
  display.on('resize', () => void link.queue.push([]));
  return { ...ink, setAppearance: (options) => ink.rerender(treeIn(options)) };
}
