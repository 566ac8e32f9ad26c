// Questions that the reader's rules ask of many rows or cells at once.

import { SAMPLE_ROWS } from './limits.ts';

/** From 0 to 1, and 0 of nothing. */
export function shareOf<Item>(items: readonly Item[], has: (item: Item) => unknown): number {
  return items.length === 0 ? 0 : items.filter(has).length / items.length;
}

export function most<Item>(items: readonly Item[], has: (item: Item) => unknown): boolean {
  return shareOf(items, has) > 0.5;
}

/** Items from all over a long list, in order and starting with its first ones. */
export function sampleOf<Item>(items: readonly Item[]): readonly Item[] {
  const step = Math.ceil((2 * items.length) / SAMPLE_ROWS);
  return items.length <= SAMPLE_ROWS ? items : items.filter((_, at) => at < SAMPLE_ROWS / 2 || at % step === 0);
}

/** Each value once, the commonest first. Among equals the order stays. */
export function commonest<Value>(values: readonly Value[]): Value[] {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([value]) => value);
}

/** Consecutive items, cut wherever `isStart` holds. */
export function runsOf<Item>(items: readonly Item[], isStart: (item: Item, previous: Item) => boolean): Item[][] {
  const runs: Item[][] = [];
  items.forEach((item, at) => {
    if (at === 0 || isStart(item, items[at - 1] as Item)) runs.push([]);
    runs.at(-1)?.push(item);
  });
  return runs;
}
