import xterm from '@xterm/headless';
import { onTestFinished, vi } from 'vitest';
import { KeyQueue } from '../../src/terminal/key-queue.ts';
import { mount } from '../../src/terminal/run.tsx';
import { Display } from '../../src/terminal/tty/display.ts';
import { KeyReader } from '../../src/terminal/tty/keys.ts';
import { clickAt, keycap, placeOf } from '../mouse.ts';

export const [ESC, UP, DOWN, RIGHT, LEFT] = ['\x1b', '\x1b[A', '\x1b[B', '\x1b[C', '\x1b[D'];

/** Long enough for Esc to be told from a sequence, and for a second Enter to be meant. */
const BETWEEN_KEYS_MS = 250;
const BETWEEN_CLICKS_MS = 750;

export function fakeTheClock() {
  if (vi.isFakeTimers()) return;
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance', 'hrtime', 'Date'],
  });
}

/**
 * Mounts a tree as the game does, on an emulated terminal and a fake clock. Options: columns, rows, colourLevel,
 * isAscii, isLight, isAnimated.
 */
export async function showTree(tree, { columns = 80, rows = 24, isAnimated = false, ...look } = {}) {
  fakeTheClock();
  const terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true, logLevel: 'off' });
  // The emulator's own write waits for a timer, and the timers are fake.
  const window = { columns, rows, write: (text) => terminal._core.writeSync(text) };
  window.write('\x1b[?1049h');
  const display = new Display(window);
  const keys = new KeyQueue();
  const reader = new KeyReader((read) => keys.push(read));
  const record = { hasLeft: false, kept: [], copied: [] };
  const link = {
    queue: keys,
    isAnimated,
    leave: () => Object.assign(record, { hasLeft: true }),
    keep: (text) => record.kept.includes(text) || record.kept.push(text),
    setClipboard: (text) => record.copied.push(text),
    setMouse: (hasMouse) => void Object.assign(record, { hasMouse }),
  };
  const appearance = { colourLevel: 0, isAscii: false, isLight: false, ...look };
  display.show();
  const mounted = mount(tree, display, appearance, link);
  let failure = null;
  mounted.waitUntilExit().catch((error) => {
    failure = error;
  });
  onTestFinished(() => {
    mounted.unmount();
    vi.useRealTimers();
  });

  const lineAt = (row) => terminal.buffer.active.getLine(row);
  const text = () => Array.from({ length: window.rows }, (_, row) => lineAt(row).translateToString(true).trimEnd());

  /** Lets time pass, and resolves with the screen. A frame is costly, so there is one only after each timer. */
  async function wait(ms = 0) {
    await keys.push([]);
    let isOver = vi.getTimerCount() === 0;
    if (isOver) await vi.advanceTimersByTimeAsync(ms);
    else setTimeout(() => (isOver = true), ms);
    while (!isOver) {
      await vi.advanceTimersToNextTimerAsync();
      await keys.push([]);
    }
    if (failure) throw failure;
    display.paint();
    return text().join('\n');
  }

  await wait();
  return Object.assign(record, {
    wait,
    screen: () => text().join('\n'),
    /** One read from the terminal, with no time passing after it. */
    send(read) {
      reader.read(read);
      return wait();
    },
    /** Each argument is one read, followed by a short pause. */
    async type(...reads) {
      for (const read of reads) {
        reader.read(read);
        await wait(BETWEEN_KEYS_MS);
      }
      return text().join('\n');
    },
    /** Clicks the last place that shows some text, or a cell, and then pauses for longer than a double click. */
    async click(wanted) {
      reader.read(clickAt(Array.isArray(wanted) ? wanted : placeOf(wanted, text().join('\n'))));
      return wait(BETWEEN_CLICKS_MS);
    },
    /** Clicks the drawn key of each character. */
    async clickKeys(characters) {
      for (const character of characters) await this.click(keycap(character));
      return this.screen();
    },
    resize(newColumns, newRows) {
      Object.assign(window, { columns: newColumns, rows: newRows });
      terminal.resize(newColumns, newRows);
      display.emit('resize');
      display.show();
      return wait();
    },
    /** The style of the first cell of some text. A colour is 0xrrggbb or an index, and undefined is the default. */
    styleOf(wanted) {
      const row = text().findIndex((line) => line.includes(wanted));
      if (row < 0) throw new Error(`"${wanted}" is not on the screen:\n${text().join('\n')}`);
      const cell = lineAt(row).getCell(text()[row].indexOf(wanted));
      return {
        colour: cell.isFgDefault() ? undefined : cell.getFgColor(),
        background: cell.isBgDefault() ? undefined : cell.getBgColor(),
        isBold: Boolean(cell.isBold()),
      };
    },
    terminal,
  });
}
