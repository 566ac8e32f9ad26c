import type { Entry } from '../entry.ts';
import { boardText, countHidden, type Tile } from '../tiles.ts';
import type { HangmanView } from './types.ts';

interface Reply {
  readonly tiles: readonly Tile[];
  readonly found: number;
  readonly entries: Entry[];
}

/**
 * Groups the entries by the board that each would show, and keeps the group that is worst for the player: a miss
 * that ends the game, else the largest group that does not hand over the win, else the one that shows least.
 * An honest host has one entry, and so one group.
 */
export function worstReply(
  entries: readonly Entry[],
  before: Pick<HangmanView, 'missing' | 'lives'>,
  boardFor: (answer: string) => readonly Tile[],
): Reply {
  const replies = new Map<string, Reply>();
  for (const entry of entries) {
    const tiles = boardFor(entry.answer);
    const board = boardText(tiles);
    const reply = replies.get(board) ?? { tiles, found: before.missing - countHidden(tiles), entries: [] };
    reply.entries.push(entry);
    replies.set(board, reply);
  }
  const harm = ({ found, entries: group }: Reply): number => {
    if (found === 0 && before.lives === 1) return entries.length + 1;
    return found === before.missing ? 0 : group.length;
  };
  return [...replies.values()].sort((a, b) => harm(b) - harm(a) || a.found - b.found)[0] as Reply;
}
