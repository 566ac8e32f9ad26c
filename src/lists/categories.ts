import type { Entry } from '../core/entry.ts';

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
  return name
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .trim()
    .toLowerCase();
}

/** A remembered category may belong to another list; then the whole list plays. */
export function narrowed(entries: readonly Entry[], category: string | undefined): readonly Entry[] {
  const members = category ? inCategory(entries, category) : [];
  return members.length > 0 ? members : entries;
}
