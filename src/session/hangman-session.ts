import type { Entry } from '../engine/entry.ts';
import { type Guess, type HangmanState, type HangmanView, play, start, type Turn, view } from '../engine/hangman.ts';
import { type Letters, lettersFor } from '../engine/letters.ts';
import { readGuess, type TypedGuess } from '../engine/typed-guess.ts';
import { positionOf } from '../solver/position.ts';
import type { ReviewRow } from '../solver/review.ts';
import type { HangmanResult, SavedHangman } from '../store/records.ts';
import type { SavedGames } from '../store/saved-games.ts';
import type { Adviser, Knowledge } from './adviser.ts';

export interface SessionServices {
  readonly games: SavedGames;
  readonly adviser: Adviser;
  preferences(): SavedHangman['preferences'];
}

export interface Hint {
  readonly letter: string;
  /** How many words fit the board, and how many of those hold the letter. */
  readonly candidates: number;
  readonly holding: number;
}

type Move = SavedHangman['moves'][number];

/** One game of hangman in play. Every move is saved before the caller can show it. */
export class HangmanSession {
  readonly game = 'hangman';
  readonly id: string;
  readonly letters: Letters;
  readonly #setup: SavedHangman['setup'];
  readonly #moves: Move[] = [];
  readonly #services: SessionServices;
  readonly #list: readonly Entry[];
  readonly #views: HangmanView[];
  #state: HangmanState;

  /** `list` is what hints know besides the dictionary. */
  constructor({ id, setup, moves }: SavedHangman, services: SessionServices, list: readonly Entry[]) {
    this.id = id;
    this.#setup = setup;
    this.#services = services;
    this.#list = list;
    this.letters = lettersFor(setup);
    const { lang, accents, limit, entries } = setup;
    this.#state = start({ lang, accents, limit, answers: entries.map((entry) => entry.answer) });
    this.#views = [view(this.#state)];
    for (const move of moves) this.#apply(move);
  }

  get view(): HangmanView {
    return this.#views.at(-1) as HangmanView;
  }

  /** How the game was set up, without its answer. */
  get about(): Pick<SavedHangman['setup'], 'mode' | 'level' | 'day' | 'lang' | 'keyboard'> {
    const { mode, level, day, lang, keyboard } = this.#setup;
    return { mode, level, day, lang, keyboard };
  }

  get isOver(): boolean {
    return this.view.status !== 'playing';
  }

  get isUntouched(): boolean {
    return this.#moves.length === 0;
  }

  get isHelped(): boolean {
    return this.#moves.some((move) => move.type === 'hint');
  }

  /** An evil host has a category only when all its words share one. */
  get category(): string {
    const { category } = this.#entry;
    return this.isOver || this.#setup.entries.every((entry) => entry.category === category) ? category : '';
  }

  /** The clue once it has been asked for or the game is over, and until then nothing. */
  get clue(): string {
    return this.isOver || this.#moves.some((move) => move.type === 'clue') ? this.#entry.clue : '';
  }

  /** What `?` gives next. */
  get nextHelp(): 'clue' | 'hint' {
    return this.#setup.mode !== 'evil' && this.#entry.clue !== '' && this.clue === '' ? 'clue' : 'hint';
  }

  read(typed: string): TypedGuess {
    return readGuess(typed, this.view, this.#setup);
  }

  guess(guess: Guess): Turn {
    this.#record(guess);
    return this.view.turns.at(-1) as Turn;
  }

  showClue(): string {
    this.#record({ type: 'clue' });
    return this.clue;
  }

  /** Undefined if the player has moved on before the hint is ready: an unseen hint is no help. */
  async hint(): Promise<Hint | undefined> {
    const asked = this.view;
    const { letter, candidates, alternatives } = await this.#services.adviser.hint(this.#knowledge, positionOf(asked));
    if (asked !== this.view || letter === null) return undefined;
    this.#record({ type: 'hint' });
    return { letter, candidates, holding: alternatives.find((choice) => choice.letter === letter)?.words ?? 0 };
  }

  review(): Promise<ReviewRow[]> {
    return this.#services.adviser.review(this.#knowledge, this.#views);
  }

  get #entry(): Entry {
    const { entries } = this.#setup;
    return entries.find((entry) => entry.answer === this.view.answer) ?? (entries[0] as Entry);
  }

  get #knowledge(): Knowledge {
    const { lang, accents, keyboard } = this.#setup;
    const answers = this.#list.map((entry) => entry.answer).join('\n');
    return { options: { lang, accents }, alphabet: keyboard.flat(), answers };
  }

  #apply(move: Move): void {
    if (this.isOver) return;
    this.#moves.push(move);
    if (!('text' in move)) return;
    this.#state = play(this.#state, move);
    this.#views.push(view(this.#state));
  }

  #record(move: Move): void {
    if (this.isOver) return;
    this.#apply(move);
    const saved: SavedHangman = { game: this.game, id: this.id, setup: this.#setup, moves: this.#moves };
    // An evil host's last word fits every guess, so it alone replays the finished game.
    if (this.isOver)
      this.#services.games.finish({ ...saved, setup: { ...saved.setup, entries: [this.#entry] } }, this.#result);
    else this.#services.games.save({ ...saved, preferences: this.#services.preferences() });
  }

  get #result(): HangmanResult {
    const { lang, mode, level, day } = this.#setup;
    const { status, mistakes } = this.view;
    const outcome = { won: status === 'won', mistakes, helped: this.isHelped };
    return { game: this.game, entry: this.#entry, lang, ...outcome, evil: mode === 'evil', level, day };
  }
}
