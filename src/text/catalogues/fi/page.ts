import type { PageText } from '../en/page.ts';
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

const page: PageText['page'] = {
  needsScript: 'Sivu tarvitsee JavaScriptin. Ota se käyttöön ja lataa sivu uudelleen.',
  tooOld: 'Tämä selain on pelille liian vanha. Tarvitset vähintään Safari 15:n, Chrome 100:n tai Firefox 100:n.',
  askCode: 'Huoneen koodi',
  aboutCode: (length) => `Koodi näkyy isolla näytöllä. Siinä on ${length} kirjainta.`,
  askName: 'Nimesi',
  aboutName: 'Nimi näkyy kaikille huoneessa.',
  join: 'Liity',
  connecting: 'Yhdistetään…',
  reconnecting: 'Yhdistetään uudelleen… Paikkasi säilyy.',
  tryAgain: 'Yritä uudelleen',
  playHere: 'Pelaa tässä',
  problems: {
    'name-taken': 'Nimi on jo käytössä. Valitse toinen.',
    'name-blank': 'Nimi ei voi olla tyhjä. Kirjoita nimesi.',
    'name-too-long': 'Nimi on liian pitkä. Käytä enintään 30 merkkiä.',
    'wrong-code': 'Koodi on väärä. Tarkista se isolta näytöltä.',
    'too-many-tries': 'Vääriä koodeja on kokeiltu liian monta. Odota minuutti ja yritä uudelleen.',
    'other-protocol': 'Huone käyttää hangwheelin eri versiota. Yritä uudelleen, niin se latautuu.',
    locked: 'Huone on lukittu. Pyydä vetäjää avaamaan se.',
    full: 'Huone on täynnä.',
    removed: 'Vetäjä poisti sinut huoneesta.',
    replaced: 'Peli on auki toisessa ikkunassa tai välilehdellä.',
    closed: 'Vetäjä sulki huoneen. Kiitos pelistä!',
    unreachable: 'Huone ei vastaa. Tarkista, että se on auki ja että olet samassa verkossa kuin vetäjä.',
  },
  welcome: (name) => `Olet mukana, ${name}!`,
  games: {
    race: 'Kaikki saavat saman sanan. Ensin ratkaisevat virheet, sitten nopeus.',
    wheel: 'Pyöritä pyörää, arvaa kirjaimia ja ratkaise lause.',
  },
  waitForStart: 'Odotetaan, että vetäjä aloittaa…',
  players: (n) => count(n, 'pelaaja', 'pelaajaa'),
  you: 'sinä',
  away: 'poissa',
  secondsLeft: (n) => `${count(n, 'sekunti', 'sekuntia')} jäljellä`,
  letters: 'Kirjaimet',
  marks: 'Numerot ja merkit',
  send: 'Lähetä',
  sendAnyway: 'Lähetä silti',
  howToSolve: 'Puuttuvat kirjaimet tai kaikki',
  watching: 'Olet katsojana. Pääset mukaan seuraavaan peliin.',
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
  ...roomStage,
  speech: lineMode.speech,
  keys: common.keys,
  studio: wheelStage.studio,
  page,
};
