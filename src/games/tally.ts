export interface Tally {
  readonly played: number;
  readonly won: number;
}

export function tally(games: readonly { readonly won: boolean }[]): Tally {
  return { played: games.length, won: games.filter((game) => game.won).length };
}

/** The largest group first. */
export function groups<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  const grouped = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = grouped.get(key) ?? [];
    group.push(item);
    grouped.set(key, group);
  }
  return [...grouped].sort(([, a], [, b]) => b.length - a.length);
}

export function largest(numbers: readonly number[]): number {
  return numbers.reduce((most, number) => Math.max(most, number), 0);
}
