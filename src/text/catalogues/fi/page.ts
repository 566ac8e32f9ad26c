import type { PageText } from '../en/page.ts';
import { bots } from './bots.ts';
import { common } from './common.ts';
import { number } from './grammar.ts';
import { hangman } from './hangman.ts';
import { lineMode } from './line-mode.ts';
import { primetime } from './primetime.ts';
import { room } from './room.ts';
import { wheel } from './wheel.ts';
import { wheelStage } from './wheel-stage.ts';

const page: PageText['page'] = {
  needsScript: 'Sivu tarvitsee JavaScriptin. Ota se käyttöön ja lataa sivu uudelleen.',
  tooOld: 'Tämä selain on pelille liian vanha. Tarvitset vähintään Safari 15:n, Chrome 100:n tai Firefox 100:n.',
  askCode: 'Huoneen koodi',
  aboutCode: (length) => `Koodi näkyy isolla näytöllä. Siinä on ${length} kirjainta.`,
  aboutName: 'Nimi näkyy kaikille huoneessa.',
  join: 'Liity',
  reconnecting: 'Yhdistetään uudelleen… Paikkasi säilyy.',
  tryAgain: 'Yritä uudelleen',
  playHere: 'Pelaa tässä',
  otherVersion: 'Huone käyttää hangwheelin eri versiota. Yritä uudelleen, niin se latautuu.',
  askBack: 'Pyydä päästä takaisin',
  askedBack: 'Pyyntö on lähetetty. Pidä sivu auki, niin pääset mukaan, kun vetäjä suostuu.',
  welcome: (name) => `Olet mukana, ${name}!`,
  letters: 'Kirjaimet',
  marks: 'Numerot ja merkit',
  send: 'Lähetä',
  sendAnyway: 'Lähetä silti',
  howToSolve: 'Puuttuvat kirjaimet tai kaikki',
  teamTurn: (team, name) => `${team}: seuraavan vuoron pelaa ${name}.`,
  yourTeamTurn: (team) => `${team}: sinä pelaat seuraavan vuoron.`,
};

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
