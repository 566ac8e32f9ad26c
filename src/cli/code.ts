import type { Option } from 'commander';
import { LIST_FLAGS } from '../games/hangman/modes.ts';
import { nodePlatform } from '../node/platform.ts';
import { accept, type Invitation, readCode } from '../player/codes.ts';
import type { Player } from '../player/player.ts';
import { type Parsed, parsedOption, type RunOptions } from './flags.ts';
import { playIn } from './front-end.ts';

export interface CodeOptions extends RunOptions {
  readonly code?: Parsed<Invitation>;
}

const FAULTS = {
  mistyped: 'The code is mistyped. Check every character, or ask for it again.',
  otherVersion: 'The code is from another version of hangwheel. Both of you need the latest.',
};

export function codeOption(): Option {
  return parsedOption('--code <code>', "play a friend's code", (code) => {
    const invitation = readCode(code, nodePlatform);
    if (typeof invitation === 'string') throw new RangeError(FAULTS[invitation]);
    return invitation;
  }).conflicts([...LIST_FLAGS, 'mistakes', 'lang', 'accents', 'secret', 'daily']);
}

export function playCode(options: RunOptions, player: Player, invitation: Invitation): Promise<void> {
  // A friend's code brings its language with it.
  player.profile.use({ lang: invitation.request.lang });
  return playIn(options, player, { type: 'new', match: accept(player, invitation) });
}
