import { once } from 'node:events';
import type { MatchClient } from '../core/client.ts';
import { type HeldMove, holdAfter, isBounce } from '../core/draft.ts';
import type { Lines, Narrator, Reply } from '../core/narrator.ts';
import { GAMES, type GameName, type Games } from '../games/index.ts';
import { forProfile } from '../text/notices.ts';
import { COMMAND, type Commands, type Conversation, commandName } from './conversation.ts';

/** A game's narrator, for this conversation. */
export function narratorOf<Name extends GameName>(talk: Conversation, match: MatchClient<Name>): Narrator<Games[Name]> {
  const { player, text, manner, isLive, room } = talk;
  const ownCommand = (sentence: string): string => forProfile(sentence, player.profile);
  return GAMES[match.game].narrator(match, { player, text, manner, isLive, ownCommand, isInRoom: room !== undefined });
}

/** Plays a match of any game until it ends or the player goes. */
export async function playMatch<Name extends GameName>(
  talk: Conversation,
  match: MatchClient<Name>,
  narrator: Narrator<Games[Name]> = narratorOf(talk, match),
): Promise<Departure | undefined> {
  const isUp = (): boolean => match.snapshot().active.length > 0;
  const commands = Object.entries(narrator.commands).map(([name, command]) => [name, () => answer(command())]);
  const prompt = new MovePrompt(talk, Object.fromEntries(commands));
  let heard = match.snapshot();
  /** While the player's own move is played, what happens is kept here. */
  let untold: Lines | undefined;

  function hear(): void {
    const before = heard;
    heard = match.snapshot();
    const lines = heard.revision === before.revision ? [] : narrator.change(before.view);
    if (untold) untold = [...untold, ...lines];
    else talk.say(...lines);
  }

  /** The rest of a paste is dropped before a setback is told, or a quick reply would be dropped with it. */
  async function answer(reply: Reply<Games[Name]['move']>, isTyped = false): Promise<Lines> {
    if (!('move' in reply)) return reply;
    const setbacks = narrator.setbacks();
    untold = [];
    const refusal = await match.send(reply.move);
    if (isTyped && narrator.setbacks() !== setbacks) await prompt.afterSetback();
    const lines = [...untold, refusal && narrator.refusal(refusal)];
    untold = undefined;
    return lines;
  }

  async function takeTurn(): Promise<Departure | undefined> {
    const automatic = narrator.automaticMove?.();
    if (automatic) return void talk.say(...(await answer({ move: automatic })));
    talk.say(...(narrator.prompt?.() ?? []));
    // In a room, the clock or the host can take the turn away.
    const asked = narrator.turn?.();
    const turn = signalWhen(match, () => !isUp() || narrator.turn?.() !== asked);
    const line = await prompt.ask(turn.signal);
    turn.stop();
    if (typeof line !== 'string') return line.to === 'interrupted' ? undefined : line;
    const reply = narrator.read(line);
    if (!('move' in reply) || (await prompt.confirms(line, reply.warning))) talk.say(...(await answer(reply, true)));
    return undefined;
  }

  talk.say(...narrator.opening());
  const stopListening = match.subscribe(hear);
  let departure: Departure | undefined;
  while (!departure && !match.snapshot().isOver) {
    departure = isUp() ? await takeTurn() : await prompt.waitUntil(match, () => isUp() || match.snapshot().isOver);
  }
  stopListening();
  if (!departure) talk.say(...narrator.ending());
  return departure;
}

/** Why a game was left before its end. `interrupted` is the answer to an aborted signal. */
export interface Departure {
  readonly to: 'shell' | 'menu' | 'interrupted';
}

/** Asks for one game's moves. It answers the slash commands, and on a terminal holds back what looks like a slip. */
export class MovePrompt {
  readonly #talk: Conversation;
  readonly #commands: Commands;
  #held: HeldMove | undefined;

  constructor(talk: Conversation, commands: Commands) {
    this.#talk = talk;
    this.#commands = commands;
  }

  /** The next line that is meant as a move. */
  async ask(signal: AbortSignal): Promise<string | Departure> {
    const talk = this.#talk;
    for (;;) {
      const line = await talk.ask(eitherSignal(signal, talk.room?.signal));
      if (line === undefined) return { to: signal.aborted && !talk.room?.signal.aborted ? 'interrupted' : 'shell' };
      if (line === '' && this.#isBouncing()) continue;
      if (!COMMAND.test(line)) return line;
      const departure = await this.#obey(line);
      if (departure) return departure;
    }
  }

  /** Waits while others play. In a room that can take long, so commands are answered meanwhile. */
  async waitUntil(
    source: Observable,
    isSo: () => boolean,
    { endsWithInput = false } = {},
  ): Promise<Departure | undefined> {
    const talk = this.#talk;
    const { room } = talk;
    const wait = signalWhen(source, isSo);
    const signal = eitherSignal(wait.signal, room?.signal);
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
interface Observable {
  subscribe(listener: () => void): () => void;
}

/** A signal that aborts as soon as something is so. */
export function signalWhen(source: Observable, isSo: () => boolean): { signal: AbortSignal; stop(): void } {
  const controller = new AbortController();
  const check = (): void => {
    if (isSo()) controller.abort();
  };
  const stop = source.subscribe(check);
  check();
  return { signal: controller.signal, stop };
}

export async function aborted(signal: AbortSignal): Promise<void> {
  if (!signal.aborted) await once(signal, 'abort');
}

function eitherSignal(signal: AbortSignal, other: AbortSignal | undefined): AbortSignal {
  return other ? AbortSignal.any([signal, other]) : signal;
}
