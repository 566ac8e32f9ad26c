import type { Entry } from '../../../core/entry.ts';
import { boardText, countHidden, type Tile } from '../../../core/letters/tiles.ts';
import type { HangmanView } from './types.ts';

interface Reply {
  readonly tiles: readonly Tile[];
  readonly found: number;
  readonly entries: Entry[];
}

export type Standing = Pick<HangmanView, 'missing' | 'lives'>;

/**
 * Groups the entries by the board that each would show, and keeps the group that is worst for the player. An honest
 * host has one entry, and so one group.
 */
export function worstReply(
  entries: readonly Entry[],
  before: Standing,
  boardFor: (entry: Entry) => readonly Tile[],
): Reply {
  const replies = new Map<string, Reply>();
  for (const entry of entries) {
    const tiles = boardFor(entry);
    const board = boardText(tiles);
    const reply = replies.get(board) ?? { tiles, found: before.missing - countHidden(tiles), entries: [] };
    reply.entries.push(entry);
    replies.set(board, reply);
  }
  return worstOf([...replies.values()], before);
}

/** A miss that ends the game, else the largest group that does not hand over the win, else the one that shows least. */
export function worstOf<Group extends { readonly found: number; readonly entries: readonly unknown[] }>(
  groups: readonly Group[],
  before: Standing,
): Group {
  const harm = ({ found, entries }: Group): number => {
    if (found === 0 && before.lives === 1) return Number.MAX_SAFE_INTEGER;
    return found === before.missing ? 0 : entries.length;
  };
  return groups.toSorted((a, b) => harm(b) - harm(a) || a.found - b.found)[0] as Group;
}
