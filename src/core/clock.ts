export interface Clock {
  /** Milliseconds from any fixed moment. */
  now(): number;
  /** Returns a function that calls it off. */
  after(milliseconds: number, callback: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => Math.floor(performance.now()),
  after(milliseconds, callback) {
    const timer = setTimeout(callback, milliseconds);
    return () => clearTimeout(timer);
  },
};

/** The time of one match, which passes only while it runs. */
export class Stopwatch {
  readonly #clock: Clock;
  #elapsed: number;
  #startedAt: number | undefined;

  constructor(clock: Clock, elapsed: number) {
    this.#clock = clock;
    this.#elapsed = elapsed;
  }

  get isRunning(): boolean {
    return this.#startedAt !== undefined;
  }

  set isRunning(isRunning: boolean) {
    this.#elapsed = this.now();
    this.#startedAt = isRunning ? this.#clock.now() : undefined;
  }

  now(): number {
    return this.#elapsed + (this.#startedAt === undefined ? 0 : this.#clock.now() - this.#startedAt);
  }
}
