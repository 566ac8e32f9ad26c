import { graphemes } from '../core/letters/tiles.ts';

/** What is kept of a shared start, at its beginning and at its end. */
const KEPT = { head: 3, tail: 2 } as const;

/**
 * A name for a place that holds `room` characters. If cutting its end would make it look like another's, it loses the
 * middle of what they share instead: "Ale…Richardson" and "Ale…Robertson".
 */
export function distinctName(name: string, others: readonly { readonly name: string }[], room: number): string {
  const own = graphemes(name);
  if (own.length <= room) return name;
  const isShared = (start: string): boolean =>
    others.some((other) => other.name !== name && other.name.startsWith(start));
  let shared = 0;
  while (shared < own.length && isShared(own.slice(0, shared + 1).join(''))) shared++;
  if (shared < Math.max(room - KEPT.tail, KEPT.head + KEPT.tail + 1)) return name;
  return `${own.slice(0, KEPT.head).join('')}…${own
    .slice(shared - KEPT.tail)
    .join('')
    .replace(/^.?\s/u, '')}`;
}
