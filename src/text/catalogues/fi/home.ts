import { BONUS, ROUND_MINIMUM, VOWEL_PRICE } from '../../../engine/wheel/constants.ts';
import { MAX_ANSWER_LENGTH } from '../../../words/reader/limits.ts';
import type { Catalogue } from '../../catalogue.ts';

export const home: Pick<Catalogue, 'menu' | 'help' | 'challenge'> = {
  menu: {
    title: 'Valikko',
    continue: 'Jatka',
    saved: (board) => `kesken: ${board}`,
    newGame: 'Uusi peli',
    category: 'Aihe',
    level: 'Taso',
    language: 'Kieli',
    drawing: 'Piirros',
    evil: 'Ilkeä tila',
    limit: 'Sallitut virheet',
    instant: 'Pika-arvaus',
    daily: 'Päivän sana',
    challenge: 'Haasta kaveri',
    wheel: 'Onnenpyörä',
    practice: 'Harjoittelu',
    statistics: 'Tilastot',
    help: 'Peliohjeet',
    leave: 'Lopeta',
    any: 'kaikki',
    on: 'päällä',
    off: 'pois',
    about: {
      continue: 'Jatka viimeksi kesken jäänyttä peliä.',
      newGame: 'Uusi hirsipuusana alla olevilla valinnoilla.',
      choice: 'Valinta muistetaan ja pätee seuraavasta sanasta alkaen.',
      drawing: 'Kuva, joka täydentyy virheistä.',
      evil: 'Sana vaihtuu salaa ja väistelee arvauksiasi.',
      instant: 'Kirjainnäppäin arvaa heti, ilman Enteriä.',
      daily: 'Tänään kaikilla on sama sana.',
      challenge: 'Keksi salainen sana tai pelaa koodilla.',
      wheel: 'Pyöritä pisteitä perheen tai bottien kanssa.',
      practice: 'Pelaa uudelleen sanat, jotka hävisit tai joihin tarvitsit apua.',
    },
  },

  help: [
    {
      title: 'Hirsipuu',
      body: 'Kirjoita kirjain tai koko sana ja paina Enter. Väärä tai toistettu arvaus on virhe. Häviät, kun virheet ylittävät rajan. Numeroista, välimerkeistä ja harhapainalluksista ei tule virhettä.',
    },
    {
      title: 'Jumissa?',
      body: 'Paina ?, niin saat vihjeen. Toinen painallus ehdottaa kirjainta ja lasketaan avuksi. Pelin jälkeen r näyttää kertauksen.',
    },
    {
      title: 'Onnenpyörä, perussäännöt',
      body: 'Pyöritä ja arvaa yksi merkki: kirjain, numero tai välimerkki. Osumasta saat pyörän pisteet kerran ja pyörität uudelleen. Hudista tai toistosta vuoro vaihtuu, ja rosvo vie pisteesi. Kun lause on auki, eniten pisteitä kerännyt voittaa.',
    },
    {
      title: 'Onnenpyörä, tv-säännöt',
      body: `Pyöritä ja arvaa konsonantti, niin saat pisteet joka ruudusta. Voit myös ostaa vokaalin ${VOWEL_PRICE} pisteellä tai ratkaista. Vain ratkaisija saa kierroksen pisteet, vähintään ${ROUND_MINIMUM}. Lopuksi johtaja pelaa bonuskierroksella ${BONUS.prize} pisteestä; tasatilanteessa se, joka viimeksi voitti kierroksen.`,
    },
    {
      title: 'Pelin jatkaminen',
      body: 'Jokainen siirto tallentuu. Lopeta valikosta tai painamalla Ctrl-D, ja valitse ensi kerralla Jatka.',
    },
    { title: 'Omat sanat', body: 'Käynnistä näin: hangwheel --words lista.txt' },
  ],

  challenge: {
    title: 'Haasta kaveri',
    set: 'Keksi sana',
    enter: 'Anna kaverin koodi',
    askSecret: 'Kirjoita sana tai lause. Se pysyy piilossa.',
    askClue: 'Lisää vihje tai paina vain Enter.',
    askCode: 'Kirjoita tai liitä koodi.',
    askWay: 'Paina Enter ja anna näppäimistö kaverille, tai kirjoita c, niin saat koodin.',
    unplayable: `Tuota ei voi pelata: tarvitaan ainakin yksi kirjain, ei alaviivaa ja enintään ${MAX_ANSWER_LENGTH} merkkiä.`,
    mistyped: 'Koodissa on virhe. Tarkista jokainen merkki tai pyydä koodi uudelleen.',
    handOver: 'Anna näppäimistö kaverille',
    makeCode: 'Tee lähetettävä koodi',
    send: 'Kaverisi voi pelata sen komennolla:',
    staysOnScreen: 'Se tulostuu uudelleen, kun lopetat.',
  },
};
