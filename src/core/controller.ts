import type { GameName, Games } from '../games/index.ts';
import type { GameText } from '../text/catalogue.ts';
import type { MatchClient, Refusal, Snapshot } from './client.ts';
import { BOUNCE_MS, ENDING_GUARD_MS } from './draft.ts';
import type { Clock } from './platform.ts';
import {
  type AppRequest,
  type Context,
  type Intent,
  type PlayerAction,
  type Presentation,
  type Presenter,
  REQUESTS,
  type Situation,
  type Wait,
} from './presenter.ts';

export interface ControllerOptions<History, Text> {
  readonly context: Context<History, Text>;
  readonly clock: Clock;
  onRequest?(request: AppRequest): void;
}

interface Sending<Move> {
  readonly move: Move;
  readonly seat: number | undefined;
  readonly action: PlayerAction | undefined;
}

const KEY_NAMES: Readonly<Record<string, string>> = { ' ': 'space', escape: 'esc', down: 'tab' };

/** Binds a match to a presenter, as a store. Its timers run, and it hears the match, only while somebody listens. */
export class Controller<Name extends GameName, Ui, Shown extends Presentation, History = never, Text = GameText> {
  readonly #match: MatchClient<Name>;
  readonly #presenter: Presenter<Games[Name], Ui, Shown, History, Text>;
  readonly #options: ControllerOptions<History, Text>;
  readonly #listeners = new Set<() => void>();
  #context: Context<History, Text>;
  #heard: Snapshot<Name>;
  #ui: Ui;
  #shown: Shown;
  #sent: Sending<Games[Name]['move']>[] = [];
  #refusal: Refusal<Name> | undefined;
  #guardedUntil = -Infinity;
  #pressesDroppedUntil = -Infinity;
  #wait: Wait | undefined;
  #stopListening: (() => void) | undefined;
  #stopWaiting: (() => void) | undefined;
  #stopGuarding: (() => void) | undefined;
  #resume: (() => void) | undefined;

  constructor(
    match: MatchClient<Name>,
    presenter: Presenter<Games[Name], Ui, Shown, History, Text>,
    options: ControllerOptions<History, Text>,
  ) {
    this.#match = match;
    this.#presenter = presenter;
    this.#options = options;
    this.#context = options.context;
    this.#heard = match.snapshot();
    this.#ui = presenter.start(this.#situation());
    this.#shown = presenter.present(this.#ui, this.#situation());
  }

  /** A new object exactly when something may have changed. */
  readonly snapshot = (): Shown => this.#shown;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    this.#runTimers();
    this.#stopListening ??= this.#match.subscribe(() => this.#hear());
    this.#hear();
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size > 0) return;
      this.#stopListening?.();
      this.#stopListening = undefined;
      this.#runTimers();
    };
  };

  readonly press = (intent: Intent): void => {
    this.#hear();
    const action = this.#shown.actions.find((candidate) => isPressed(candidate, intent));
    if (this.#isDropped(intent, action)) return;
    const request = REQUESTS.find((id) => id === action?.id);
    if (request) {
      this.#options.onRequest?.(request);
      return;
    }
    const meant: Intent = action ? { type: 'action', id: action.id } : intent;
    const { ui, move, seat } = this.#presenter.input(this.#ui, this.#situation(), meant);
    this.#ui = ui;
    this.#refusal = undefined;
    if (move) void this.#send({ move, seat, action: intent.type === 'action' ? action : undefined });
    this.#publish();
  };

  /** For a change of language or settings. Listeners are not told, so that it can be called while rendering. */
  setContext(context: Context<History, Text>): void {
    if (context === this.#context) return;
    this.#context = context;
    this.#present();
  }

  #isDropped(intent: Intent, action: PlayerAction | undefined): boolean {
    const now = this.#options.clock.now();
    if (intent.type === 'key') return intent.isRepeat === true || (!action && now < this.#guardedUntil);
    if (intent.type === 'field') return false;
    if (intent.type === 'action' && !action) return true;
    // Only typing leads to a draft that can be sent.
    return now < this.#pressesDroppedUntil && action?.id !== 'send';
  }

  async #send(sending: Sending<Games[Name]['move']>): Promise<void> {
    const { move, seat, action } = sending;
    if (this.#sent.some((other) => other.seat === seat && JSON.stringify(other.move) === JSON.stringify(move))) return;
    const dropPresses = (): void => {
      if (action?.isPressedOften) this.#pressesDroppedUntil = this.#options.clock.now() + BOUNCE_MS;
    };
    this.#sent.push(sending);
    dropPresses();
    const refusal = await this.#match.send(move, seat);
    dropPresses();
    this.#sent = this.#sent.filter((other) => other !== sending);
    this.#refusal = refusal;
    this.#publish();
  }

  #hear(): void {
    const snapshot = this.#match.snapshot();
    if (snapshot === this.#heard) return;
    if (snapshot.revision !== this.#heard.revision) this.#refusal = undefined;
    this.#heard = snapshot;
    this.#ui = this.#presenter.update?.(this.#ui, this.#situation()) ?? this.#ui;
    this.#publish();
  }

  #situation(): Situation<Games[Name], History, Text> {
    const sent = this.#sent.map(({ move }) => move);
    const now = this.#options.clock.now();
    return { ...this.#context, ...this.#heard, about: this.#match.about, now, sent, refusal: this.#refusal };
  }

  #present(): void {
    const situation = this.#situation();
    const shown = this.#presenter.present(this.#ui, situation);
    if (shown.guard !== this.#shown.guard)
      this.#guardedUntil = shown.guard ? situation.now + ENDING_GUARD_MS : -Infinity;
    const actions = shown.actions
      .filter(({ id }) => id === 'menu' || situation.now >= this.#guardedUntil)
      .map((action) =>
        this.#sent.some((sent) => sent.action?.id === action.id) ? { ...action, isSent: true } : action,
      );
    this.#shown = { ...shown, actions };
  }

  #publish(): void {
    this.#present();
    this.#runTimers();
    for (const listener of [...this.#listeners]) listener();
  }

  #runTimers(): void {
    const { clock } = this.#options;
    const isHeard = this.#listeners.size > 0;
    const guardLeft = this.#guardedUntil - clock.now();
    this.#stopGuarding?.();
    if (isHeard && this.#guardedUntil > -Infinity) {
      this.#stopGuarding = clock.after(Math.max(0, guardLeft), () => {
        this.#guardedUntil = -Infinity;
        this.#publish();
      });
    }
    const wait = isHeard ? this.#presenter.wait?.(this.#ui) : undefined;
    if (wait === this.#wait) return;
    this.#wait = wait;
    this.#stopWaiting?.();
    if (wait?.ms !== undefined) {
      this.#stopWaiting = clock.after(wait.ms, () => {
        this.#ui = this.#presenter.afterWait?.(this.#ui, this.#situation()) ?? this.#ui;
        this.#publish();
      });
    }
    if (wait?.pausesMatch) this.#resume ??= this.#match.pause();
    else {
      const resume = this.#resume;
      this.#resume = undefined;
      resume?.();
    }
  }
}

function isPressed({ id, key }: PlayerAction, intent: Intent): boolean {
  if (intent.type !== 'key') return intent.type === 'action' && intent.id === id;
  const name = intent.name === 'character' ? intent.text.toLowerCase() : intent.name;
  return key === (KEY_NAMES[name] ?? name);
}
