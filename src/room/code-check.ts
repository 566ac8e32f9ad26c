import { timingSafeEqual } from 'node:crypto';
import type { Rejection } from './protocol.ts';

// A whole class may share an address, so the limits are far above any typing. There are 34 million codes: at these
// rates, guessing one takes 20 days on average from one address, and 4 days from any number of them.
const FROM_ONE_ADDRESS = { burst: 100, refillMs: 100 };
const FROM_ALL = { burst: 500, refillMs: 20 };
const MOST_ADDRESSES = 10_000;

/** Checks a room's code, and limits wrong ones. Past a limit the right code is refused too, or guessing would go on. */
export class CodeCheck {
  readonly #code: Buffer;
  readonly #all = new TokenBucket(FROM_ALL);
  readonly #byAddress = new Map<string, TokenBucket>();

  constructor(code: string) {
    this.#code = Buffer.from(code);
  }

  /** One who has a seat gets past the limits, so that a guesser puts nobody out. */
  rejection(code: string, address: string, hasSeat: boolean): Rejection | undefined {
    const given = Buffer.from(code.toUpperCase());
    const isRight = given.length === this.#code.length && timingSafeEqual(given, this.#code);
    if (isRight && hasSeat) return undefined;
    const own = this.#byAddress.get(address) ?? new TokenBucket(FROM_ONE_ADDRESS);
    if (own.left < 1 || this.#all.left < 1) return 'too-many-tries';
    if (isRight) return undefined;
    own.take();
    this.#all.take();
    if (this.#byAddress.size >= MOST_ADDRESSES) this.#byAddress.delete(this.#byAddress.keys().next().value as string);
    this.#byAddress.set(address, own);
    return 'wrong-code';
  }
}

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
