import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { createServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { gzipSync } from 'node:zlib';
import { WebSocketServer } from 'ws';
import { packLanguage } from '../core/packs.ts';
import { isOwnOrigin, type Listening, roomAddresses } from './network.ts';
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
      gate?.(webSocket, request.socket.remoteAddress ?? '', () => strangers.delete(request.socket)),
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

interface Page {
  readonly plain: Buffer;
  readonly gzipped: Buffer;
  readonly policy: string;
}

/** Any path but a file's name: the root or any code, even with a stray full stop, after whatever a tunnel adds. */
const PAGE_PATH = /^(?![^?]*\.\w+(\?|$))/;
const TAKES_GZIP = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i;

const ALWAYS: OutgoingHttpHeaders = {
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'x-frame-options': 'DENY',
  'cross-origin-resource-policy': 'same-origin',
  'cache-control': 'no-store',
};

const pages = new Map<string, Page>();

/** Answers with the built-in page, which is the same for every address and holds nothing about the room. */
export function servePage(
  { method, url = '', headers }: IncomingMessage,
  response: ServerResponse,
  lang: string,
  tunnelHost = '',
): void {
  if (method !== 'GET' && method !== 'HEAD') {
    response.writeHead(405, { ...ALWAYS, allow: 'GET, HEAD', connection: 'close' }).end();
    return;
  }
  const page = PAGE_PATH.test(url) ? pageIn(packLanguage(lang)) : undefined;
  if (!page) {
    response.writeHead(404, ALWAYS).end();
    return;
  }
  const isGzipped = TAKES_GZIP.test(headers['accept-encoding'] ?? '');
  const body = isGzipped ? page.gzipped : page.plain;
  // Before 15.4, Safari does not count a WebSocket as 'self'.
  const hosts = [headers.host ?? '', tunnelHost].filter((host) => /^[\w.-]+(:\d+)?$/.test(host));
  const sockets = hosts.map((host) => ` ws://${host} wss://${host}`).join('');
  response.writeHead(200, {
    ...ALWAYS,
    ...(isGzipped && { 'content-encoding': 'gzip' }),
    vary: 'accept-encoding',
    'content-type': 'text/html; charset=utf-8',
    'content-length': body.length,
    'content-security-policy': `${page.policy}; connect-src 'self'${sockets}`,
  });
  response.end(body);
}

/** A damaged install has no page, and its room still serves terminals. */
function pageIn(lang: string): Page | undefined {
  try {
    const page = pages.get(lang) ?? readPage(lang);
    pages.set(lang, page);
    return page;
  } catch {
    return undefined;
  }
}

function readPage(lang: string): Page {
  // The bundle is as deep as this file, so one path serves both.
  const plain = readFileSync(new URL(`../../dist/web/room/${lang}.html`, import.meta.url));
  const hashOf = (tag: string): string => {
    const content = new RegExp(`<${tag}>(.*?)</${tag}>`, 's').exec(String(plain))?.[1] ?? '';
    return `'sha256-${createHash('sha256').update(content).digest('base64')}'`;
  };
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf('script')}`,
    `style-src ${hashOf('style')}`,
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ];
  return { plain, gzipped: gzipSync(plain), policy: policy.join('; ') };
}
