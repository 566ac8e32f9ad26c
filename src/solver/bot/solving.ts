import { type LetterOptions, lettersFor } from '../../engine/letters.ts';
import type { Random } from '../../engine/random.ts';
import { boardText } from '../../engine/tiles.ts';
import type { WheelView } from '../../engine/wheel/types.ts';
import type { Lexicon } from '../lexicon.ts';
import { plainText } from '../position.ts';
import type { Reading, ReadSlot } from './reading.ts';

/** How many solutions a bot keeps in mind. */
const SHORTLIST = 12;
const WILD_TRIES = 20;
const DICTIONARY_TRIES = 4;

export interface Solution {
  readonly text: string;
  readonly chance: number;
}

export interface Speaker {
  readonly options: LetterOptions;
  readonly isBlocked?: ((word: string) => boolean) | undefined;
}

/** The likeliest solution made of known words that has not been tried, if every word of the board has one. */
export function bestSolution(view: WheelView, { slots }: Reading, speaker: Speaker): Solution | undefined {
  let shortlist = [{ words: [] as string[], chance: 1 }];
  for (const slot of slots) {
    const choices = likeliestWords(slot, speaker.options);
    shortlist = shortlist
      .flatMap(({ words, chance }) =>
        choices.map((word) => ({ words: [...words, word.text], chance: chance * word.chance })),
      )
      .sort((a, b) => b.chance - a.chance)
      .slice(0, SHORTLIST);
  }
  let stillPossible = 1;
  for (const { words, chance } of shortlist) {
    const text = fillBoard(view, slots, words, speaker.options);
    if (canSay(text, view, speaker)) return { text, chance: chance / stillPossible };
    stillPossible -= chance;
  }
  return undefined;
}

/** Something to say in the bonus round, where silence is not a move: unknown words are spelled by their n-grams. */
export function wildSolution(
  lexicon: Lexicon,
  view: WheelView,
  reading: Reading,
  speaker: Speaker,
  random: Random,
): string {
  const { slots, tried } = reading;
  const tileOdds = slots.map(({ slot }) => lexicon.ngrams.tileOdds(slot.tiles, tried));
  // Each try strays further from the likeliest reading, and the later ones give up on the dictionary.
  for (let spread = 1; spread <= WILD_TRIES; spread++) {
    const words = slots.map(({ slot, shelf, words: known }, i) => {
      const word = spread <= DICTIONARY_TRIES ? known[random(Math.min(spread, known.length))] : undefined;
      if (word !== undefined) return shelf.words[word] as string;
      const letters = (tileOdds[i] ?? []).map((odds) => [...odds].sort((a, b) => b[1] - a[1])[random(spread)]?.[0]);
      return slot.tiles.map((tile) => tile ?? letters.shift() ?? '').join('');
    });
    const text = fillBoard(view, slots, words, speaker.options);
    if (/\p{L}/u.test(text) && canSay(text, view, speaker)) return text;
  }
  // The board itself must hold a blocked word. A lone letter spends the try harmlessly.
  return [...lexicon.letters.language.frequency].find((letter) => canSay(letter, view, speaker)) ?? 'a';
}

/** Words that differ only by accents are one choice, since a solve is forgiven its accents. */
function likeliestWords({ shelf, words, total }: ReadSlot, options: LetterOptions): Solution[] {
  const { key, tiles, spells } = lettersFor({ ...options, accents: 'fold' });
  const choices = new Map<string, Solution>();
  for (const word of words.slice(0, SHORTLIST)) {
    const text = shelf.words[word] as string;
    const keys = tiles(text).map(key).join('');
    // Vowel signs and tones are not forgiven.
    const sound = choices.has(keys) && !spells(text, choices.get(keys)?.text ?? '') ? ` ${text}` : keys;
    const same = choices.get(sound) ?? { text, chance: 0 };
    choices.set(sound, { text: same.text, chance: same.chance + shelf.weightOf(word) / total });
  }
  return [...choices.values()];
}

function fillBoard(
  view: WheelView,
  slots: readonly ReadSlot[],
  words: readonly string[],
  options: LetterOptions,
): string {
  const tiles = [...view.tiles];
  slots.forEach(({ slot }, i) => {
    tiles.fill('', slot.start, slot.start + slot.tiles.length);
    tiles[slot.start] = words[i] ?? '';
  });
  return plainText(boardText(tiles), lettersFor(options));
}

function canSay(text: string, { wrongSolves }: WheelView, { options, isBlocked }: Speaker): boolean {
  const { spells } = lettersFor({ ...options, accents: 'fold' });
  if (wrongSolves.some((wrong) => spells(text, wrong))) return false;
  return !(isBlocked && text.match(/[\p{L}\p{M}]+/gu)?.some((word) => isBlocked(word)));
}
