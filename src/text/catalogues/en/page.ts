import type { GameText } from '../../catalogue.ts';
import { bots } from './bots.ts';
import { common } from './common.ts';
import { count, number } from './grammar.ts';
import { hangman } from './hangman.ts';
import { lineMode } from './line-mode.ts';
import { primetime } from './primetime.ts';
import { room } from './room.ts';
import { roomStage } from './room-stage.ts';
import { wheel } from './wheel.ts';
import { wheelStage } from './wheel-stage.ts';

const page = {
  needsScript: 'This page needs JavaScript. Turn it on, and reload.',
  tooOld: 'This browser is too old for the game. Use Safari 15, Chrome 100 or Firefox 100, or a newer one.',
  askCode: 'Room code',
  aboutCode: (length: number) => `Type the ${length} letters that the big screen shows.`,
  askName: 'Your name',
  aboutName: 'Everyone in the room will see it.',
  join: 'Join',
  connecting: 'Connecting…',
  reconnecting: 'Reconnecting… Your place is kept.',
  tryAgain: 'Try again',
  playHere: 'Play here',
  problems: {
    'name-taken': 'Someone here has that name. Try another.',
    'name-blank': 'The name is blank. Type yours.',
    'name-too-long': 'That name is too long. Keep it to 30 characters.',
    'wrong-code': 'That is not the code of this room. Check the big screen.',
    'too-many-tries': 'There have been too many wrong codes. Wait a minute, then try again.',
    'other-protocol': 'The room runs another version of hangwheel. Try again to load it.',
    locked: 'The room is locked. Ask the host to unlock it.',
    full: 'The room is full.',
    removed: 'The host has removed you from the room.',
    replaced: 'You are playing in another tab or window.',
    closed: 'The host has closed the room. Thanks for playing!',
    unreachable: 'The room does not answer. Check that it is open, and that you are on the same network as the host.',
  },
  welcome: (name: string) => `You are in, ${name}!`,
  games: {
    race: 'Everyone gets the same word. Fewer mistakes score more, then speed.',
    wheel: 'Spin the wheel, call letters and solve the board.',
  },
  waitForStart: 'Waiting for the host to start…',
  players: (n: number) => count(n, 'player', 'players'),
  you: 'you',
  away: 'away',
  secondsLeft: (n: number) => `${count(n, 'second', 'seconds')} left`,
  letters: 'Letters',
  marks: 'Digits and marks',
  send: 'Send',
  sendAnyway: 'Send anyway',
  howToSolve: 'Missing letters, or all of it',
  watching: 'You are watching. You will join the next game.',
  teamTurn: (team: string, name: string) => `${team}: ${name} takes the next turn.`,
  yourTeamTurn: (team: string) => `${team}: you take the next turn.`,
};

/** All the text of a room's page, which is built once for each language. It is no part of the terminal's catalogue. */
export type PageText = GameText & { readonly page: typeof page };

export const text: PageText = {
  number,
  ...hangman,
  ...wheel,
  ...primetime,
  ...bots,
  ...room,
  ...roomStage,
  speech: lineMode.speech,
  keys: common.keys,
  studio: wheelStage.studio,
  page,
};
