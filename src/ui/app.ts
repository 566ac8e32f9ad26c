import type { Lobby, Session } from '../session/lobby.ts';
import { type Catalogue, catalogueFor } from '../text/catalogue.ts';
import { describeNotice } from '../text/notices.ts';
import type { Note, Screen } from './screen.ts';
import type { Key } from './terminal/keys.ts';

export interface AppHost {
  readonly isAnimated: boolean;
  redraw(): void;
  leave(): void;
  /** The screens that other screens lead to, which keeps them from importing one another. */
  gameScreen(app: App, session: Session): Screen;
  menuScreen(app: App): Screen;
}

/** The stack of screens, and what they share. */
export class App {
  readonly lobby: Lobby;
  readonly host: AppHost;
  /** Printed on the normal screen when the player leaves, to be copied. */
  readonly keepsakes = new Set<string>();
  /** The game beneath the menus. */
  session: Session | undefined;
  #screens: Screen[] = [];
  #notices: string[] = [];

  constructor(lobby: Lobby, host: AppHost) {
    this.lobby = lobby;
    this.host = host;
  }

  get text(): Catalogue {
    return catalogueFor(this.lobby.choices.lang);
  }

  get screen(): Screen {
    return this.#screens.at(-1) as Screen;
  }

  /** What the visible screen must tell the player. It lasts until the next key. */
  get notices(): Note[] {
    this.#notices.push(...this.lobby.takeNotices().map((notice) => describeNotice(notice, this.text)));
    return this.#notices.map((text) => ({ text, tone: 'warning' }));
  }

  notify(text: string): void {
    this.#notices.push(text);
  }

  onKey(key: Key): 'swallow' | undefined {
    this.#notices = [];
    return this.screen.onKey(key);
  }

  play(session: Session): void {
    this.session = session;
    this.#change([this.host.gameScreen(this, session)]);
  }

  /** When practice has run out of words, an ordinary game follows. */
  playAfter(session: Session): void {
    const next = this.lobby.after(session);
    if (!next) this.notify(this.text.notices.nothingToPractise);
    this.play(next ?? this.lobby.hangman());
  }

  push(screen: Screen): void {
    this.#change([...this.#screens, screen]);
  }

  openMenu(): void {
    this.push(this.host.menuScreen(this));
  }

  /** Goes back one screen. Behind the first there is only the menu. */
  back(): void {
    if (this.#screens.length > 1) this.#change(this.#screens.slice(0, -1));
    else this.openMenu();
  }

  #change(screens: Screen[]): void {
    this.#screens.at(-1)?.onHide?.();
    this.#screens = screens;
    this.screen.onShow?.();
  }
}
