import * as v from 'valibot';
import type { WebSocket } from 'ws';
import type { Connection } from './broadcaster.ts';
import { CodeCheck, TokenBucket } from './code-check.ts';
import { type GuestMessage, type HostMessage, PROTOCOL, type Rejection, SILENCE_MS } from './protocol.ts';
import type { Room } from './room.ts';
import type { Guest } from './roster.ts';

const Short = v.pipe(v.string(), v.maxLength(200));

const Message: v.GenericSchema<unknown, GuestMessage> = v.variant('type', [
  v.object({
    type: v.literal('hello'),
    protocol: v.number(),
    code: Short,
    name: v.optional(v.string()),
    token: v.optional(Short),
  }),
  v.object({
    type: v.literal('move'),
    id: v.pipe(Short, v.regex(/^[\w-]+$/)),
    match: Short,
    round: v.number(),
    move: v.unknown(),
  }),
  v.object({ type: v.literal('ping') }),
]);

/** Another version's greeting may differ in everything else. */
const Greeting = v.object({ type: v.literal('hello'), protocol: v.number() });

const MESSAGES = { burst: 60, refillMs: 25 };
/** A guest who does not read is dropped before this much waits for them. */
const MOST_UNSENT_BYTES = 1_000_000;
const CLOSING_MS = 1000;

/** Stands between sockets and the room: it checks the code and every message, and drops whoever misbehaves. */
export class SocketGate {
  readonly #room: Room;
  readonly #codes: CodeCheck;

  constructor(room: Room, code: string) {
    this.#room = room;
    this.#codes = new CodeCheck(code);
  }

  /** `onAdmitted` is called once the socket has become a guest's. */
  receive(socket: WebSocket, address: string, onAdmitted: () => void): void {
    const connection = connectionTo(socket);
    const bucket = new TokenBucket(MESSAGES);
    const silence = setTimeout(() => socket.terminate(), SILENCE_MS);
    let guest: Guest | undefined;

    // A browser answers a ping even while its page's timers are throttled.
    socket.on('pong', () => guest && silence.refresh());
    socket.on('ping', () => bucket.take() || socket.terminate());
    socket.on('error', () => socket.terminate());
    socket.on('close', () => {
      clearTimeout(silence);
      if (guest) this.#room.disconnect(connection, guest);
    });
    socket.on('message', (data, isBinary) => {
      if (socket.readyState !== socket.OPEN) return;
      const json = bucket.take() && !isBinary ? parseJson(String(data)) : undefined;
      const { success, output: message } = v.safeParse(Message, json);
      if (!guest && v.is(Greeting, json) && json.protocol !== PROTOCOL) return reject(connection, 'other-protocol');
      if (!success || (message.type === 'hello') !== (guest === undefined)) return socket.terminate();
      silence.refresh();
      if (message.type === 'ping') connection.send({ type: 'pong' });
      else if (message.type === 'move' && guest) {
        this.#room
          .play(connection, guest, message.id, message)
          .then((refusal) => connection.send({ type: 'answer', id: message.id, refusal }));
      } else if (message.type === 'hello') {
        const hasSeat = this.#room.roster.byToken(message.token) !== undefined;
        const admitted = this.#codes.rejection(message.code, address, hasSeat) ?? this.#room.admit(message);
        if (typeof admitted === 'string') return reject(connection, admitted);
        guest = admitted;
        onAdmitted();
        connection.send({ type: 'welcome', token: guest.token });
        this.#room.connect(connection, guest);
      }
    });
  }
}

function connectionTo(socket: WebSocket): Connection {
  return {
    send(message: HostMessage) {
      if (socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
      else if (socket.readyState === socket.OPEN) socket.send(JSON.stringify(message));
    },
    close() {
      socket.close();
      setTimeout(() => socket.terminate(), CLOSING_MS).unref();
    },
  };
}

function reject(connection: Connection, reason: Rejection): void {
  connection.send({ type: 'rejected', reason });
  connection.close();
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
