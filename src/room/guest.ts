import {
  HEARTBEAT_MS,
  type HostMessage,
  type NameProblem,
  PROTOCOL,
  parseJson,
  type Rejection,
  SILENCE_MS,
} from './protocol.ts';
import { RoomClient } from './room-client.ts';
import type { GuestMessage, MoveRequest } from './socket-gate.ts';

// A browser and a terminal both join through this file, so it holds nothing of Node's.

export interface Socket {
  send(text: string): void;
  close(): void;
}

/** Opens a socket to the room. `onClose` also tells of one that never opened. */
export type Dial = (handlers: { onOpen(): void; onMessage(text: string): void; onClose(): void }) => Socket;

interface GuestOptions {
  readonly dial: Dial;
  readonly code: string;
  readonly name?: string | undefined;
  /** The token that an earlier visit kept, to take the same seat. */
  savedToken(name: string | undefined): string | undefined;
  keepToken(token: string, name: string | undefined): void;
}

/** `unreachable` is a room that never answered, or that has been gone too long. */
type GuestProblem = Rejection | 'unreachable';

interface GuestStatus {
  readonly status: 'connecting' | 'in' | 'reconnecting' | 'out';
  /** Why the guest is out. */
  readonly problem: GuestProblem | null;
}

export function needsName(problem: GuestProblem | null): problem is 'name-needed' | NameProblem {
  return problem?.startsWith('name-') === true;
}

const RETRY_MS = { first: 150, most: 2000 };
const PATIENCE_MS = 10 * 60_000;

/** One person's connection to a room. It comes back by itself after a drop, and sends its unanswered moves again. */
export class GuestClient extends RoomClient<GuestStatus> {
  readonly #options: GuestOptions;
  readonly #unanswered = new Map<string, { message: GuestMessage; answer(refusal: string | undefined): void }>();
  readonly #idPrefix = Math.random().toString(36).slice(2);
  #name: string | undefined;
  #token: string | undefined;
  #socket: Socket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #heardAt = Date.now();
  #retryMs = RETRY_MS.first;
  #movesSent = 0;

  constructor(options: GuestOptions) {
    super({ status: 'connecting', problem: null });
    this.#options = options;
    this.join(options.name);
  }

  /** Waits until the guest is in, with the room in view, or out. */
  settled(): Promise<GuestStatus> {
    return new Promise((resolve) => {
      const check = (): void => {
        const { status, room } = this.state();
        if (status !== 'out' && !(status === 'in' && room)) return;
        stop();
        resolve(this.state());
      };
      const stop = this.subscribe(check);
      check();
    });
  }

  /** Tries again after being put out, with a new name if that was the trouble. */
  join(name: string | undefined = this.#name): void {
    const { room, problem } = this.state();
    const isNewcomer = room === null && name !== this.#name;
    this.#name = name;
    this.#token = (isNewcomer ? undefined : this.#token) ?? this.#options.savedToken(name);
    // A token of its own making lets the guest back in even if the room's welcome is lost on the way.
    if (name !== undefined && this.#token === undefined) {
      this.#token = Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => (byte % 16).toString(16)).join('');
      this.#options.keepToken(this.#token, name);
    }
    this.set({ status: 'connecting', problem: null });
    this.#dial({ isAsking: problem === 'removed' || (room === null && name !== undefined) });
  }

  /** For when the connection may have died unnoticed, as it does in a locked phone. */
  wake(): void {
    const { status } = this.state();
    if (status === 'reconnecting' || (status === 'in' && Date.now() - this.#heardAt > 2 * HEARTBEAT_MS)) {
      this.#heardAt = Date.now();
      this.set({ status: 'reconnecting' });
      this.#dial();
    }
  }

  leave(problem: GuestProblem | null = null): void {
    this.#hangUp();
    for (const { answer } of this.#unanswered.values()) answer('not-your-turn');
    this.#unanswered.clear();
    this.set({ status: 'out', problem });
  }

  #dial({ isAsking } = { isAsking: false }): void {
    this.#hangUp();
    const { code } = this.#options;
    const socket = this.#options.dial({
      onOpen: () =>
        socket === this.#socket &&
        this.#send({ type: 'hello', protocol: PROTOCOL, code, name: this.#name, token: this.#token, isAsking }),
      onMessage: (text) => socket === this.#socket && this.#receive(text),
      onClose: () => socket === this.#socket && this.#lose(),
    });
    this.#socket = socket;
    this.#after(SILENCE_MS / 2, () => this.#lose());
  }

  #hangUp(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    clearTimeout(this.#timer);
    socket?.close();
  }

  #lose(): void {
    if (this.state().status === 'connecting' || Date.now() - this.#heardAt > PATIENCE_MS) {
      this.leave('unreachable');
      return;
    }
    this.#hangUp();
    this.set({ status: 'reconnecting' });
    this.#after(this.#retryMs * (1 + Math.random() / 2), () => this.#dial());
    this.#retryMs = Math.min(2 * this.#retryMs, RETRY_MS.most);
  }

  #receive(text: string): void {
    const message = parseJson(text, withoutControls) as HostMessage | undefined;
    this.#heardAt = Date.now();
    if (message?.type === 'welcome') this.#enter(message.token);
    else if (message?.type === 'rejected') this.leave(message.reason);
    else if (message?.type === 'room' || message?.type === 'match') this.receive(message);
    else if (message?.type === 'answer') {
      this.#unanswered.get(message.id)?.answer(message.refusal);
      this.#unanswered.delete(message.id);
    } else if (message?.type !== 'pong') this.leave('other-protocol');
  }

  #enter(token: string): void {
    this.#token = token;
    this.#retryMs = RETRY_MS.first;
    this.#options.keepToken(token, this.#name);
    this.set({ status: 'in' });
    for (const { message } of this.#unanswered.values()) this.#send(message);
    this.#beat();
  }

  #beat(): void {
    this.#after(HEARTBEAT_MS, () => {
      if (Date.now() - this.#heardAt > SILENCE_MS) return this.#lose();
      this.#send({ type: 'ping' });
      this.#beat();
    });
  }

  protected sendMove(move: MoveRequest): Promise<string | undefined> {
    if (this.state().status === 'out') return Promise.resolve('not-your-turn');
    const id = `${this.#idPrefix}-${++this.#movesSent}`;
    const message: GuestMessage = { type: 'move', id, ...move };
    return new Promise((answer) => {
      this.#unanswered.set(id, { message, answer });
      if (this.state().status === 'in') this.#send(message);
    });
  }

  #send(message: GuestMessage): void {
    this.#socket?.send(JSON.stringify(message));
  }

  #after(milliseconds: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, milliseconds);
  }
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: a host is a stranger too, and its text must stay text
const CONTROL = /[\x00-\x1f\x7f-\x9f\u202a-\u202e]/g;

const withoutControls = (_key: string, value: unknown): unknown =>
  typeof value === 'string' ? value.replace(CONTROL, '') : value;
