import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { WebSocketServer } from 'ws';
import { isOwnOrigin, type Listening, roomAddresses } from './network.ts';
import { servePage } from './page.ts';
import { HEARTBEAT_MS, SOCKET_PATH } from './protocol.ts';
import type { SocketGate } from './socket-gate.ts';

const MOST_MESSAGE_BYTES = 4096;
/** Connections that are no guest's. Past this many the oldest is dropped, so that idlers cannot bar the way in. */
const MOST_STRANGERS = 300;
const REQUEST_MS = 10_000;
const FAREWELL_MS = 300;

export interface Server {
  readonly port: number;
  /** What guests can be given, less the code, the best first. */
  readonly addresses: readonly string[];
  /** Until this is called, sockets are turned away. */
  open(gate: SocketGate): void;
  close(): Promise<void>;
}

/** Listens for the page and its socket, and for nothing else. Rejects with Node's own error if it cannot. */
export async function listen({ bind, port, url }: Listening, lang: () => string): Promise<Server> {
  const tunnelHost = url && new URL(url).host;
  const strangers = new Set<Socket>();
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MOST_MESSAGE_BYTES });
  const http = createServer(
    { requestTimeout: REQUEST_MS, connectionsCheckingInterval: HEARTBEAT_MS },
    (request, response) => servePage(request, response, lang(), tunnelHost),
  );
  let gate: SocketGate | undefined;

  http.on('connection', (socket) => {
    strangers.add(socket);
    socket.on('close', () => strangers.delete(socket)).on('error', () => socket.destroy());
    socket.setTimeout(REQUEST_MS, () => socket.destroy());
    const [oldest] = strangers;
    if (oldest && strangers.size > MOST_STRANGERS) {
      strangers.delete(oldest);
      oldest.destroy();
    }
  });
  http.on('upgrade', (request, socket, head) => {
    // A terminal sends no origin.
    const { origin } = request.headers;
    if (!gate || !request.url?.endsWith(SOCKET_PATH) || (origin !== undefined && !isOwnOrigin(origin, listening))) {
      socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
      return;
    }
    sockets.handleUpgrade(request, socket, head, (webSocket) =>
      gate?.receive(webSocket, request.socket.remoteAddress ?? '', () => strangers.delete(request.socket)),
    );
  });

  await once(http.listen(port, bind), 'listening');
  const listening = { bind, url, port: (http.address() as AddressInfo).port };
  // Running out of file handles fails one connection, and must not end the room.
  http.on('error', () => {});
  const heartbeat = setInterval(() => {
    for (const socket of sockets.clients) socket.ping();
  }, HEARTBEAT_MS);

  return {
    port: listening.port,
    addresses: await roomAddresses(listening),
    open(opened) {
      gate = opened;
    },
    async close() {
      clearInterval(heartbeat);
      gate = undefined;
      for (const socket of strangers) socket.destroy();
      const giveUp = setTimeout(() => {
        for (const socket of sockets.clients) socket.terminate();
      }, FAREWELL_MS);
      await new Promise((resolve) => http.close(resolve));
      clearTimeout(giveUp);
    },
  };
}
