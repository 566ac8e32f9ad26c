import type { Entry } from '../core/entry.ts';
import { hash, type Random, shuffled } from '../core/random.ts';

/** Hashes of the answers dealt from one list since it was last used up, oldest first. */
export interface DealtMemory {
  read(): readonly number[];
  write(dealt: readonly number[]): void;
}

export interface DealerOptions {
  readonly random: Random;
  /** Deal in the list's order from here, instead of at random. */
  readonly index?: bigint | undefined;
  readonly memory?: DealtMemory | undefined;
}

/** Answers that differ only in case are one answer. */
export function answerKey({ answer }: Entry): string {
  return answer.toLowerCase();
}

/** Deals from one list, and no answer twice until the list is used up. */
export class Dealer {
  readonly #options: DealerOptions;
  #index: bigint | undefined;
  readonly #dealt: Set<number>;

  constructor(options: DealerOptions) {
    this.#options = options;
    this.#index = options.index;
    this.#dealt = new Set(options.memory?.read());
  }

  /** The next of the entries that `accepts`, which is asked only as far as needed. */
  deal(entries: readonly Entry[], accepts: (entry: Entry) => boolean = () => true): Entry | undefined {
    const entry = this.#takeUndealt(entries, accepts) ?? this.#startAgain(entries, accepts);
    if (!entry) return undefined;
    this.#dealt.add(markOf(entry));
    this.#options.memory?.write([...this.#dealt]);
    return entry;
  }

  #takeUndealt(entries: readonly Entry[], accepts: (entry: Entry) => boolean): Entry | undefined {
    for (const entry of this.#order(entries)) if (!this.#dealt.has(markOf(entry)) && accepts(entry)) return entry;
    return undefined;
  }

  #startAgain(entries: readonly Entry[], accepts: (entry: Entry) => boolean): Entry | undefined {
    const usedUp = entries.filter(accepts);
    const latest = [...this.#dealt].at(-1);
    for (const entry of usedUp) this.#dealt.delete(markOf(entry));
    // The new pass does not open with the answer that closed the last.
    return this.#takeUndealt(entries, (entry) => markOf(entry) !== latest && accepts(entry)) ?? usedUp[0];
  }

  *#order(entries: readonly Entry[]): Generator<Entry> {
    if (this.#index === undefined) return yield* shuffled(entries, this.#options.random);
    for (let left = entries.length; left > 0; left--)
      yield entries[Number(this.#index++ % BigInt(entries.length))] as Entry;
  }
}

function markOf(entry: Entry): number {
  return hash(answerKey(entry));
}
