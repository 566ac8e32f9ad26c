import type { Entry } from '../core/game.ts';
import { graphemes } from '../core/letters/tiles.ts';
import { hash, type Random, shuffled } from '../core/random.ts';
import type { ReadChoices } from './reader/choices.ts';
import { tidyText } from './reader/tidy.ts';

/** A list that games are dealt from. */
export interface WordSource {
  /** The same from one run to the next, so that what was dealt can be remembered. */
  readonly name: string;
  readonly entries: readonly Entry[];
  readonly skipped: number;
  /** A built-in pack's language, or the one that a user's file says it is in. */
  readonly lang?: string | undefined;
  readonly title?: string | undefined;
  /** Where a user's list can be read again. A pipe cannot. */
  readonly file?: string | undefined;
  /** How to read it the same way again, if that takes more than its path. */
  readonly readAs?: ReadChoices | undefined;
}

/** A list's file name, without its folder or its ending. */
export function listTitle({ file = '' }: Pick<WordSource, 'file'>): string {
  return tidyText(file.replace(/.*[/\\]/s, '').replace(/(.)\.[^.]*$/, '$1'));
}

export type ListNotice =
  { readonly type: 'skipped'; readonly count: number } | { readonly type: 'title'; readonly name: string };

/** What a player is told of their own list as play starts. */
export function noticesOf(source: WordSource | undefined): ListNotice[] {
  const notices: ListNotice[] = [];
  if (source?.title) notices.push({ type: 'title', name: source.title });
  if (source?.skipped) notices.push({ type: 'skipped', count: source.skipped });
  return notices;
}

/** Each category with its number of entries, in the list's order. */
export function categoriesOf(entries: readonly Entry[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { category } of entries) if (category) counts.set(category, (counts.get(category) ?? 0) + 1);
  return counts;
}

/** The entries of a category, named in any case and with or without its accents. */
export function inCategory(entries: readonly Entry[], name: string): Entry[] {
  const wanted = plainName(name);
  const spellings = new Set([...categoriesOf(entries).keys()].filter((category) => plainName(category) === wanted));
  return entries.filter((entry) => spellings.has(entry.category));
}

/** A category as the list spells it. A remembered one may belong to another list. */
export function categoryIn(entries: readonly Entry[], name: string | undefined): string | undefined {
  return name && inCategory(entries, name)[0]?.category;
}

export function plainName(name: string): string {
  const unaccented = name.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
  return unaccented.trim().toLowerCase();
}

/** A remembered category may belong to another list; then the whole list plays. */
export function narrowed(entries: readonly Entry[], category: string | undefined): readonly Entry[] {
  const members = category ? inCategory(entries, category) : [];
  return members.length > 0 ? members : entries;
}

/** Hashes of the answers dealt from one list since it was last used up, oldest first. */
export interface DealtMemory {
  read(): readonly number[];
  write(dealt: readonly number[]): void;
}

interface DealerOptions {
  readonly random: Random;
  /** Deal in the list's order from here, instead of at random. */
  readonly index?: bigint | undefined;
  readonly memory?: DealtMemory | undefined;
}

/** Answers that differ only in case are one answer. */
export function answerKey({ answer }: Entry): string {
  return answer.toLowerCase();
}

/** A clue that several words share cannot be answered from memory, so it gains its word's outline: `to be (s__)`. */
export function withOwnClue(entries: readonly Entry[]): (entry: Entry) => Entry {
  const counts = new Map<string, number>();
  for (const { clue } of entries) counts.set(clue, (counts.get(clue) ?? 0) + 1);
  return (entry) => {
    if (!entry.clue || counts.get(entry.clue) === 1) return entry;
    const tiles = graphemes(entry.answer).map((tile, at, all) => (tile === ' ' || (at === 0 && all[1]) ? tile : '_'));
    const outline = ` (${tiles.join('')})`;
    return entry.clue.endsWith(outline) ? entry : { ...entry, clue: entry.clue + outline };
  };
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
