import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createServer as createSecureServer } from 'node:tls';
import { onTestFinished } from 'vitest';
import { start } from '../command.ts';
import { openRoom } from '../room/party.ts';
import { scratchFile, scratchFolder } from '../scratch.ts';

export function running(args, home) {
  const process = start(args, home);
  onTestFinished(() => process.child.kill('SIGKILL'));
  return { ...process, say: (line) => process.child.stdin.write(`${line}\n`) };
}

/** A real host on loopback, which deals the rows of a list in order. */
export async function host(rows, ...flags) {
  const home = scratchFolder();
  const list = scratchFile(['word;clue;category', ...rows].join('\n'), 'list.csv');
  // A room takes pages only from its own addresses, so it is told the name that the browser uses.
  const port = flags.includes('--port') ? flags[flags.indexOf('--port') + 1] : String(await freePort());
  const where = ['--bind', '127.0.0.1', '--port', port, '--url', `http://room.test:${port}`];
  const process = running(['host', '--plain', ...where, '-w', list, '-i', '0', ...flags], home);
  const [, address] = /^Join: (\S+)$/m.exec(await process.shown('/start'));
  const code = address.slice(-6);
  return { ...process, home, port, code, address, direct: `http://127.0.0.1:${port}/${code}` };
}

/** A room in the test's own process, whose clock can jump. */
export async function roomHere(options) {
  const port = await freePort();
  const room = await openRoom({ ...options, port, url: `http://room.test:${port}` });
  return { ...room, named: (name) => room.host.room.roster.byName(name), address: room.host.addresses[0] };
}

export async function freePort() {
  const server = createServer();
  const port = await listening(server);
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Listens on loopback until the test ends. */
export async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

/** Stands between a browser and the host at `target`, as a bad network or a tunnel does. */
export async function proxy({ target, tls, rewrite } = {}) {
  const sockets = new Set();
  const link = {
    target,
    isDown: false,
    /** How many connections were tried while it was down. */
    refused: 0,
    /** While this is set, it gets what the host sends, and the guest does not. */
    intercept: undefined,
    cut() {
      link.intercept = undefined;
      for (const socket of sockets) socket.destroy();
    },
  };
  // A bad network has no port of its own, as this has, so the room is not shown it.
  const hidePort = (data) => data.replace(/^(Origin: .*:)\d+/m, `$1${link.target}`);
  function forward(guest) {
    if (link.isDown) {
      link.refused++;
      return guest.destroy();
    }
    const room = connect(link.target, '127.0.0.1');
    guest.on('data', (data) => room.write((rewrite ?? hidePort)(data.toString('latin1')), 'latin1'));
    room.on('data', (data) => (link.intercept ? link.intercept(String(data)) : guest.write(data)));
    for (const [one, other] of [
      [guest, room],
      [room, guest],
    ]) {
      sockets.add(one);
      one.on('error', () => {}).on('close', () => other.end());
    }
  }
  onTestFinished(link.cut);
  return Object.assign(link, { port: await listening(tls ? createSecureServer(tls, forward) : createServer(forward)) });
}
