import type { Intent } from '../core/presenter.ts';
import type { Rectangle } from './tty/display.ts';
import { type Key, type Keystroke, MOUSE_REPORT } from './tty/keys.ts';

/** What a click stands for: a key, an intent for the screen's presenter, or a call. */
export type Press = Keystroke | Intent | (() => void);

export interface Region extends Rectangle {
  readonly press: Press | false | undefined;
}

/** Gives its regions as they now stand on the screen. */
type Target = () => readonly Region[];

/** On a drawn key it is shorter, since words have double letters. */
const DOUBLE_CLICK_MS = { usual: 500, letter: 200 } as const;
const LEFT_BUTTON = 0;
const WHEEL: Readonly<Record<number, Key['name']>> = { 64: 'scroll-up', 65: 'scroll-down' };
/** Shift, Alt and Ctrl, which a report adds to its button. */
const MODIFIERS = 4 | 8 | 16;

type Point = Pick<Rectangle, 'x' | 'y'>;

const isNear = (a: Point, b: Point): boolean => Math.abs(a.x - b.x) <= 1 && a.y === b.y;

/** Turns the terminal's reports into clicks. Nothing is measured until a button goes down. */
export class Mouse {
  /** Those of the visible screen. */
  readonly targets = new Set<Target>();
  /** Whether the player has clicked since they last typed. */
  isInUse = false;
  onHold: ((area: Rectangle | undefined) => void) | undefined;
  #held: (Point & { readonly target: Target | undefined; readonly region: Region | undefined }) | undefined;
  #lastClick = { x: 0, y: 0, at: -Infinity, isLetter: false };

  /** What the screens get for a key or a report, if anything. */
  translate(key: Key): Key | undefined {
    const held = this.#held;
    if (held) this.onHold?.(undefined);
    this.#held = undefined;
    if (key.name === 'character') this.isInUse = false;
    if (key.name !== 'mouse') return key;

    const [, code, column, row, end] = MOUSE_REPORT.exec(key.text) ?? [];
    const button = Number(code) & ~MODIFIERS;
    const point = { x: Number(column) - 1, y: Number(row) - 1 };
    const named = (name: Key['name']): Key => ({ ...key, name, text: '' });
    if (WHEEL[button]) return named(WHEEL[button]);
    if (button !== LEFT_BUTTON) return undefined;
    const { target, region } = this.#find(point) ?? {};
    const press = region?.press;
    const isLetter = typeof press === 'object' && 'type' in press && press.type === 'letter';
    if (end === 'M') {
      const last = this.#lastClick;
      const double = DOUBLE_CLICK_MS[isLetter && last.isLetter ? 'letter' : 'usual'];
      if (key.at - last.at < double && isNear(point, last)) return undefined;
      this.#held = { ...point, target, region };
      this.onHold?.(region);
      return undefined;
    }

    if (!held) return undefined;
    if (!held.region && !isNear(point, held)) return named('drag');
    // The pointer has left what it pressed, or the screen has changed under it.
    if (target !== held.target || JSON.stringify(region) !== JSON.stringify(held.region)) return undefined;
    this.#lastClick = { ...point, at: key.at, isLetter };
    this.isInUse = true;
    if (typeof press === 'function') press();
    if (typeof press !== 'object') return named('click');
    return 'type' in press ? { ...named('click'), intent: press } : { ...key, ...press };
  }

  /** Where regions overlap, the smallest is the one that is meant. */
  #find({ x, y }: Point): { target: Target; region: Region } | undefined {
    return [...this.targets]
      .flatMap((target) => target().map((region) => ({ target, region })))
      .filter(({ region: r }) => r.press && x >= r.x && x < r.x + r.width && y >= r.y && y < r.y + r.height)
      .sort((a, b) => a.region.width * a.region.height - b.region.width * b.region.height)[0];
  }
}
