import type { WordResult } from '../games/hangman/word-result.ts';
import type { GameName, Games } from '../games/index.ts';
import type { ReadChoices } from '../lists/reader/choices.ts';
import type { Adviser } from '../solver/adviser.ts';
import type { Refusal } from './client.ts';
import { type Action, type Entry, type Game, type GameTypes, isOver, type Level, TICK, type Viewer } from './game.ts';
import { type Clock, Stopwatch } from './platform.ts';
import type { About } from './schemas.ts';

/** With no seat, the action is that of the seat whose turn it was. */
export type LoggedAction<Move> = Action<Move> | { readonly seat?: undefined; readonly at: number; readonly move: Move };

export interface SavedMatch<Name extends GameName = GameName> {
  readonly game: Name;
  readonly id: string;
  readonly about: About;
  /** The user's list that it was dealt from. */
  readonly file?: string | undefined;
  readonly readAs?: ReadChoices | undefined;
  /** The settings that `resume` takes up again. */
  readonly settings?: Readonly<Record<string, unknown>> | undefined;
  readonly setup: Games[Name]['setup'];
  readonly log: readonly LoggedAction<Games[Name]['move']>[];
  /** How far the match's time had run, if a clock was counting down. */
  readonly at?: number | undefined;
}

/** What a hint draws on: the solver, and the entries of the list in play. */
export interface HintSources {
  readonly adviser: Adviser;
  entries(): readonly Entry[];
}

export interface BotTurn<Types extends GameTypes> {
  readonly view: Types['view'];
  readonly seat: number;
  readonly skill: Level;
  /** The same whenever the match has come the same way. */
  readonly seed: string;
}

export interface BotMove<Move> {
  readonly move: Move;
  /** When to make it, in the match's time. Without one, the bot takes the match's usual pause. */
  readonly at?: number | undefined;
}

/** What a match needs to run one game. */
export interface MatchRules<Types extends GameTypes> {
  readonly rules: Game<Types>;
  /** For a move that needs the solver's part, the whole move or a refusal. For any other, nothing. */
  complete?(
    move: Types['move'],
    state: Types['state'],
    sources: HintSources,
  ): Promise<Types['move'] | Types['refusal']> | undefined;
  /** A smaller setup that replays a finished game just as well. */
  archived?(state: Types['state']): Types['setup'];
  /** For a class report. */
  report?(state: Types['state']): RoundReport;
  readonly bots?: {
    /** Each seat's bot, if it has one. */
    levels(state: Types['state']): readonly (Level | undefined)[];
    seed(setup: Types['setup']): string;
    /** Nothing means that the bot waits for the game to move on. */
    think(turn: BotTurn<Types>, adviser: Adviser): Promise<BotMove<Types['move']> | undefined>;
  };
}

/** The results so far of the word in play. A round and a seat name one result for good. */
export interface RoundReport {
  /** The report's file, if the game names its own. */
  readonly file?: string | undefined;
  readonly round: number;
  readonly results: readonly (WordResult & { readonly seat: number })[];
}

export interface Saving<Name extends GameName> {
  /** Called after every action, before anybody is told of it. */
  save(match: Match<Name>): void;
  /** Called every second of a countdown and when it is paused, so that leaving and resuming wins no time. */
  saveTime?(match: Match<Name>): void;
  /** Asked before every action. A match that has gone on elsewhere takes no more here. */
  isTakenOver?(): boolean;
}

export type MatchServices<Name extends GameName> = Saving<Name> & HintSources & { readonly clock: Clock };

const SAVE_TIME_MS = 1000;

interface Plan<Move> {
  readonly seat: number;
  readonly move: Move;
  readonly due: number;
}

