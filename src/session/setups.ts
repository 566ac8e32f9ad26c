import type { Entry } from '../engine/entry.ts';
import { graphemes } from '../engine/graphemes.ts';
import { type Random, seededRandom } from '../engine/random.ts';
import { callKey } from '../engine/wheel/board.ts';
import { DEFAULT_ROUNDS, DEFAULT_WEDGES } from '../engine/wheel/constants.ts';
import type { WheelRules } from '../engine/wheel/types.ts';
import { levelTest } from '../solver/levels.ts';
import type { DataFolder } from '../store/data-folder.ts';
import { storedDealt } from '../store/dealt.ts';
import type { SavedHangman, SavedWheel, Seat } from '../store/records.ts';
import { loadBlocklist } from '../words/blocklist.ts';
import { inCategory } from '../words/categories.ts';
import { dailyEntry } from '../words/daily.ts';
import { Dealer } from '../words/dealer.ts';
import { keyboardFor } from '../words/keyboard.ts';
import { packSource, type WordSource } from '../words/word-source.ts';
import type { Challenge } from './challenge-code.ts';
import { type Choices, DEFAULT_LIMIT, isRepeatable } from './choices.ts';
import { evilPool } from './evil-pool.ts';

type HangmanSetup = SavedHangman['setup'];

// Enough phrases to hold a list's alphabet, and few enough to read at once.
const ALPHABET_SAMPLE = 500;

export function wordSource(choices: Choices): WordSource {
  return choices.words ?? packSource(choices.lang, 'standard');
}

/** Whether a game is of the kind that the choices deal, rather than a daily word, practice or a challenge. */
export function followsChoices({ mode }: Pick<HangmanSetup, 'mode'>): boolean {
  return mode === 'free' || mode === 'evil';
}

/** Turns choices into the setups of new games. It remembers what it has dealt. */
export class Setups {
  readonly #folder: DataFolder;
  readonly #seed: string;
  readonly #random: Random;
  readonly #dealers = new Map<string, Dealer>();
  #wheelGames = 0;

  constructor(folder: DataFolder, { seed, index }: Choices) {
    this.#folder = folder;
    this.#seed = seed ?? String(index ?? Math.random());
    this.#random = seededRandom(`deal ${this.#seed}`);
  }

  hangman(choices: Choices): HangmanSetup {
    const source = wordSource(choices);
    const rules = rulesFor(source, choices);
    const { level, limit } = choices;
    const entries = narrowed(source.entries, choices.category);
    const dealer = this.#dealer(source.name, choices);
    const isAtLevel =
      level &&
      levelTest(
        entries.map((entry) => entry.answer),
        level,
        rules,
      );
    const suitsLevel = (entry: Entry): boolean => !isAtLevel || isAtLevel(entry.answer);
    const shared = { ...rules, limit, level, keyboard: keyboardFor(source.entries, rules) };

    if (choices.evil) {
      const isBlocked = loadBlocklist(rules.lang);
      const isDecent = (entry: Entry): boolean => !isBlocked(entry.answer);
      const suits = (entry: Entry): boolean => suitsLevel(entry) && isDecent(entry);
      const first = dealer.deal(entries, suits) ?? dealer.deal(entries, isDecent);
      if (first) return { ...shared, mode: 'evil', entries: evilPool(first, entries, suits, this.#random) };
      // Nothing in the list is a word that the host may choose.
      if (choices.words) return this.hangman({ ...choices, words: undefined });
    }
    // A very short list may have no word at some level.
    const entry = dealer.deal(entries, suitsLevel) ?? (dealer.deal(entries) as Entry);
    return { ...shared, mode: 'free', entries: [entry] };
  }

  practice(choices: Choices, pending: readonly Entry[]): HangmanSetup | undefined {
    const source = wordSource(choices);
    const entry = this.#dealer(`practice ${source.name}`, choices).deal(pending);
    const rules = { lang: choices.lang, accents: choices.accents, file: source.file };
    const keyboard = keyboardFor([...source.entries, ...pending], rules);
    return entry && { ...rules, mode: 'practice', limit: choices.limit, keyboard, entries: [entry] };
  }

  wheel(choices: Choices, seats: readonly Seat[], rules: WheelRules): SavedWheel['setup'] {
    const source = choices.phrases ?? packSource(choices.lang, 'phrases');
    const letterRules = rulesFor(source, choices);
    const rounds = rules === 'show' ? (choices.rounds ?? DEFAULT_ROUNDS) : 1;
    const pool = narrowed(source.entries, choices.phraseCategory);
    const dealer = this.#dealer(source.name, choices);
    const entries = Array.from({ length: rules === 'show' ? rounds + 1 : 1 }, () => dealer.deal(pool) as Entry);
    // The first game takes the seed as it is, and so spins as the library does with that seed.
    const number = this.#wheelGames++;
    const base = choices.seed ?? String(Math.random());
    const seed = number === 0 ? base : `${base} ${number}`;

    const sample = [...source.entries.slice(0, ALPHABET_SAMPLE), ...entries];
    const characters = new Set(sample.flatMap(({ answer }) => graphemes(answer)));
    const called = [...characters].flatMap((tile) => callKey(tile, { ...letterRules, rules }) ?? []);
    // Sorted, so that their order tells a bot nothing. ASCII digits and marks need no listing.
    const unusual = called.filter((key) => key > '\x7f');
    const alphabet = [...new Set([...keyboardFor(sample, letterRules).flat(), ...unusual])].sort();
    return {
      ...letterRules,
      rules,
      rounds,
      seats: [...seats],
      entries,
      wedges: [...DEFAULT_WEDGES[rules]],
      seed,
      alphabet,
    };
  }

  #dealer(listName: string, choices: Choices): Dealer {
    const memory = isRepeatable(choices) ? undefined : storedDealt(this.#folder, listName);
    const dealer = this.#dealers.get(listName) ?? new Dealer({ random: this.#random, index: choices.index, memory });
    this.#dealers.set(listName, dealer);
    return dealer;
  }
}

export function dailySetup(lang: string, day: string): HangmanSetup {
  const pack = packSource(lang, 'standard');
  const rules = { lang: pack.lang ?? lang };
  const entries = [dailyEntry(lang, day)];
  return { ...rules, mode: 'daily', day, limit: DEFAULT_LIMIT, keyboard: keyboardFor(pack.entries, rules), entries };
}

export function challengeSetup({ answer, clue, ...rules }: Challenge): HangmanSetup {
  const entries = [{ answer, clue, category: '' }];
  return { ...rules, mode: 'challenge', keyboard: keyboardFor(entries, rules), entries };
}

function rulesFor(source: WordSource, { lang, accents }: Choices): Pick<HangmanSetup, 'lang' | 'accents' | 'file'> {
  return { lang: source.lang ?? lang, accents, file: source.file };
}

/** A remembered category may belong to another list; then the whole list plays. */
function narrowed(entries: readonly Entry[], category: string | undefined): readonly Entry[] {
  const members = category ? inCategory(entries, category) : [];
  return members.length > 0 ? members : entries;
}
