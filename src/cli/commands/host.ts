import { type Command, Option } from 'commander';
import { ROOM_GAMES } from '../../games/index.ts';
import { checkedName } from '../../games/wheel/seats.ts';
import { numberBetween } from '../../player/setting.ts';
import { BLOCKED_PORTS } from '../../room/address.ts';
import { DEFAULT_PORT } from '../../room/protocol.ts';
import { addOptions, argumentParser, runOptions, settingOptions } from '../flags.ts';
import { withExamples } from '../help.ts';
import { listOptions } from '../lists.ts';

const EXAMPLES = [
  'hangwheel host --words week3.csv --report class.csv',
  'hangwheel host --game wheel --rules primetime',
];

/** A room seats its own players, and one --category serves both of its games. */
const NOT_FOR_ROOMS = ['--players', '--category'];

export function defineHost(program: Command): void {
  addOptions(withExamples(program.command('host'), ...EXAMPLES), [
    new Option('--game <game>', 'race (the default) or wheel').choices(ROOM_GAMES),
    new Option('--name <name>', 'play too, instead of only presenting').argParser(argumentParser(checkedName)),
    new Option('--kids', 'a gentle race, which names only the top three').conflicts('pack'),
    ...settingOptions('race'),
    new Option('--report <file.csv>', "add each racer's result for each word to a file"),
    new Option('-w, --words <file>', 'your own list').conflicts('pack'),
    new Option('--port <n>', `where to listen, or 0 for any (default: ${DEFAULT_PORT})`).argParser(
      argumentParser(openPort),
    ),
    new Option('--bind <address>', 'listen on one address, such as 127.0.0.1'),
    new Option('--url <address>', 'the address that guests use, behind a tunnel').argParser(argumentParser(webAddress)),
    ...settingOptions('wheel').filter(({ long = '' }) => !NOT_FOR_ROOMS.includes(long)),
    new Option('--phrases <file>', 'the same as --words').conflicts('words'),
    ...settingOptions('words', 'language', 'limit', 'screen', 'list', 'deal', 'letters'),
    ...listOptions(),
    ...runOptions(),
  ])
    .description('open a room that phones and terminals join')
    .action(async (options, command) => (await import('../rooms/host.ts')).host(options, command));
}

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