/** One game in play, of any kind: its log, its time and its bots. */
export class Match<Name extends GameName> {
  readonly game: Name;
  readonly id: string;
  readonly about: About;
  /** The least time that a bot takes over a move, in milliseconds. */
  botPause = 0;
  readonly #opening: SavedMatch<Name>;
  readonly #game: MatchRules<Games[Name]>;
  readonly #services: MatchServices<Name>;
  readonly #stopwatch: Stopwatch;
  readonly #log: Action<Games[Name]['move']>[] = [];
  /** The bots that play for people. */
  readonly #standIns: (Level | undefined)[] = [];
  readonly #listeners = new Set<() => void>();
  readonly #pauses = new Set<object>();
  #state: Games[Name]['state'];
  #active: readonly number[] | undefined;
  #events: readonly Games[Name]['event'][] = [];
  /** The bots' answers to the present position, once they have been asked. */
  #plans: Plan<Games[Name]['move']>[] | undefined;
  #callOff: (() => void) | undefined;
  #isTakenOver = false;

  /** The replay stops at an action that the rules refuse, which leaves `revision` short of the log's length. */
  constructor(game: MatchRules<Games[Name]>, saved: SavedMatch<Name>, services: MatchServices<Name>) {
    this.game = saved.game;
    this.id = saved.id;
    this.about = saved.about;
    this.#opening = saved;
    this.#game = game;
    this.#services = services;
    this.#state = this.#game.rules.start(saved.setup);
    for (const action of saved.log) {
      if (this.#apply({ ...action, seat: action.seat ?? this.active[0] ?? 0 } as never)) break;
    }
    const at = this.revision === saved.log.length ? (saved.at ?? 0) : 0;
    this.#stopwatch = new Stopwatch(services.clock, Math.max(at, this.#lastActionAt));
  }

  get revision(): number {
    return this.#log.length;
  }

  /** What the latest action brought about. */
  get events(): readonly Games[Name]['event'][] {
    return this.#events;
  }

  get active(): readonly number[] {
    this.#active ??= this.#game.rules.active(this.#state);
    return this.#active;
  }

  get isOver(): boolean {
    return this.active.length === 0 && isOver(this.#game.rules, this.#state);
  }

  get saved(): SavedMatch<Name> {
    const setup = (this.isOver && this.#game.archived?.(this.#state)) || this.#opening.setup;
    return { ...this.#opening, setup, log: this.#log, at: this.hasDeadline ? this.now() : undefined };
  }

  get report(): RoundReport | undefined {
    return this.#game.report?.(this.#state);
  }

  view(viewer: Viewer): Games[Name]['view'] {
    return this.#game.rules.view(this.#state, viewer);
  }

  now(): number {
    return this.#stopwatch.now();
  }

  /** Whether the match's time is passing. */
  get isRunning(): boolean {
    return this.#stopwatch.isRunning;
  }

  get hasDeadline(): boolean {
    return this.#deadline < Infinity;
  }

  /** Has the clock move now instead of at its time, if the game allows that. */
  tick(): void {
    this.#act({ seat: 'clock', at: this.now(), move: TICK });
  }

  isBot(seat: number): boolean {
    return this.#botAt(seat) !== undefined;
  }

  /** Gives a seat to a bot, or takes it back. */
  setBot(seat: number, skill: Level | undefined): void {
    this.#standIns[seat] = skill;
    this.#plans = undefined;
    this.#schedule();
  }

  /** A move that needs no solver is played before this returns, so the next key sees it. */
  async play(seat: number, move: Games[Name]['move']): Promise<Refusal<Name> | undefined> {
    this.#catchUp();
    const completing = this.#game.complete?.(move, this.#state, this.#services);
    if (!completing) return this.#act({ seat, at: this.now(), move });
    const askedAt = this.revision;
    const completed = await completing;
    if (typeof completed === 'string') return completed;
    // The player has moved since asking, so the hint is for an old board and must not count against them.
    if (this.revision !== askedAt) return 'not-your-turn';
    return this.#act({ seat, at: this.now(), move: completed });
  }

  subscribe(listener: () => void): () => void {
    return this.#holdIn(this.#listeners, () => listener());
  }

  pause(): () => void {
    return this.#holdIn(this.#pauses, {});
  }

  #botAt(seat: number): Level | undefined {
    return this.#game.bots?.levels(this.#state)[seat] ?? this.#standIns[seat];
  }

  #holdIn<Member>(members: Set<Member>, member: Member): () => void {
    members.add(member);
    this.#schedule();
    return () => {
      if (members.delete(member)) this.#schedule();
    };
  }

  #apply(action: Action<Games[Name]['move']>): Refusal<Name> | undefined {
    const outcome = this.#game.rules.play(this.#state, action);
    if (!('state' in outcome)) return outcome.refusal;
    this.#state = outcome.state;
    this.#active = undefined;
    this.#events = outcome.events;
    this.#log.push(action);
    return undefined;
  }

  #act(action: Action<Games[Name]['move']>): Refusal<Name> | undefined {
    this.#isTakenOver = this.#services.isTakenOver?.() === true;
    const refusal = this.#isTakenOver ? 'not-your-turn' : this.#apply(action);
    if (refusal) return refusal;
    this.#plans = undefined;
    this.#services.save(this);
    for (const listener of [...this.#listeners]) listener();
    this.#schedule();
    return undefined;
  }

  /** Plays the clock's moves that are due, each at its own time. A timer can be late; the rules must not be. */
  #catchUp(until: number = this.now()): void {
    for (let at = this.#deadline; at <= until && !this.#isTakenOver; at = this.#deadline) {
      const refusal = this.#act({ seat: 'clock', at, move: TICK });
      if (refusal && !this.#isTakenOver) throw new Error(`The clock's move was refused: ${refusal}.`);
    }
  }

  get #deadline(): number {
    return this.#game.rules.deadline(this.#state) ?? Infinity;
  }

  get #lastActionAt(): number {
    return this.#log.at(-1)?.at ?? 0;
  }

