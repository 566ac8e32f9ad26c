import { type Dial, GuestClient } from '../room/guest.ts';
import { CODE_LENGTH, CODE_LETTERS, MARKS_AFTER, parseAddress, type RoomAddress } from '../room/protocol.ts';
import { recall, remember } from './storage.ts';

/** Any other end of a path is a tunnel's own, and the code is still to come. */
const CODE_AT_END = new RegExp(`/([a-z\\d]{${CODE_LENGTH}}|[${CODE_LETTERS}]{${CODE_LENGTH}}/)${MARKS_AFTER}$`, 'i');

/** The room that this page's address names, if it holds a code. */
export function roomAddress(): RoomAddress | undefined {
  return CODE_AT_END.test(location.pathname) ? parseAddress(location.href) : undefined;
}

export function goToRoom(code: string): void {
  const base = location.pathname.replace(CODE_AT_END, '').replace(/\/$/, '');
  location.assign(`${location.origin}${base}/${code}`);
}

/** After failures, Firefox holds a new WebSocket back for up to a minute. So none is tried until the page answers. */
function dialler(socketUrl: string): Dial {
  return ({ onOpen, onMessage, onClose }) => {
    const probe = new AbortController();
    let socket: WebSocket | undefined;
    fetch(location.href, { method: 'HEAD', signal: probe.signal })
      .then(({ ok }) => {
        if (!ok || probe.signal.aborted) return onClose();
        socket = new WebSocket(socketUrl);
        socket.onopen = onOpen;
        socket.onmessage = ({ data }) => onMessage(String(data));
        socket.onclose = onClose;
      })
      .catch(onClose);
    return { send: (text) => socket?.send(text), close: () => (socket ? socket.close() : probe.abort()) };
  };
}

/** Joins a room, in the seat that this browser had before if it had one. */
export function connect({ socketUrl, code }: RoomAddress): GuestClient {
  const guest = new GuestClient({
    dial: dialler(socketUrl),
    code,
    savedToken: () => recall(code),
    keepToken: (token) => remember(code, token),
  });

  function wake(): void {
    if (document.hidden) return;
    if (guest.state().problem === 'unreachable') guest.join();
    else guest.wake();
  }
  for (const event of ['visibilitychange', 'online', 'pageshow']) addEventListener(event, wake);
  return guest;
}
