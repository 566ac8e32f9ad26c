import type { Catalogue } from '../../catalogue.ts';
import { count, number } from './grammar.ts';

const SPELLED =
  'nolla yksi kaksi kolme neljä viisi kuusi seitsemän kahdeksan yhdeksän kymmenen yksitoista kaksitoista'.split(' ');

export const levels: Catalogue['levels'] = { easy: 'helppo', normal: 'tavallinen', hard: 'vaikea' };

export const keys: Catalogue['keys'] = {
  guess: 'arvaa',
  wholeWord: 'koko sana',
  clue: 'vihje',
  hint: 'apu',
  menu: 'valikko',
  playAgain: 'uusi peli',
  review: 'analyysi',
  leave: 'lopeta',
  erase: 'pyyhi',
  back: 'takaisin',
  choose: 'valitse',
  change: 'vaihda',
  move: 'siirry',
  scroll: 'vieritä',
  copy: 'kopioi',
  next: 'jatka',
  start: 'aloita',
  spin: 'pyöritä',
  call: 'arvaa',
  buy: 'osta vokaali',
  buyShort: 'osta',
  solve: 'ratkaise',
  pass: 'passaa',
  anyKey: 'mikä tahansa näppäin',
  skip: 'ohittaa',
};

export const notices: Catalogue['notices'] = {
  skipped: (n) => `${count(n, 'rivi', 'riviä')} ohitettiin; syyn kertoo "hangwheel words <tiedosto>".`,
  cannotSave: (path) =>
    `Tallennus ei onnistu, mutta voit jatkaa peliä. Vapauta tilaa tai aseta HANGWHEEL_HOME-muuttujaan muu kansio kuin ${path}.`,
  damaged: (place) => `Vioittunut tallennus ohitettiin, mutta se on yhä tallessa: ${place}`,
  takenOver: 'Tätä peliä jatkettiin toisessa päätteessä, joten pelaa siellä. Täällä tehtyjä siirtoja ei lasketa.',
  newer: (place) =>
    `Tallennus on tehty uudemmalla versiolla ja pysyy ennallaan. Se aukeaa, kun päivität pelin: ${place}`,
  tooSmall: (columns, rows) =>
    `Ikkuna on liian pieni. Suurenna se vähintään kokoon ${columns}x${rows}. Peli pysyy tallessa.`,
  nothingToResume: 'Sinulla ei ole peliä kesken.',
  nothingToPractise: 'Ei harjoiteltavaa: tänään ei ole kerrattavia sanoja.',
  resumed: 'Jatketaan siitä, mihin jäit.',
  copied: 'Kopioitu, jos päätteesi sallii sen.',
  howToSelect: 'Valitse tekstiä vetämällä Shift pohjassa (Macissa Optio tai Fn).',
};

export const farewell: Catalogue['farewell'] = {
  thanks: 'Kiitos pelistä!',
  hangman: (won, played) => `Voittoja ${won}/${played}.`,
  wheel: (played) => `Onnenpyöräpelejä: ${played}.`,
  saved: 'Pääset jatkamaan komennolla: hangwheel resume',
};

export const speech: Catalogue['speech'] = {
  blanks: (n) => (n === 1 ? 'tyhjä' : `${n} tyhjää`),
  letters: (n) => count(n, 'kirjain', 'kirjainta').replace(/^\d+/, (digits) => SPELLED[n] ?? digits),
  word: (n) => `Sana ${n}`,
  words: (n) => `${n} sanaa`,
  marks: {
    ',': 'pilkku',
    '.': 'piste',
    "'": 'heittomerkki',
    '-': 'viiva',
    '!': 'huutomerkki',
    '?': 'kysymysmerkki',
  },
};

export const lineMode: Catalogue['lineMode'] = {
  welcome: '/ohje luettelee komennot, ja Ctrl-D lopettaa.',
  commands: {
    help: 'ohje',
    board: 'taulu',
    letters: 'kirjaimet',
    scores: 'pisteet',
    clue: 'vihje',
    menu: 'valikko',
    quit: 'lopeta',
  },
  commandList: (hasMenu) =>
    `Nämä eivät maksa mitään: /taulu, /kirjaimet, /pisteet, /vihje, ${hasMenu ? '/valikko, ' : ''}/ohje ja /lopeta.`,
  unknownCommand: (name) => `Komentoa /${name} ei ole, eikä siitä tullut virhettä. /ohje luettelee komennot.`,
  menuNeedsTerminal: 'Valikko toimii vain päätteessä. Valitse peli valitsimilla: katso "hangwheel --help".',
  typeAgain: 'Jos olet varma, kirjoita se uudestaan.',
  burstDropped: 'Rivejä tuli monta kerralla, joten loput jätettiin pois.',
  tooLong: (most) =>
    `Syötteen rivi on yli ${number(most)} merkkiä pitkä. Anna yksi siirto riviä kohti; sanalista annetaan valitsimella --words.`,
  level: 'Taso',
  noClue: 'Tähän ei ole vihjettä.',
  letters: { found: 'Osumat', absent: 'Hudit', untried: 'Kokeilematta' },
  noneYet: 'Yksikään peli ei ole vielä päättynyt.',
  soFar: (won, played) => `Tähän mennessä ${count(played, 'peli', 'peliä')} ja ${count(won, 'voitto', 'voittoa')}.`,
  again: 'Enter aloittaa uuden pelin, /valikko näyttää muut pelit, q lopettaa.',
  againOrReview: 'Enter aloittaa uuden pelin, r näyttää analyysin, /valikko näyttää muut pelit, q lopettaa.',
  menu: {
    choose: 'Kirjoita numero.',
    askPlayers: (usual) => `Ketkä pelaavat? Kirjoita esimerkiksi Aino,Eero,bot:hard. Pelkkä Enter: ${usual}.`,
    badPlayers: 'Anna 2–6 eri nimeä pilkuin eroteltuina. Botti on bot, bot:easy tai bot:hard.',
  },
};
