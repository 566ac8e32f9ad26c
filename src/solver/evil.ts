import { lettersFor } from '../core/letters/letters.ts';
import { boardText } from '../core/letters/tiles.ts';
import { sample } from '../core/random.ts';
import { openingTiles, tilesAfter } from '../games/hangman/rules/board.ts';
import { type Standing, worstOf } from '../games/hangman/rules/game.ts';
import { type HangmanView, type Hint, MAX_EVIL_WORDS, type Turn } from '../games/hangman/rules/types.ts';
import { fitsOf } from './advice.ts';
import type { Lexicon } from './lexicon.ts';
import { positionOf, triedIn } from './position.ts';
import { type PositionReading, type ReviewRow, reviewBy } from './review.ts';

/** Of more words than this, only a sample is played out, or a player would be kept waiting. */
const MOST_WORDS = 2000;
/** The counts of a hint about a pool that is not known. */
export const UNCOUNTED = { candidates: 0, holding: 0 };

/** The words that an evil host may still hold, as a player could work them out from the list and the board. */
export interface EvilPool {
  readonly words: readonly string[];
  /** Whether it holds every one of them. If not, it may dodge any letter that one of them lacks. */
  readonly isKnown: boolean;
}

/** The pool at each of a game's boards, in order. `answers` are the list's, at the game's level and category. */
export function listedPools(answers: readonly string[], views: readonly HangmanView[]): EvilPool[] {
  const game = views[0] as HangmanView;
  const letters = lettersFor(game);
  const opening = boardText(game.tiles.map((tile) => (tile === null || letters.isLetter(tile) ? null : tile)));
  const alike = answers
    .map((answer) => answer.normalize('NFC'))
    .filter((answer) => boardText(openingTiles(answer, letters)) === opening);
  let words = [...new Map(alike.map((answer) => [answer.toLowerCase(), answer])).values()];
  const isKnown = words.length <= MAX_EVIL_WORDS;

  const fits = (answer: string, { turns, tiles }: HangmanView): boolean => {
    let shown: HangmanView['tiles'] = openingTiles(answer, letters);
    for (const turn of turns) shown = tilesAfter(shown, answer, turn, letters);
    return boardText(shown) === boardText(tiles);
  };
  return views.map((view) => {
    words = words.filter((answer) => fits(answer, view));
    return { words, isKnown };
  });
}

/** What comes of one letter. */
interface Prospect extends Required<Pick<Hint, 'letter' | 'holding' | 'isDodged'>> {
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
function prospects({ words: answers, isKnown }: EvilPool, view: HangmanView): Prospect[] {
  const words = turningsOf(sample(answers, MOST_WORDS), view);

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

/** The letters of the pool, from the one that corners the host with the fewest mistakes. */
export function evilAdvice(pool: EvilPool, view: HangmanView): Hint[] {
  return prospects(pool, view).map(({ letter, holding, isDodged }) => ({
    letter,
    isDodged,
    ...(pool.isKnown ? { candidates: pool.words.length, holding } : UNCOUNTED),
  }));
}

/** The pool of a game whose list is gone: any word of the lexicon that fits. */
export function unknownPool(lexicon: Lexicon, view: HangmanView): EvilPool {
  const [fit, ...others] = fitsOf(lexicon, positionOf(view));
  if (!fit || others.length > 0) return { words: [], isKnown: false };
  const { slot, index } = fit;
  const boardWith = (word: number): string =>
    boardText(view.tiles.toSpliced(slot.start, index.length, index.words[word] as string));
  return { words: fit.words.map(boardWith), isKnown: false };
}

/** A host that dodges by rule leaves nothing to chance: a guess is judged by the mistakes that it adds. */
export function evilReview(pools: readonly EvilPool[], views: readonly HangmanView[]): ReviewRow[] {
  return reviewBy(views, (view, place): PositionReading => {
    const pool = pools[place] as EvilPool;
    const all = view.status === 'playing' ? prospects(pool, view) : [];
    const [best] = all;
    const judge = ({ type, text, outcome }: Turn): ReturnType<PositionReading['judge']> => {
      const own = type === 'letter' ? all.find(({ letter }) => letter === text) : undefined;
      if (own && best) return { chance: own.isDodged ? 0 : 1, merit: 1 / (1 + own.cost - best.cost) };
      return outcome === 'hit' ? { chance: 1, merit: 1 } : { chance: 0, merit: 0 };
    };
    const bestChance = best?.isDodged === false ? 1 : 0;
    return { candidates: pool.words.length, words: pool.words, best: best?.letter ?? null, bestChance, judge };
  });
}
