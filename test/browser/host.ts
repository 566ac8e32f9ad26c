import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createServer as createSecureServer } from 'node:tls';
import { onTestFinished } from 'vitest';
import { start } from '../command.ts';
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
  const process = running(
    ['host', '--plain', '--bind', '127.0.0.1', '--port', '0', '-w', list, '-i', '0', ...flags],
    home,
  );
  const [, printed] = /^Join: (\S+)$/m.exec(await process.shown('/start'));
  const { port, pathname } = new URL(printed);
  return {
    ...process,
    home,
    port,
    printed,
    code: pathname.slice(-6),
    address: printed.replace('127.0.0.1', 'room.test'),
  };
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
    /** While this is set, it gets what the host sends, and the guest does not. */
    intercept: undefined,
    cut() {
      link.intercept = undefined;
      for (const socket of sockets) socket.destroy();
    },
  };
  function forward(guest) {
    if (link.isDown) return guest.destroy();
    const room = connect(link.target, '127.0.0.1');
    guest.on('data', (data) => room.write(rewrite ? rewrite(data.toString('latin1')) : data, 'latin1'));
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