  #runClock(isRunning: boolean): void {
    const isStopping = this.#stopwatch.isRunning && !isRunning;
    this.#stopwatch.isRunning = isRunning;
    if (isStopping && this.hasDeadline && this.now() > this.#lastActionAt) this.#services.saveTime?.(this);
  }

  /** Sets the one timer, for whichever of the clock and the bots is due first. */
  #schedule(): void {
    this.#callOff?.();
    this.#runClock(this.#listeners.size > 0 && this.#pauses.size === 0);
    if (this.#listeners.size > 0) this.#plans ??= this.#askBots();
    const [plan] = this.#plans?.toSorted((a, b) => a.due - b.due || a.seat - b.seat) ?? [];
    const due = Math.min(plan?.due ?? Infinity, this.#deadline);
    if (!this.#stopwatch.isRunning || due === Infinity) return;
    const wait = Math.max(0, due - this.now());
    const isEarly = this.hasDeadline && wait > SAVE_TIME_MS;
    this.#callOff = this.#services.clock.after(isEarly ? SAVE_TIME_MS : wait, () => {
      if (isEarly && this.now() < due) {
        this.#services.saveTime?.(this);
        this.#schedule();
      } else if (plan && plan.due < this.#deadline) this.#playBot(plan);
      else this.#catchUp(due);
    });
  }

  #askBots(): Plan<Games[Name]['move']>[] {
    const plans: Plan<Games[Name]['move']>[] = [];
    const { bots } = this.#game;
    const askedAt = this.now();
    for (const seat of this.active) {
      const skill = this.#botAt(seat);
      if (!bots || !skill) continue;
      const seed = `bot ${bots.seed(this.#opening.setup)} ${this.revision}`;
      bots.think({ view: this.view(seat), seat, skill, seed }, this.#services.adviser).then((answer) => {
        if (!answer || plans !== this.#plans) return;
        plans.push({ seat, move: answer.move, due: answer.at ?? askedAt + this.botPause });
        this.#schedule();
      });
    }
    return plans;
  }

  #playBot({ seat, move }: Plan<Games[Name]['move']>): void {
    const refusal = this.#act({ seat, at: Math.min(this.now(), this.#deadline), move });
    if (refusal && !this.#isTakenOver) throw new Error(`A bot's move was refused: ${refusal}.`);
  }
}
