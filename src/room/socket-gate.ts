import { timingSafeEqual } from 'node:crypto';
import * as v from 'valibot';
import type { WebSocket } from 'ws';
import { type Connection, reject } from './broadcaster.ts';
import { type HostMessage, PROTOCOL, parseJson, type Rejection, SILENCE_MS } from './protocol.ts';
import type { Room } from './room.ts';
import type { Guest } from './roster.ts';

const Short = v.pipe(v.string(), v.maxLength(200));

/** A known token takes back a seat. Otherwise a name asks for one, and with none the code is only checked. */
const Hello = v.object({
  type: v.literal('hello'),
  protocol: v.number(),
  code: Short,
  name: v.optional(v.string()),
  token: v.optional(Short),
  /** A person asks to be let in, which a reload or a redial does not. */
  isAsking: v.optional(v.boolean()),
});
export type Hello = v.InferOutput<typeof Hello>;

/** Another version's greeting may differ in everything else. */
const Greeting = v.pick(Hello, ['type', 'protocol']);

/** `match` and `round` say what the move was meant for, since it may be sent again after a long drop. */
const MoveRequest = v.object({ match: Short, round: v.number(), move: v.unknown() });
export type MoveRequest = v.InferOutput<typeof MoveRequest>;

const GuestMessage = v.variant('type', [
  Hello,
  v.object({ type: v.literal('move'), id: v.pipe(Short, v.regex(/^[\w-]+$/)), ...MoveRequest.entries }),
  v.object({ type: v.literal('ping') }),
]);
export type GuestMessage = v.InferOutput<typeof GuestMessage>;

const MESSAGES = { burst: 60, refillMs: 25 };
/** A guest who does not read is dropped before this much waits for them. */
const MOST_UNSENT_BYTES = 1_000_000;
const CLOSING_MS = 1000;

/** Takes a new socket. `onAdmitted` is called once it has become a guest's. */
export type SocketGate = (socket: WebSocket, address: string, onAdmitted: () => void) => void;

/** Stands between sockets and the room: it checks the code and every message, and drops whoever misbehaves. */
export function socketGate(room: Room, code: string): SocketGate {
  const codes = new CodeCheck(code);
  return (socket, address, onAdmitted) => {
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
      if (guest) room.disconnect(connection, guest);
    });
    socket.on('message', (data, isBinary) => {
      if (socket.readyState !== socket.OPEN) return;
      const json = bucket.take() && !isBinary ? parseJson(String(data)) : undefined;
      const { success, output: message } = v.safeParse(GuestMessage, json);
      if (!guest && v.is(Greeting, json) && json.protocol !== PROTOCOL) return reject(connection, 'other-protocol');
      if (!success || (message.type === 'hello') !== (guest === undefined)) return socket.terminate();
      silence.refresh();
      if (message.type === 'ping') connection.send({ type: 'pong' });
      else if (message.type === 'move' && guest) {
        room
          .play(connection, guest, message.id, message)
          .then((refusal) => connection.send({ type: 'answer', id: message.id, refusal }));
      } else if (message.type === 'hello') {
        const hasSeat = room.roster.byToken(message.token) !== undefined;
        const admitted = codes.rejection(message.code, address, hasSeat) ?? room.admit(message);
        if (typeof admitted === 'string') return reject(connection, admitted);
        guest = admitted;
        onAdmitted();
        connection.send({ type: 'welcome', token: guest.token });
        room.connect(connection, guest);
      }
    });
  };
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

// A whole class may share an address, so the limits are far above any typing. There are 34 million codes: at these
// rates, guessing one takes 20 days on average from one address, and 4 days from any number of them.
const FROM_ONE_ADDRESS = { burst: 100, refillMs: 100 };
const FROM_ALL = { burst: 500, refillMs: 20 };
const MOST_ADDRESSES = 10_000;

/** Checks a room's code, and limits wrong ones. Past a limit the right code is refused too, or guessing would go on. */
export class CodeCheck {
  readonly #code: Buffer;
  readonly #all = new TokenBucket(FROM_ALL);
  readonly #byAddress = new Map<string, TokenBucket>();

  constructor(code: string) {
    this.#code = Buffer.from(code);
  }

  /** One who has a seat gets past the limits, so that a guesser puts nobody out. */
  rejection(code: string, address: string, hasSeat: boolean): Rejection | undefined {
    const given = Buffer.from(code.toUpperCase());
    const isRight = given.length === this.#code.length && timingSafeEqual(given, this.#code);
    if (isRight && hasSeat) return undefined;
    const own = this.#byAddress.get(address) ?? new TokenBucket(FROM_ONE_ADDRESS);
    if (own.isEmpty || this.#all.isEmpty) return 'too-many-tries';
    if (isRight) return undefined;
    own.take();
    this.#all.take();
    if (this.#byAddress.size >= MOST_ADDRESSES) this.#byAddress.delete(this.#byAddress.keys().next().value as string);
    this.#byAddress.set(address, own);
    return 'wrong-code';
  }
}

type Rate = Readonly<Record<'burst' | 'refillMs', number>>;

/** A bucket of tries that fills up again at a steady rate. */
class TokenBucket {
  readonly #rate: Rate;
  #fullAt = -Infinity;

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  get isEmpty(): boolean {
    return (this.#fullAt - performance.now()) / this.#rate.refillMs > this.#rate.burst - 1;
  }

  /** Says whether there was a try to take. */
  take(): boolean {
    if (this.isEmpty) return false;
    this.#fullAt = Math.max(this.#fullAt, performance.now()) + this.#rate.refillMs;
    return true;
  }
}
