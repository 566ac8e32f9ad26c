import type { ReactNode } from 'react';
import type { Guess } from '../../engine/hangman.ts';
import type { HangmanSession } from '../../session/hangman-session.ts';
import { describeHint, describeTurn, describeWarning, shareLine } from '../../text/hangman.ts';
import { reviewReport } from '../../text/reports/review.ts';
import type { App } from '../app.ts';
import { editDraft } from '../draft.ts';
import { PageScreen } from '../menu/page-screen.tsx';
import type { Note, Screen, Size } from '../screen.ts';
import { isCharacter, type Key } from '../terminal/keys.ts';
import { HangmanView } from './hangman-view.tsx';

/** After the end, a key this soon after a letter belongs to one guess too many, and is no command. */
const STILL_GUESSING_MS = 1000;

/** Turns keys into the moves of one hangman game. */
export class HangmanScreen implements Screen {
  readonly #app: App;
  readonly #session: HangmanSession;
  #draft = '';
  /** With instant keys: whether Enter has opened the whole-word prompt. */
  #isWordPromptOpen = false;
  #message: Note | undefined;
  #dailyStreak = 0;
  #isThinking = false;
  #lastLetterAt = -Infinity;

  constructor(app: App, session: HangmanSession) {
    this.#app = app;
    this.#session = session;
    if (session.about.mode === 'evil') this.#message = { text: app.text.hangman.evilNotice, tone: 'warning' };
    this.#noteDailyResult();
  }

  onKey(key: Key): 'swallow' | undefined {
    const wasOver = this.#session.isOver;
    if (key.name === 'escape' && this.#isWordPromptOpen) this.#closePrompt();
    else if (key.name === 'escape') this.#app.openMenu();
    else if (this.#session.isOver) this.#afterGame(key);
    else if (isCharacter(key, '?')) this.#help();
    else if (this.#isInstant) this.#instantKey(key);
    else if (key.name === 'enter') this.#submit();
    else this.#edit(key);
    // Keys that were already on their way must not wipe out the ending.
    return this.#session.isOver && !wasOver ? 'swallow' : undefined;
  }

  render(size: Size): ReactNode {
    const { text, lobby, notices } = this.#app;
    const typed = this.#session.read(this.#draft);
    const warning: Note | undefined =
      !typed.slip && typed.warning ? { text: describeWarning(typed.warning, text), tone: 'warning' } : undefined;
    return (
      <HangmanView
        session={this.#session}
        text={text}
        size={size}
        art={lobby.choices.art}
        visit={lobby.visit}
        input={this.#isInstant ? 'instant' : this.#isWordPromptOpen ? 'word' : 'prompt'}
        draft={this.#draft}
        notes={[this.#message ?? warning, ...notices]}
        dailyStreak={this.#dailyStreak}
      />
    );
  }

  get #isInstant(): boolean {
    return this.#app.lobby.choices.instant && !this.#isWordPromptOpen && this.#draft === '';
  }

  #edit(key: Key): void {
    const draft = editDraft(this.#draft, key);
    if (draft !== this.#draft) this.#message = undefined;
    this.#draft = draft;
  }

  #instantKey(key: Key): void {
    if (key.name === 'enter' || key.name === 'paste') {
      this.#isWordPromptOpen = true;
      this.#message = undefined;
      this.#edit(key);
    } else if (key.name === 'character') {
      const say = this.#app.text.hangman;
      const typed = this.#session.read(key.text);
      if (typed.slip) this.#message = { text: say.slips['no-letter'], tone: 'plain' };
      else if (typed.warning)
        this.#message = { text: say.repeatIgnored(this.#session.letters.upper(key.text)), tone: 'plain' };
      else this.#guess(typed.guess);
      this.#lastLetterAt = Date.now();
    }
  }

  #submit(): void {
    const typed = this.#session.read(this.#draft);
    if (!typed.slip) this.#guess(typed.guess);
    else if (!this.#isWordPromptOpen || typed.slip !== 'empty')
      this.#message = { text: this.#app.text.hangman.slips[typed.slip], tone: 'plain' };
    this.#closePrompt();
  }

  #closePrompt(): void {
    this.#draft = '';
    this.#isWordPromptOpen = false;
  }

  #guess(guess: Guess): void {
    const turn = this.#session.guess(guess);
    const text = describeTurn(turn, this.#session.letters, this.#app.text);
    this.#message = this.#session.isOver ? undefined : { text, tone: turn.outcome === 'hit' ? 'good' : 'bad' };
    this.#noteDailyResult();
  }

  #noteDailyResult(): void {
    const { day } = this.#session.about;
    if (!day || !this.#session.isOver) return;
    this.#dailyStreak = this.#app.lobby.dailyStreak(day);
    this.#app.keepsakes.add(shareLine(this.#session, this.#app.text));
  }

  #help(): void {
    const session = this.#session;
    const { text } = this.#app;
    if (session.nextHelp === 'clue') {
      this.#message = { text: text.hangman.clue(session.showClue()), tone: 'accent' };
      return;
    }
    const asked = session.view;
    this.#think(
      () => session.hint(),
      (hint) => {
        if (session.view === asked) this.#message = { text: describeHint(hint, session.letters, text), tone: 'accent' };
      },
    );
  }

  #afterGame(key: Key): void {
    const app = this.#app;
    const session = this.#session;
    const isStillGuessing = Date.now() - this.#lastLetterAt < STILL_GUESSING_MS;
    const isStray = key.name === 'character' && (isStillGuessing || !/^[qr]$/i.test(key.text));
    this.#lastLetterAt = isStray ? Date.now() : -Infinity;
    // With instant keys, Enter is not part of a guess.
    if (isStray || (isStillGuessing && !app.lobby.choices.instant)) return;
    if (isCharacter(key, 'q')) app.host.leave();
    if (isCharacter(key, 'r')) {
      this.#think(
        () => session.review(),
        (rows) => {
          this.#message = undefined;
          if (app.screen !== this) return;
          app.push(
            new PageScreen(app, app.text.review.title, (width) => reviewReport(rows, session.letters, app.text, width)),
          );
        },
      );
    }
    if (key.name === 'enter') app.playAfter(session);
  }

  /** Asks the solver without waiting for it: keys keep working meanwhile. */
  async #think<Answer>(ask: () => Promise<Answer>, show: (answer: Answer) => void): Promise<void> {
    if (this.#isThinking) return;
    this.#isThinking = true;
    this.#message = { text: this.#app.text.hangman.thinking, tone: 'quiet' };
    show(await ask());
    this.#isThinking = false;
    this.#app.host.redraw();
  }
}
