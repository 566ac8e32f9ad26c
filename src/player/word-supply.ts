import * as v from 'valibot';
import { today } from '../core/days.ts';
import type { Entry } from '../core/game.ts';
import type { LetterOptions } from '../core/letters/letters.ts';
import { hash, type Random, seededRandom } from '../core/random.ts';
import { likelyLanguage, namedLanguage } from '../lists/list-letters.ts';
import type { Packs } from '../lists/packs.ts';
import { Dealer, type DealtMemory, type ListNotice, noticesOf, type WordSource } from '../lists/word-source.ts';
import { isRepeatable, type Profile } from './profile.ts';
import type { Settings } from './settings.ts';
import type { DataFolder } from './store/data-folder.ts';

/** The user's own lists, which take the place of the packs. */
export interface OwnLists {
  readonly words?: WordSource | undefined;
  readonly phrases?: WordSource | undefined;
}

/** The lists in play, from which modes deal at random. It remembers what has been dealt. */
export class WordSupply {
  readonly packs: Packs;
  readonly profile: Profile;
  /** What the player has yet to be told of their lists. */
  readonly notices: ListNotice[] = [];
  readonly random: Random;
  readonly today: () => string;
  /** A resumed game brings its own. */
  own: OwnLists;
  readonly #dealers = new Map<string, Dealer>();
  #seedsTaken = 0;
  #setAside: WordSource | undefined;

  constructor(packs: Packs, profile: Profile, own: OwnLists, day: () => string = today) {
    const { seed, index } = profile.settings;
    this.packs = packs;
    this.today = day;
    this.profile = profile;
    this.own = own;
    this.random = seededRandom(`deal ${seed ?? String(index ?? Math.random())}`);
  }

  get settings(): Settings {
    return this.profile.settings;
  }

  /** The hangman list in play. */
  get words(): WordSource {
    return this.own.words ?? this.packs.list(this.settings.lang, this.settings.pack);
  }

  /** The user's own hangman list, in play or set aside. */
  get ownWords(): WordSource | undefined {
    return this.own.words ?? this.#setAside;
  }

  noteList(list: WordSource | undefined): void {
    this.notices.push(...noticesOf(list));
  }

  /** Sets the user's own hangman list aside for the packs, or takes it back. */
  playOwnWords(isPlayed: boolean): void {
    this.#setAside = this.ownWords;
    this.own = { ...this.own, words: isPlayed ? this.#setAside : undefined };
  }

  /** Takes a new reading of a file in place of the old one, wherever that is in play. */
  renew(list: WordSource): void {
    const renewed = (old: WordSource | undefined): WordSource | undefined => (old?.name === list.name ? list : old);
    this.own = { words: renewed(this.own.words), phrases: renewed(this.own.phrases) };
  }

  playBuiltIn(): void {
    this.playOwnWords(false);
    this.own = {};
  }

  /** The wheel's list in play. */
  get phrases(): WordSource {
    return this.own.phrases ?? this.packs.list(this.settings.lang, 'phrases');
  }

  /** The letter rules that a list is played under. */
  lettersOf(source: WordSource): LetterOptions & { readonly lang: string } {
    const lang = source.lang ? namedLanguage(source.entries, source.lang) : this.languageOf(source.entries);
    return { lang, accents: this.settings.accents };
  }

  /** The language of words that do not say theirs. Without `--lang`, their script decides over the `usual` one. */
  languageOf(entries: readonly Entry[], usual: string = this.settings.lang): string {
    return (this.profile.options.flags.lang ? namedLanguage : likelyLanguage)(entries, usual);
  }

  dealer(listName: string): Dealer {
    const memory = isRepeatable(this.settings) ? undefined : storedDealt(this.profile.folder, listName);
    const dealer =
      this.#dealers.get(listName) ?? new Dealer({ random: this.random, index: this.settings.index, memory });
    this.#dealers.set(listName, dealer);
    return dealer;
  }

  /** A seed for one game. The first is `--seed` as it is, so that the game spins as the library does. */
  takeSeed(): string {
    const number = this.#seedsTaken++;
    const base = this.settings.seed ?? String(Math.random());
    return number === 0 ? base : `${base} ${number}`;
  }
}

const DEALT = { schema: v.object({ dealt: v.array(v.number()) }) };

export function storedDealt(folder: DataFolder, listName: string): DealtMemory {
  const name = `dealt/${hash(listName).toString(16)}.json`;
  return {
    read: () => folder.read(name, DEALT)?.dealt ?? [],
    write: (dealt) => folder.write(name, DEALT, { dealt }),
  };
}
