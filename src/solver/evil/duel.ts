import { lettersFor } from '../../core/letters/letters.ts';
import { type Standing, worstOf } from '../../games/hangman/rules/reply.ts';
import type { HangmanView } from '../../games/hangman/rules/types.ts';
import { positionOf, triedIn } from '../position.ts';
import type { EvilHost } from './host.ts';

/** What comes of one letter. */
export interface Prospect {
  readonly letter: string;
  /** How many of the host's words hold it. */
  readonly holding: number;
  readonly isDodged: boolean;
  /** The mistakes that it takes to finish the word this way, this one included. */
  readonly cost: number;
}

/** What a letter turns in a word: how many tiles, and a name for the board that it leaves. */
interface Turning {
  readonly found: number;
  readonly board: string;
}
type Word = ReadonlyMap<string, Turning>;

interface Reply {
  readonly letter: string;
  readonly found: number;
  readonly entries: Word[];
}

const NOTHING: Turning = { found: 0, board: '' };

/** Every letter that one of the host's words hides, the best first. Each is played out to the end of the word. */
export function prospects({ words: answers, isKnown }: EvilHost, view: HangmanView): Prospect[] {
  const words = turningsOf(answers, view);

  function replyTo(letter: string, held: readonly Word[], { missing, lives }: Standing): Reply {
    const replies = new Map<string, Reply>();
    for (const word of held) {
      const { found, board } = word.get(letter) ?? NOTHING;
      const reply = replies.get(board) ?? { letter, found, entries: [] };
      reply.entries.push(word);
      replies.set(board, reply);
    }
    // At the player's last life a host dodges whatever it can, which is all that is sure of an unknown one.
    return worstOf([...replies.values()], { missing, lives: isKnown ? Math.max(lives, 1) : 1 });
  }

  function replies(held: readonly Word[], standing: Standing, played: readonly string[]): Reply[] {
    const hidden = new Set<string>();
    for (const word of held) for (const letter of word.keys()) hidden.add(letter);
    return [...hidden]
      .filter((letter) => !played.includes(letter))
      .sort()
      .map((letter) => replyTo(letter, held, standing))
      .sort((a, b) => Number(b.found > 0) - Number(a.found > 0) || a.entries.length - b.entries.length);
  }

  /** From here on the player takes any hit, and else the miss that leaves the host fewest words. */
  function costOf({ letter, found, entries }: Reply, before: Standing, earlier: readonly string[]): number {
    const miss = found === 0 ? 1 : 0;
    const [standing, played] = [{ missing: before.missing - found, lives: before.lives - miss }, [...earlier, letter]];
    const [next] = entries.length > 1 ? replies(entries, standing, played) : [];
    return miss + (next ? costOf(next, standing, played) : 0);
  }

  return replies(words, view, [])
    .map((reply) => ({
      letter: reply.letter,
      holding: words.filter((word) => word.has(reply.letter)).length,
      isDodged: reply.found === 0,
      cost: costOf(reply, view, []),
    }))
    .sort((a, b) => a.cost - b.cost);
}

function turningsOf(answers: readonly string[], view: HangmanView): Word[] {
  const letters = lettersFor(view);
  const tried = triedIn(positionOf(view), letters);
  return answers.map((answer) => {
    const turnings = new Map<string, Turning>();
    for (const [place, tile] of letters.tiles(answer).entries()) {
      if (view.tiles[place] !== null) continue;
      for (const key of letters.keys(tile).filter((own) => !tried.has(own))) {
        const { found, board } = turnings.get(key) ?? NOTHING;
        turnings.set(key, { found: found + 1, board: `${board} ${place}${tile}` });
      }
    }
    return turnings;
  });
}
