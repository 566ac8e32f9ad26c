import type { Command } from 'commander';
import { GAMES, ROOM_GAMES, type RoomGame, roomRulesOf } from '../games/index.ts';
import { listIfStillThere } from '../lists/list-file.ts';
import { tidyText } from '../lists/reader/tidy.ts';
import type { Player } from '../player/player.ts';
import type { Profile } from '../player/profile.ts';
import { DEFAULT_SETTINGS, knownSettings } from '../player/settings.ts';
import { needsName } from '../room/guest.ts';
import { Host, type HostRequest } from '../room/host.ts';
import { parseAddress } from '../room/protocol.ts';
import { openRoomLog } from '../room/room-log.ts';
import { joinRoom } from '../room/terminal-guest.ts';
import { type Catalogue, loadCatalogue } from '../text/catalogue.ts';
import { type Context, EXIT, Failure, requireRulesWithRounds } from './context.ts';
import type { RunOptions } from './flags.ts';
import { openPlayer, playIn } from './front-end.ts';
import { playerOnList } from './lists.ts';
import { checkedReport } from './reports.ts';

export type HostOptions = Partial<HostRequest> & { readonly words?: string; readonly phrases?: string };

export async function host(context: Context<HostOptions>): Promise<void> {
  const { command, options, profile, text } = context;
  const { game = 'race', name, port, bind, url } = options;
  const { rules = 'classic', rounds, category } = profile.options.flags;
  refuseOtherGamesFlags(game, command);
  if (roomRulesOf(game).flags.includes('rules')) requireRulesWithRounds(context);
  // What the menu remembers of the wheel is no guide to a room.
  profile.use({ rules, rounds, phraseCategory: category });

  const player = await playerOnList(context, GAMES[game].list, options.words ?? options.phrases, category);
  const report = checkedReport(options.report, player, text);

  const opening = Host.open({ game, name, port, bind, url, report }, { player, text });
  await present(options, player, await opening.catch((error: unknown) => explain(error, options, text)));
}

/** Opens a room again as it was. False if its log is gone or cannot be read. */
export async function resumeRoom(id: string, profile: Profile, runOptions: RunOptions): Promise<boolean> {
  const log = openRoomLog(profile.folder, id);
  const options = log.entries.find((entry) => entry.type === 'opened')?.options;
  if (!options) return false;
  profile.use({ ...DEFAULT_SETTINGS, ...knownSettings(options.settings) });
  const player = openPlayer(profile, { [GAMES[options.game].list]: await listIfStillThere(options) });
  const text = await loadCatalogue(profile.settings.lang);
  const opening = Host.reopen(options, log, { player, text });
  await present(runOptions, player, await opening.catch((error: unknown) => explain(error, options, text, true)));
  return true;
}

function refuseOtherGamesFlags(game: RoomGame, command: Command): void {
  for (const option of command.options) {
    const name = option.attributeName();
    const owner = ROOM_GAMES.find((other) => roomRulesOf(other).flags.includes(name));
    if (owner && !roomRulesOf(game).flags.includes(name) && command.getOptionValueSource(name) === 'cli')
      throw new Failure(`${option.long} is for --game ${owner}. Add that, or leave the flag out.`);
  }
}

async function present(options: RunOptions, player: Player, host: Host): Promise<void> {
  try {
    await playIn(options, player, { type: 'host', host });
  } finally {
    await host.close();
  }
}

function explain(error: unknown, where: Partial<HostRequest>, { room }: Catalogue, isResumed = false): never {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (syscall !== 'listen' && syscall !== 'getaddrinfo') throw error;
  const port = String(where.port ?? 0);
  const portProblem = isResumed ? room.cannotListen.stillOpen(port) : room.cannotListen.port(port);
  const isPort = code === 'EADDRINUSE' || code === 'EACCES';
  throw new Failure(isPort ? portProblem : room.cannotListen.address(tidyText(where.bind ?? '')), EXIT.file);
}

export async function join({ options, profile, text }: Context<{ name?: string }>, typed: string): Promise<void> {
  const address = parseAddress(typed);
  if (!address) {
    throw new Failure(
      `"${tidyText(typed)}" is not a room's address. Give all of it, with the code at its end, as in 192.168.1.5:7272/BCDFGH.`,
    );
  }
  const guest = joinRoom(address, options.name, profile.folder);
  const { problem: atFirst } = await guest.settled();
  // Only a person can be asked for another name.
  if (atFirst === null || atFirst === 'name-needed' || (needsName(atFirst) && process.stdin.isTTY)) {
    await playIn(options, openPlayer(profile), { type: 'guest', guest });
  }
  const { problem, match } = guest.state();
  guest.leave();
  if (problem === 'closed' && match?.snapshot().isOver) return;
  if (problem && !(needsName(problem) && process.stdin.isTTY))
    throw new Failure(text.room.problems[problem], EXIT.file);
}
