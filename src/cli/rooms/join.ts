import type { Command } from 'commander';
import { tidyText } from '../../lists/reader/tidy.ts';
import { parseAddress } from '../../room/address.ts';
import { needsName } from '../../room/guest.ts';
import { joinRoom } from '../../room/terminal-guest.ts';
import { EXIT, Failure, openContext } from '../context.ts';
import type { RunOptions } from '../flags.ts';
import { openPlayer, playIn } from '../front-end.ts';

export async function join(typed: string, options: RunOptions & { name?: string }, command: Command): Promise<void> {
  const address = parseAddress(typed);
  if (!address) {
    throw new Failure(
      `"${tidyText(typed)}" is not a room's address. Give all of it, with the code at its end, as in 192.168.1.5:7272/BCDFGH.`,
    );
  }
  const { profile, text } = await openContext(command);
  const guest = joinRoom(address, options.name, profile.folder);
  const { problem: atTheDoor } = await guest.settled();
  // Only a person can be asked for another name.
  if (atTheDoor === null || atTheDoor === 'name-needed' || (needsName(atTheDoor) && process.stdin.isTTY)) {
    await playIn(options, openPlayer(profile), { type: 'guest', guest });
  }
  const { problem, match } = guest.state();
  guest.leave();
  if (problem === 'closed' && match?.snapshot().isOver) return;
  if (problem && !(needsName(problem) && process.stdin.isTTY))
    throw new Failure(text.room.problems[problem], EXIT.file);
}
