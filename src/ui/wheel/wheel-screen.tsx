import type { ReactNode } from 'react';
import { lengthWarning } from '../../engine/typed-guess.ts';
import { actionRefusal } from '../../engine/wheel/legal.ts';
import type { WheelMove } from '../../engine/wheel/types.ts';
import type { WheelSession } from '../../session/wheel-session.ts';
import { describeWarning } from '../../text/hangman.ts';
import type { App } from '../app.ts';
import { editDraft } from '../draft.ts';
import type { Note, Screen, Size } from '../screen.ts';
import { isCharacter, type Key } from '../terminal/keys.ts';
import { Playback } from './playback.ts';
import { type Typing, WheelView } from './wheel-view.tsx';

/** Turns keys into the moves of one wheel game. */
export class WheelScreen implements Screen {
  readonly #app: App;
  readonly #session: WheelSession;
  readonly #playback: Playback;
  #chosen: 'buy' | 'solve' | undefined;
  #draft = '';
  #message: Note | undefined;

  constructor(app: App, session: WheelSession) {
    this.#app = app;
    this.#session = session;
    this.#playback = new Playback(session, app.host);
  }

  onShow(): void {
    this.#playback.resume();
  }

  onHide(): void {
    this.#playback.pause();
  }

  onKey(key: Key): 'swallow' | undefined {
    this.#message = undefined;
    if (key.name === 'escape' && this.#chosen) {
      this.#closePrompt();
    } else if (key.name === 'escape' && !this.#playback.isAnimating) {
      this.#app.openMenu();
    } else if (this.#playback.isBusy) {
      this.#playback.skip();
      return 'swallow';
    } else if (this.#session.isOver) {
      this.#afterGame(key);
    } else if (this.#typing) {
      this.#type(key, this.#typing);
    } else {
      this.#choose(key);
    }
    return undefined;
  }

  render(size: Size): ReactNode {
    const { text, notices } = this.#app;
    const { scene, isBusy } = this.#playback;
    return (
      <WheelView
        session={this.#session}
        scene={scene}
        text={text}
        size={size}
        isBusy={isBusy}
        typing={this.#typing}
        draft={this.#draft}
        notes={[this.#message ?? this.#warning, ...notices]}
      />
    );
  }

  /** The move that the prompt is open for. */
  get #typing(): Typing | undefined {
    const { phase } = this.#session.view;
    if (phase === 'guess' || phase === 'bonus-pick') return 'call';
    return phase === 'bonus-solve' ? 'solve' : this.#chosen;
  }

  get #warning(): Note | undefined {
    const type = this.#typing;
    const draft = this.#draft.trim();
    if (!type || draft === '') return undefined;
    const { text } = this.#app;
    if (type === 'solve') {
      const warning =
        draft.length > 1 ? lengthWarning(draft, this.#session.view.tiles, this.#session.letters) : undefined;
      return warning && { text: describeWarning(warning, text), tone: 'quiet' };
    }
    const foreseen = this.#session.foresee({ type, text: draft });
    return (
      foreseen && {
        text: foreseen === 'repeat' ? text.wheel.warnRepeat : text.wheel.refusals[foreseen],
        tone: 'warning',
      }
    );
  }

  #type(key: Key, type: Typing): void {
    if (key.name === 'enter') this.#play({ type, text: this.#draft.trim() });
    else this.#draft = editDraft(this.#draft, key);
  }

  #choose(key: Key): void {
    const { view } = this.#session;
    const { shortcuts, refusals } = this.#app.text.wheel;
    const action = (['buy', 'solve', 'pass'] as const).find((name) => isCharacter(key, shortcuts[name]));
    if (key.name === 'enter' || isCharacter(key, ' ')) this.#play({ type: 'spin' });
    else if (key.name === 'character') {
      const refusal = actionRefusal(view, view.rules === 'show' ? (action ?? 'call') : 'call');
      if (refusal) this.#message = { text: refusals[refusal], tone: 'warning' };
      else if (action === 'pass') this.#play({ type: 'pass' });
      else this.#chosen = action;
    }
  }

  #play(move: WheelMove): void {
    const outcome = this.#session.play(move);
    if (outcome.refusal) {
      this.#message = { text: this.#app.text.wheel.refusals[outcome.refusal], tone: 'warning' };
      this.#draft = '';
      return;
    }
    this.#closePrompt();
    this.#playback.show(outcome.steps);
  }

  #closePrompt(): void {
    this.#chosen = undefined;
    this.#draft = '';
  }

  #afterGame(key: Key): void {
    if (isCharacter(key, 'q')) this.#app.host.leave();
    if (key.name === 'enter') this.#app.playAfter(this.#session);
  }
}
