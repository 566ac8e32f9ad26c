import type { Catalogue } from '../../catalogue.ts';
import { count, number } from './grammar.ts';

const SPELLED =
  'nolla yksi kaksi kolme neljä viisi kuusi seitsemän kahdeksan yhdeksän kymmenen yksitoista kaksitoista'.split(' ');

export const lineMode: Pick<Catalogue, 'speech' | 'lineMode'> = {
  speech: {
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
  },

  lineMode: {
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
  },
};
