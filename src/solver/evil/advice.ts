import { boardText } from '../../core/letters/tiles.ts';
import type { HangmanView, Hint, Turn } from '../../games/hangman/rules/types.ts';
import { fitsOf } from '../advice.ts';
import type { Lexicon } from '../lexicon.ts';
import { positionOf } from '../position.ts';
import { type PositionReading, type ReviewRow, reviewBy } from '../review.ts';
import { sample } from '../sample.ts';
import { prospects } from './duel.ts';
import type { EvilHost } from './host.ts';

/** Of more words than this, a part is played out, or a player would be kept waiting. */
const MOST_WORDS = 2000;

const UNCOUNTED = { candidates: 0, holding: 0 };

const fewEnough = (host: EvilHost): EvilHost => ({ ...host, words: sample(host.words, MOST_WORDS) });

/** The letter that corners an evil host with the fewest mistakes. */
export function evilHint(host: EvilHost, view: HangmanView): Hint | undefined {
  const [best] = prospects(fewEnough(host), view);
  if (!best) return undefined;
  const { letter, holding, isDodged } = best;
  // Nobody can count the words of an unknown host.
  return { letter, isDodged, ...(host.isKnown ? { candidates: host.words.length, holding } : UNCOUNTED) };
}

/** The host of a game whose list is gone. Any word of the lexicon that fits may be its own. */
export function unknownHost(lexicon: Lexicon, view: HangmanView): EvilHost {
  const [fit, ...others] = fitsOf(lexicon, positionOf(view));
  if (!fit || others.length > 0) return { words: [], isKnown: false };
  const { slot, index } = fit;
  const boardWith = (word: number): string =>
    boardText(view.tiles.toSpliced(slot.start, index.length, index.words[word] as string));
  return { words: fit.words.map(boardWith), isKnown: false };
}

/** A host that dodges by rule leaves nothing to chance: a guess is judged by the mistakes that it adds. */
export function evilReview(hostAt: (view: HangmanView) => EvilHost, views: readonly HangmanView[]): ReviewRow[] {
  return reviewBy(views, (view): PositionReading => {
    const host = hostAt(view);
    const all = view.status === 'playing' ? prospects(fewEnough(host), view) : [];
    const [best] = all;
    const judge = ({ type, text, outcome }: Turn): ReturnType<PositionReading['judge']> => {
      const own = type === 'letter' ? all.find(({ letter }) => letter === text) : undefined;
      if (own && best) return { chance: own.isDodged ? 0 : 1, merit: 1 / (1 + own.cost - best.cost) };
      return outcome === 'hit' ? { chance: 1, merit: 1 } : { chance: 0, merit: 0 };
    };
    const { words } = host;
    return {
      candidates: words.length,
      words,
      best: best?.letter ?? null,
      bestChance: best?.isDodged === false ? 1 : 0,
      judge,
    };
  });
}
