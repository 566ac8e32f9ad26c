import * as v from 'valibot';
import { WebSocket } from 'ws';
import { hash } from '../engine/random.ts';
import type { DataFolder } from '../store/data-folder.ts';
import { Count, Id } from '../store/schemas.ts';
import type { RoomAddress } from './address.ts';
import { type Dial, Guest } from './guest.ts';

const FILE = 'room-seats.json';
const FORMAT = { schema: v.object({ seats: v.array(v.object({ place: Count, token: Id })) }) };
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
export function joinRoom({ socketUrl, code }: RoomAddress, name: string, folder: DataFolder): Guest {
  const place = hash([socketUrl, code, name.toLowerCase()].join('\n'));
  const seats = (): { place: number; token: string }[] => folder.read(FILE, FORMAT)?.seats ?? [];
  return new Guest({
    dial: dialler(socketUrl),
    code,
    name,
    token: seats().find((seat) => seat.place === place)?.token,
    keepToken(token) {
      const others = seats().filter((seat) => seat.place !== place);
      if (v.is(Id, token)) folder.write(FILE, FORMAT, { seats: [{ place, token }, ...others].slice(0, MOST_SEATS) });
    },
  });
}
