import { type HeldMove, holdAfter, isBounce } from '../core/draft.ts';
import { COMMAND, commandName } from './command.ts';
import type { Commands, Conversation } from './conversation.ts';

export type { Commands };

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
    for (;;) {
      const line = await talk.ask(eitherSignal(signal, talk.room?.signal));
      if (line === undefined) return { to: signal?.aborted && !talk.room?.signal.aborted ? 'interrupted' : 'shell' };
      if (line === '' && this.#isBouncing()) continue;
      if (!COMMAND.test(line)) return line;
      const departure = await this.#obey(line);
      if (departure) return departure;
    }
  }

  /** Waits while others play. In a room that can take long, so commands are answered meanwhile. */
  async waitUntil(
    source: Changing,
    isSo: () => boolean,
    { endsWithInput = false } = {},
  ): Promise<Departure | undefined> {
    const talk = this.#talk;
    const { room } = talk;
    const wait = signalWhen(source, isSo);
    const signal = eitherSignal(wait.signal, room?.signal) as AbortSignal;
    let departure: Departure | undefined;
    while (room && !signal.aborted && !departure) {
      const heard = await talk.overhear(signal, (line) => talk.isLive || !room.keepsMoves || COMMAND.test(line));
      if (heard === 'ended' && (talk.isLive || endsWithInput)) departure = { to: 'shell' };
      else if (heard === 'ended' || heard.line === undefined) break;
      else if (COMMAND.test(heard.line)) departure = await this.#obey(heard.line);
      else talk.say(heard.line && talk.text.room.notNow);
    }
    if (!departure) await aborted(signal);
    wait.stop();
    return departure ?? (wait.signal.aborted ? undefined : { to: 'shell' });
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

  async #obey(line: string): Promise<Departure | undefined> {
    const talk = this.#talk;
    const say = talk.text.lineMode;
    const [, word = '', argument = ''] = COMMAND.exec(line) ?? [];
    const name = commandName(line, talk.text);
    const hasMenu = talk.isLive && !talk.room;
    if (name === 'quit') return { to: 'shell' };
    if (name === 'menu' && hasMenu) return { to: 'menu' };
    const commands = { ...this.#commands, ...talk.room?.commands };
    const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
    const refusal = name === 'menu' && !talk.isLive ? say.menuNeedsTerminal : say.unknownCommand(word.toLowerCase());
    talk.say(...(command ? await command(argument) : [refusal]));
    if (name === 'help') talk.say(say.commandList(hasMenu), ...(talk.room?.help ?? []));
    return undefined;
  }

  /** An empty line spins the wheel, which the Enter that sent a held move must not do. */
  #isBouncing(): boolean {
    const at = performance.now();
    if (!this.#held || !isBounce(this.#held.at, at)) return false;
    this.#held = { ...this.#held, at };
    return true;
  }
}

/** A match or a room. */
export interface Changing {
  subscribe(listener: () => void): () => void;
}

/** A signal that aborts as soon as something is so. */
export function signalWhen(source: Changing, isSo: () => boolean): { signal: AbortSignal; stop(): void } {
  const controller = new AbortController();
  const check = (): void => {
    if (isSo()) controller.abort();
  };
  const stop = source.subscribe(check);
  check();
  return { signal: controller.signal, stop };
}

export function aborted(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) =>
    signal.aborted ? resolve() : signal.addEventListener('abort', () => resolve(), { once: true }),
  );
}

export function eitherSignal(one: AbortSignal | undefined, other: AbortSignal | undefined): AbortSignal | undefined {
  return one && other ? AbortSignal.any([one, other]) : (one ?? other);
}
