import { Mouse } from './mouse.ts';
import { isTyping, type Key } from './tty/keys.ts';

export type KeyHandler = (key: Key) => void;

const PATIENCE_MS = 500;

const isWayOut = ({ name }: Key): boolean => ['escape', 'ctrl-d', 'ctrl-z', 'mouse'].includes(name);

/** Resolves once every promise that is ready has run, and before any timer or read. */
const microtasks = (): Promise<void> => new Promise((resolve) => queueMicrotask(() => process.nextTick(resolve)));

/**
 * Hands keys to the components one at a time, and lets React render in between, so that each key meets the state
 * that the one before it left.
 */
export class KeyQueue {
  readonly mouse = new Mouse();
  readonly #handlers = new Set<KeyHandler>();
  readonly #flushListeners = new Set<() => void>();
  #waiting: Key[] = [];
  #draining: Promise<void> | undefined;
  #blocker: Promise<unknown> | undefined;
  #flushes = 0;

  listen(handler: KeyHandler): () => void {
    this.#handlers.add(handler);
    return () => this.#handlers.delete(handler);
  }

  /** Resolves when every key so far has been handled and rendered. With no keys it only renders what is pending. */
  push(keys: readonly Key[]): Promise<void> {
    this.#waiting.push(...keys);
    this.#draining ??= this.#drain();
    return this.#draining;
  }

  /** Keeps the next keys until some work is done, such as loading the screen that they are meant for. */
  waitFor(work: Promise<unknown>): void {
    this.#blocker = Promise.all([this.#blocker, work]);
    void this.push([]);
  }

  /**
   * Keeps the next keys until another machine has answered, and forgets what was typed if the answer is false. It may
   * never come, so after a while Esc and the other ways out end the wait.
   */
  waitForAnswer(isStillMeant: Promise<boolean>): void {
    let watch: NodeJS.Timeout;
    const givenUp = new Promise<boolean>((resolve) => {
      watch = setInterval(() => this.#waiting.some(isWayOut) && resolve(false), PATIENCE_MS);
    });
    this.waitFor(
      Promise.race([isStillMeant, givenUp]).then((isKept) => {
        clearInterval(watch);
        if (!isKept) this.#waiting = this.#waiting.filter((key) => !isTyping(key));
      }),
    );
  }

  /** Forgets the typing that came in one read with the present key. Where keys wait for Enter, one more is harmless. */
  dropTypeAhead({ keepsOne }: { readonly keepsOne: boolean }): void {
    const nextRead = this.#waiting.findIndex((key) => !key.isTypedAhead);
    const ahead = this.#waiting.splice(0, nextRead < 0 ? Infinity : nextRead);
    this.#waiting.unshift(
      ...(ahead.filter(isTyping).length > (keepsOne ? 1 : 0) ? ahead.filter((key) => !isTyping(key)) : ahead),
    );
  }

  /** A store for `useSyncExternalStore`. When one changes, React renders all pending state before the next task. */
  readonly flushes = {
    subscribe: (onChange: () => void): (() => void) => {
      this.#flushListeners.add(onChange);
      return () => this.#flushListeners.delete(onChange);
    },
    count: (): number => this.#flushes,
  };

  async #drain(): Promise<void> {
    // A handler may call back into the queue, which must by then know that it is draining.
    await undefined;
    do {
      const blocker = this.#blocker;
      this.#blocker = undefined;
      const next = blocker ? undefined : this.#waiting.shift();
      const key = next && this.mouse.translate(next);
      if (key) for (const handler of [...this.#handlers]) handler(key);
      await (blocker ?? microtasks());
      this.#flushes++;
      for (const listener of this.#flushListeners) listener();
      await microtasks();
    } while (this.#blocker || this.#waiting.length > 0);
    this.#draining = undefined;
  }
}
