import { loadCatalogue } from '../../text/catalogue.ts';
import type { Exit, Menu, MenuContext, Page, Step } from './page.ts';

export interface OpenMenu {
  readonly id: number;
  readonly menu: Menu;
  readonly page: Page;
}

/** The pages that are open, one over another. Both front ends walk the menus through this. */
export class MenuStack {
  context: MenuContext;
  /** A new array after each step. */
  open: readonly OpenMenu[] = [];
  #lang: string;
  #lastId = 0;

  constructor(context: MenuContext, first: Menu) {
    this.context = context;
    this.#lang = context.player.profile.settings.lang;
    this.#show([], first);
  }

  get page(): Page {
    return (this.open.at(-1) as OpenMenu).page;
  }

  /** Takes a step, and returns it if it is the front end's to finish. */
  async take(coming: Step | Promise<Step>): Promise<Exit | undefined> {
    const step = await coming;
    if (step && 'become' in step) this.context = { ...this.context, player: step.become, match: undefined };
    await this.#followLanguage();
    if (step && !('open' in step) && !('back' in step)) return step;

    const beneath = this.open.slice(0, -1);
    if (step && 'open' in step) {
      // An answered question closes.
      const isReplaced = step.isInPlace || this.page.type === 'question';
      return this.#show(isReplaced ? beneath : this.open, step.open);
    }
    const kept = step ? beneath : this.open;
    const top = kept.at(-1);
    return top ? this.#show(kept.slice(0, -1), top.menu, top.id) : { close: 'menus' };
  }

  #show(beneath: readonly OpenMenu[], menu: Menu, id: number = ++this.#lastId): undefined {
    this.open = [...beneath, { id, menu, page: menu(this.context) }];
  }

  /** A setting, a profile or a saved game may bring another language. */
  async #followLanguage(): Promise<void> {
    const { lang } = this.context.player.profile.settings;
    if (lang !== this.#lang) this.context = { ...this.context, text: await loadCatalogue(lang) };
    this.#lang = lang;
  }
}
