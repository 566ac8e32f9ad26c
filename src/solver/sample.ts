import { type Random, seededRandom } from '../core/random.ts';

/** At most `size` items, one from each equal stretch of the list. A fixed stride could fall in step with a pattern. */
export function sample<Item>(
  items: readonly Item[],
  size: number,
  random: Random = seededRandom('sample'),
): readonly Item[] {
  if (items.length <= size) return items;
  const edge = (stretch: number): number => Math.floor((stretch * items.length) / size);
  return Array.from({ length: size }, (_, i) => items[edge(i) + random(edge(i + 1) - edge(i))] as Item);
}
