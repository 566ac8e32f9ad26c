import type { IncomingMessage, ServerResponse } from 'node:http';

export function servePage(_request: IncomingMessage, response: ServerResponse, _lang: string): void {
  response.writeHead(404).end();
}
