import type { WheelStep } from '../../engine/wheel/types.ts';
import type { WheelSession } from '../../session/wheel-session.ts';
import type { AppHost } from '../app.ts';
import { type Beat, beatsFor, type Scene, stillScene } from './animation.ts';

/** Long enough to read what has just happened. */
const BOT_PAUSE_MS = 1000;

/** Everything in a wheel game that happens without a key: animations, and the bots' turns. */
export class Playback {
  readonly #session: WheelSession;
  readonly #host: Pick<AppHost, 'isAnimated' | 'redraw'>;
  #scene: Scene;
  #beats: Beat[] = [];
  #timer: NodeJS.Timeout | undefined;
  /** Ends the pause before a bot's move. It also tells a current wait from a cancelled one. */
  #hurryBot: (() => void) | undefined;

  constructor(session: WheelSession, host: Pick<AppHost, 'isAnimated' | 'redraw'>) {
    this.#session = session;
    this.#host = host;
    this.#scene = stillScene(session.view, session.history.length);
  }

  get scene(): Scene {
    return this.#scene;
  }

  get isAnimating(): boolean {
    return this.#beats.length > 0;
  }

  /** Whether a key now can only skip ahead. */
  get isBusy(): boolean {
    return this.isAnimating || this.#session.isBotsTurn;
  }

  show(steps: readonly WheelStep[]): void {
    const beats = beatsFor(this.#scene, steps, this.#session.wedges.length);
    this.#beats = beats.filter((beat, i) => i === beats.length - 1 || (this.#host.isAnimated && beat.holdMs > 0));
    this.resume();
  }

  skip(): void {
    if (!this.isAnimating) {
      this.#hurryBot?.();
      return;
    }
    this.pause();
    this.resume();
  }

  /** Jumps to the game as it stands, and keeps the bots waiting. */
  pause(): void {
    clearTimeout(this.#timer);
    this.#scene = this.#beats.at(-1)?.scene ?? this.#scene;
    this.#beats = [];
    this.#hurryBot = undefined;
  }

  resume(): void {
    const beat = this.#beats.shift();
    this.#scene = beat?.scene ?? this.#scene;
    if (beat && this.isAnimating) {
      this.#timer = setTimeout(() => {
        this.resume();
        this.#host.redraw();
      }, beat.holdMs);
    } else if (this.#session.isBotsTurn) {
      this.#playBot();
    }
  }

  async #playBot(): Promise<void> {
    const pause = new Promise<void>((resolve) => {
      this.#hurryBot = resolve;
      this.#timer = setTimeout(resolve, BOT_PAUSE_MS);
    });
    const thisWait = this.#hurryBot;
    const [move] = await Promise.all([this.#session.botMove(), pause]);
    if (this.#hurryBot !== thisWait) return;
    this.pause();
    this.show(this.#session.playBot(move));
    this.#host.redraw();
  }
}
