// Saved wheel games, seeds and challenge codes depend on these exact numbers.

/** The whole state of a generator, so that a game can carry it. */
export type RandomState = number;

/** A whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** 32 well-mixed bits from any text. */
export function hash(text: string): number {
  let bits = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) bits = Math.imul(bits ^ text.charCodeAt(i), 0x01000193);
  return scramble(bits);
}

export function draw(state: RandomState, bound: number): [value: number, next: RandomState] {
  const next = (state + 0x9e3779b9) >>> 0;
  return [Math.floor((scramble(next) / 2 ** 32) * bound), next];
}

export function seededRandom(seed: string): Random {
  let state = hash(seed);
  return (bound) => {
    const [value, next] = draw(state, bound);
    state = next;
    return value;
  };
}

/** Yields every item once in a random order, doing the work only as items are taken. */
export function* shuffled<Item>(items: readonly Item[], random: Random): Generator<Item, undefined> {
  const moved = new Map<number, number>();
  for (let left = items.length; left > 0; left--) {
    const place = random(left);
    yield items[moved.get(place) ?? place] as Item;
    moved.set(place, moved.get(left - 1) ?? left - 1);
  }
}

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
