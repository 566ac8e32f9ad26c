import type { GameText } from '../../catalogue.ts';
import { bots } from './bots.ts';
import { common } from './common.ts';
import { number } from './grammar.ts';
import { hangman } from './hangman.ts';
import { lineMode } from './line-mode.ts';
import { primetime } from './primetime.ts';
import { room } from './room.ts';
import { wheel } from './wheel.ts';
import { wheelStage } from './wheel-stage.ts';

const page = {
  needsScript: 'This page needs JavaScript. Turn it on, and reload.',
  tooOld: 'This browser is too old for the game. Use Safari 15, Chrome 100 or Firefox 100, or a newer one.',
  askCode: 'Room code',
  aboutCode: (length: number) => `Type the ${length} letters that the big screen shows.`,
  aboutName: 'Everyone in the room will see it.',
  join: 'Join',
  reconnecting: 'Reconnecting… Your place is kept.',
  tryAgain: 'Try again',
  playHere: 'Play here',
  otherVersion: 'The room runs another version of hangwheel. Try again to load it.',
  askBack: 'Ask to come back',
  askedBack: 'You have asked. Keep this page open, and you get in when the host agrees.',
  welcome: (name: string) => `You are in, ${name}!`,
  letters: 'Letters',
  marks: 'Digits and marks',
  send: 'Send',
  sendAnyway: 'Send anyway',
  howToSolve: 'Missing letters, or all of it',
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
  speech: lineMode.speech,
  keys: common.keys,
  studio: wheelStage.studio,
  page,
};
