import { type HeldMove, holdAfter, isBounce } from '../engine/held-move.ts';
import type { Conversation, Lines } from './conversation.ts';

/** What `/name` says. None of them costs anything. */
export type Commands = Readonly<Record<string, () => Lines | Promise<Lines>>>;

/** Every game answers these. */
export type GameCommands = Commands & Record<'help' | 'board' | 'letters' | 'scores' | 'clue', Commands[string]>;

/** Why a game was left before its end. `interrupted` is the answer to an aborted signal. */
export interface Departure {
  readonly to: 'shell' | 'menu' | 'interrupted';
}

/** Asks for one game's moves. It answers the slash commands, and on a terminal holds back what looks like a slip. */
export class MovePrompt {
  readonly #talk: Conversation;
  readonly #commands: Commands;
  #held: HeldMove | undefined;

  constructor(talk: Conversation, commands: GameCommands) {
    this.#talk = talk;
    this.#commands = commands;
  }

  /** The next line that is meant as a move. */
  async ask(signal?: AbortSignal): Promise<string | Departure> {
    const talk = this.#talk;
    const say = talk.text.lineMode;
    for (;;) {
      const line = await talk.ask(signal);
      if (line === undefined) return { to: signal?.aborted ? 'interrupted' : 'shell' };
      if (line === '' && this.#isBouncing()) continue;
      // A slash alone is a character that the wheel may hide.
      const [, typed] = /^\/(\S+)/.exec(line.toLowerCase()) ?? [];
      if (typed === undefined) return line;
      const name = Object.entries(say.commands).find(([, word]) => word === typed)?.[0] ?? typed;
      if (name === 'quit') return { to: 'shell' };
      if (name === 'menu' && talk.isLive) return { to: 'menu' };
      const command = Object.hasOwn(this.#commands, name) ? this.#commands[name] : undefined;
      talk.say(...(command ? await command() : [name === 'menu' ? say.menuNeedsTerminal : say.unknownCommand(typed)]));
      if (name === 'help') talk.say(say.commandList(talk.isLive));
    }
  }

  /** Whether a move is to be sent. One with a warning is, from a pipe, and on a terminal when it is typed again. */
  async confirms(text: string, warning: string | undefined): Promise<boolean> {
    if (!this.#talk.isLive) return true;
    const sending = { text, at: performance.now(), hasWarning: warning !== undefined, isRetyped: true };
    this.#held = holdAfter(this.#held, sending);
    if (!this.#held) return true;
    await this.afterSetback();
    this.#talk.say(`${warning} ${this.#talk.text.lineMode.typeAgain}`);
    return false;
  }

  /** Call it when a move has cost something, before saying so. */
  async afterSetback(): Promise<void> {
    if (await this.#talk.dropBurst()) this.#talk.say(this.#talk.text.lineMode.burstDropped);
  }

  /** An empty line spins the wheel, which the Enter that sent a held move must not do. */
  #isBouncing(): boolean {
    const at = performance.now();
    if (!this.#held || !isBounce(this.#held.at, at)) return false;
    this.#held = { ...this.#held, at };
    return true;
  }
}
