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
    evil: 'Kiero peli',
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
      newGame: 'Aloita uusi hirsipuu alla olevilla asetuksilla.',
      choice: 'Valinta jää muistiin ja tulee voimaan seuraavasta sanasta.',
      drawing: 'Kuva, joka täydentyy virhe virheeltä.',
      evil: 'Kone vaihtaa sanaa salaa ja väistelee arvauksiasi.',
      instant: 'Pelkkä kirjaimen painallus riittää, Enteriä ei tarvita.',
      daily: 'Tänään kaikilla on sama sana.',
      challenge: 'Keksi kaverille sana tai arvaa hänen keksimänsä.',
      wheel: 'Kokeile onneasi perhettä tai botteja vastaan.',
      practice: 'Kertaa sanat, joita et arvannut tai joihin tarvitsit apua.',
    },
  },

  help: [
    {
      title: 'Hirsipuu',
      body: 'Kirjoita kirjain tai koko sana ja paina Enter. Väärästä tai jo tehdystä arvauksesta tulee virhe. Häviät, jos teet virheitä enemmän kuin on sallittu. Numeroista, välimerkeistä ja harhapainalluksista ei tule virhettä.',
    },
    {
      title: 'Jäitkö jumiin?',
      body: 'Paina ?, niin saat vihjeen. Jos painat uudelleen, kone ehdottaa kirjainta ja peli merkitään avustetuksi. Pelin jälkeen r näyttää kertauksen.',
    },
    {
      title: 'Onnenpyörä, perussäännöt',
      body: 'Pyöritä ja arvaa yksi merkki: kirjain, numero tai välimerkki. Osumasta saat pyörän pisteet kerran ja pyörität uudelleen. Jos merkkiä ei ole tai se on jo arvattu, vuoro vaihtuu. Rosvo vie pisteesi. Kun koko lause on näkyvissä, eniten pisteitä kerännyt voittaa.',
    },
    {
      title: 'Onnenpyörä, tv-säännöt',
      body: `Pyöritä ja arvaa konsonantti, niin saat pisteet joka ruudusta. Voit myös ostaa vokaalin ${VOWEL_PRICE} pisteellä tai ratkaista. Vain ratkaisija saa kierroksen pisteet, vähintään ${ROUND_MINIMUM}. Johdossa oleva pääsee lopuksi tavoittelemaan ${BONUS.prize} pisteen bonusta. Tasatilanteen ratkaisee viimeisin kierrosvoitto.`,
    },
    {
      title: 'Pelin jatkaminen',
      body: 'Jokainen siirto tallentuu. Lopeta valikosta tai painamalla Ctrl-D ja valitse ensi kerralla Jatka.',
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
    unplayable: `Tuo ei käy: kirjoita enintään ${MAX_ANSWER_LENGTH} merkkiä, joista ainakin yksi on kirjain. Älä käytä alaviivaa.`,
    mistyped: 'Koodissa on virhe. Tarkista jokainen merkki tai pyydä koodi uudelleen.',
    handOver: 'Anna näppäimistö kaverille',
    makeCode: 'Luo koodi kaverille',
    send: 'Kaverisi pääsee arvaamaan komennolla:',
    staysOnScreen: 'Näet komennon vielä uudelleen, kun lopetat.',
  },
};
