import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import { packLanguage } from '../core/packs.ts';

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
