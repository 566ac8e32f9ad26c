/** A bucket of tries that fills up again at a steady rate. */
export class TokenBucket {
  readonly #most: number;
  readonly #refillMs: number;
  #left: number;
  #countedAt = performance.now();

  constructor({ burst, refillMs }: { burst: number; refillMs: number }) {
    this.#most = burst;
    this.#left = burst;
    this.#refillMs = refillMs;
  }

  get left(): number {
    const now = performance.now();
    this.#left = Math.min(this.#most, this.#left + (now - this.#countedAt) / this.#refillMs);
    this.#countedAt = now;
    return Math.floor(this.#left);
  }

  /** Says whether there was a try to take. */
  take(): boolean {
    if (this.left < 1) return false;
    this.#left--;
    return true;
  }
}
