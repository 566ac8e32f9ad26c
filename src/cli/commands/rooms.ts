// The code of rooms is loaded only when one is opened or joined.

import { ROOM_GAMES } from '../../games/index.ts';
import { checkedName } from '../../games/wheel/seats.ts';
import { numberBetween } from '../../player/settings.ts';
import { BLOCKED_PORTS, DEFAULT_PORT } from '../../room/protocol.ts';
import type { CommandRow } from '../context.ts';
import { FILE_FLAGS, flag, implying, RUN_FLAGS, settingFlags } from '../flags.ts';
import type { HostOptions } from '../rooms.ts';

const GENTLE_RACE = { kids: true, pack: 'kids' } as const;

export const HOST: CommandRow<HostOptions> = {
  name: 'host',
  description: 'open a room that phones and terminals join',
  examples: ['hangwheel host --words week3.csv --report class.csv', 'hangwheel host --game wheel --rules primetime'],
  flags: [
    flag('--game <game>', 'race (the default) or wheel').choices(ROOM_GAMES),
    flag('--name <name>', 'play too, instead of only presenting', checkedName),
    implying(GENTLE_RACE, flag('--kids', 'a gentle race, which names only the top three')).conflicts('pack'),
    settingFlags('seconds'),
    flag('--report <file.csv>', "add each racer's result for each word to a file"),
    flag('-w, --words <file>', 'your own list').conflicts('pack'),
    flag('--port <n>', `where to listen, or 0 for any (default: ${DEFAULT_PORT})`, openPort),
    flag('--bind <address>', 'listen on one address, such as 127.0.0.1'),
    flag('--url <address>', 'the address that guests use, behind a tunnel', webAddress),
    settingFlags('rules', 'rounds', 'timer'),
    flag('--phrases <file>', 'the same as --words').conflicts('words'),
    settingFlags('pack', 'category', 'level', 'lang', 'limit', 'art', 'index', 'seed', 'accents'),
    FILE_FLAGS,
    RUN_FLAGS,
  ],
  run: async (context) => (await import('../rooms.ts')).host(context),
};

export const JOIN: CommandRow<{ name?: string }> = {
  name: 'join',
  description: "play in someone's room",
  argument: ['<address>', 'what the host shows, with its room code'],
  examples: ['hangwheel join 192.168.1.5:7272/BCDFGH --name Ana'],
  flags: [flag('--name <name>', 'your name in the room', checkedName), settingFlags('lang', 'art'), RUN_FLAGS],
  run: async (context, address) => (await import('../rooms.ts')).join(context, address),
};

function openPort(text: string): number {
  const port = numberBetween(0, 65_535)(text);
  if (!BLOCKED_PORTS.includes(port)) return port;
  throw new RangeError(`Browsers refuse to open port ${port}. Choose another, such as ${DEFAULT_PORT}.`);
}

function webAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.port) openPort(url.port);
  if (url && /^https?:$/.test(url.protocol)) return url.origin + url.pathname;
  throw new RangeError('Give a whole address, such as https://example.org or http://example.org:7272.');
}
