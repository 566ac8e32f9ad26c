import * as v from 'valibot';
import { WebSocket } from 'ws';
import { hash } from '../core/random.ts';
import { Id } from '../core/schemas.ts';
import type { DataFolder } from '../player/store/data-folder.ts';
import { type Dial, GuestClient } from './guest.ts';
import type { RoomAddress } from './protocol.ts';

const FILE = 'room-seats.json';
const FORMAT = { schema: v.object({ seats: v.array(v.object({ place: v.number(), token: Id })) }) };
const MOST_SEATS = 20;
const MOST_MESSAGE_BYTES = 2 ** 20;

export function dialler(socketUrl: string): Dial {
  return ({ onOpen, onMessage, onClose }) => {
    const socket = new WebSocket(socketUrl, { maxPayload: MOST_MESSAGE_BYTES });
    // A close follows every error.
    socket
      .on('open', onOpen)
      .on('message', (data) => onMessage(String(data)))
      .on('close', onClose)
      .on('error', () => {});
    return { send: (text) => socket.readyState === socket.OPEN && socket.send(text), close: () => socket.terminate() };
  };
}

/** Joins a room. Joining it again from here under the same name takes the same seat. */
export function joinRoom({ socketUrl, code }: RoomAddress, name: string | undefined, folder: DataFolder): GuestClient {
  const placeOf = (who = ''): number => hash([socketUrl, code, who.toLowerCase()].join('\n'));
  const seats = (): { place: number; token: string }[] => folder.read(FILE, FORMAT)?.seats ?? [];
  return new GuestClient({
    dial: dialler(socketUrl),
    code,
    name,
    savedToken: (who) => seats().find((seat) => seat.place === placeOf(who))?.token,
    keepToken(token, who) {
      const place = placeOf(who);
      const others = seats().filter((seat) => seat.place !== place);
      if (v.is(Id, token)) folder.write(FILE, FORMAT, { seats: [{ place, token }, ...others].slice(0, MOST_SEATS) });
    },
  });
}
