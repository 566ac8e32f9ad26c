import { BONUS, ROUND_MINIMUM, VOWEL_PRICE } from '../../../games/wheel/rules/rule-sets.ts';
import { MAX_ANSWER_LENGTH } from '../../../lists/reader/limits.ts';
import type { home as en } from '../en/home.ts';
import { count, number } from './grammar.ts';

export const home: typeof en = {
  menu: {
    title: 'Valikko',
    continue: 'Jatka',
    backToBoard: 'takaisin peliin',
    category: 'Aihe',
    level: 'Taso',
    daily: 'Päivän sana',
    code: 'Anna koodi tai osoite',
    friends: 'Kavereiden kanssa',
    settings: 'Asetukset',
    statistics: 'Tilastot',
    help: 'Peliohjeet',
    helpShort: 'ohjeet',
    minutes: (n) => `noin ${n} minuuttia`,
    lineCommands: '/ohje kertoo peleistä, ja /lopeta lopettaa.',
    lineBack: '0 palaa takaisin.',
    about: {
      continue: 'Jatka viimeksi kesken jäänyttä peliä.',
      code: 'Pelaa kaverin lähettämä peli tai liity hänen huoneeseensa.',
      friends: 'Avaa huone, liity huoneeseen tai keksi salainen sana.',
      settings: 'Kieli, sanat, kuvat, elämät ja profiilit.',
      profile: 'Jokaisella voi olla omat pelit ja tilastot.',
      statistics: 'Voittosi, voittoputkesi ja ennätyksesi.',
      unsaved: 'Mitään ei tallenneta, joten peli päättyy, kun lopetat.',
    },
  },

  modes: {
    hangman: { label: 'Hirsipuu', tagline: 'uusi sana', about: 'Sana toisensa jälkeen niin kauan kuin huvittaa.' },
    daily: { label: 'Päivän sana', tagline: 'yksi päivässä', about: 'Tänään kaikilla on sama sana.' },
    wheel: {
      label: 'Onnenpyörä',
      tagline: 'pyöritä ja ratkaise',
      about: 'Kokeile onneasi perhettä tai botteja vastaan.',
    },
    kids: {
      label: 'Lapsille',
      tagline: 'kasvata puutarha',
      about: 'Helppoja sanoja, vihje näkyvillä ja kasvava puutarha.',
    },
    climb: {
      label: 'Nousu',
      tagline: 'kuinka korkealle?',
      about: 'Yhä vaikeampia sanoja samoilla elämillä. Riko ennätyksesi.',
    },
    quiz: { label: 'Sanakoe', tagline: 'oma sanalista', about: 'Läksyt: listan jokainen sana kerran vihjeen kanssa.' },
    learn: {
      label: 'Opettele',
      tagline: 'oma listasi',
      about: 'Lyhyt oppitunti: ensin kerrattavat sanat, sitten muutama uusi.',
    },
    practice: { label: 'Harjoittelu', about: 'Vain kerrattavat sanat.' },
    reverse: { label: 'Opettele toisin päin', about: 'Näet sanan ja kirjoitat sen vihjeen.' },
    spelling: { label: 'Sanelu', about: 'Kirjoita jokainen sana kokonaan ilman apukirjaimia.' },
    challenge: {
      label: 'Salainen sana',
      tagline: 'haasta kaveri',
      about: 'Keksi sana ja anna näppäimistö kaverille tai lähetä koodi.',
    },
    race: {
      label: 'Kilpa-arvaus',
      tagline: 'puhelimet mukaan',
      about: 'Kaikki saavat saman sanan, kukin omalle taululleen.',
    },
  },

  modeStatus: {
    won: (won, played) => `voitot ${number(won)}/${number(played)}`,
    played: (n) => `${count(n, 'peli', 'peliä')} pelattu`,
    best: (score) => `ennätys ${number(score)}`,
    today: { new: 'pelaamatta', won: 'ratkaistu', lost: 'ei ratkennut' },
    streak: (days) => `putki ${number(days)}`,
  },

  settings: {
    pack: {
      label: 'Sanasto',
      about: 'Helppoja sanoja lapsille, arkisanoja tai harvinaisuuksia.',
      values: { kids: 'lapsille', standard: 'tavallinen', expert: 'taitajille' },
    },
    category: { label: 'Aihe', about: 'Sanat tulevat vain yhdestä aiheesta.' },
    level: { label: 'Taso', about: 'Kuinka vaikea sana on arvata kirjain kerrallaan.' },
    lang: { label: 'Kieli', about: 'Sanojen ja näiden tekstien kieli.' },
    art: { label: 'Kuva', about: 'Tarina, joka etenee arvaustesi mukaan.' },
    limit: { label: 'Elämät', about: 'Väärä arvaus vie yhden. Kun ne loppuvat, häviät.' },
    evil: { label: 'Kiero peli', about: 'Kone vaihtaa sanaa salaa ja väistelee arvauksiasi.' },
    timer: {
      label: 'Kello suuressa show’ssa',
      about: 'Ilman kelloa nopeuskisat pelataan vuorotellen ja bonuksessa on kolme yritystä.',
    },
    instant: { label: 'Pika-arvaus', about: 'Pelkkä kirjaimen painallus riittää, Enteriä ei tarvita.' },
    mouse: { label: 'Hiiri', about: 'Napsauta näppäimiä, kortteja ja rivejä. Valitse tekstiä Shift pohjassa.' },
  },

  settingValues: {
    any: 'kaikki',
    on: 'päällä',
    off: 'pois',
    ownList: 'oma lista',
    fromNextWord: 'Voimassa seuraavasta sanasta.',
  },

  profiles: {
    title: 'Profiili',
    default: 'Oletus',
    current: 'käytössä',
    add: 'Uusi profiili',
    askName: 'Mikä sinun nimesi on?',
    noName: 'Kirjoita nimi tai palaa painamalla Esc.',
  },

  help: [
    {
      title: 'Hirsipuu',
      body: 'Kirjoita kirjain tai koko sana ja paina Enter. Väärä arvaus vie elämän. Jo tehty arvaus tai väärän mittainen sana vie sen vain, jos lähetät sen varoituksen jälkeen uudelleen. Numeroista, välimerkeistä ja harhapainalluksista ei tule virhettä.',
    },
    {
      title: 'Jäitkö jumiin?',
      body: 'Paina ?, niin saat vihjeen. Jos painat uudelleen, kone ehdottaa kirjainta ja peli merkitään avustetuksi. Pelin jälkeen r näyttää analyysin.',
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
      title: 'Onnenpyörä, suuri show',
      body: 'Kokonainen jakso tv-säännöillä. Joka kierrosta edeltää nopeuskisa: paina summeria, kun tiedät, mutta väärästä vastauksesta putoat. Panokset kasvavat, yllätyssektorin alla on suurvoitto tai Rosvo, ja viimeisellä kierroksella arvataan kirjain kerrallaan. Johdossa oleva valitsee aiheen ja tavoittelee kelloa vastaan suljetun kuoren palkintoa.',
    },
    {
      title: 'Pelin jatkaminen',
      body: 'Jokainen siirto tallentuu. Lopeta valikosta tai painamalla Ctrl-D ja valitse ensi kerralla Jatka.',
      needsSaving: true,
    },
    { title: 'Omat sanat', body: 'Valitse valikosta Omat listat tai käynnistä näin: hangwheel --words lista.txt' },
  ],

  challenge: {
    askSecret: 'Kirjoita sana tai lause. Se pysyy piilossa.',
    askClue: 'Lisää vihje tai paina vain Enter.',
    askCode: 'Kirjoita tai liitä koodi tai huoneen osoite.',
    askWay: 'Paina Enter ja anna näppäimistö kaverille, tai kirjoita c, niin saat koodin.',
    unplayable: `Tuo ei käy: kirjoita enintään ${MAX_ANSWER_LENGTH} merkkiä, joista ainakin yksi on kirjain. Älä käytä alaviivaa.`,
    otherVersion: 'Koodi on hangwheelin toisesta versiosta. Päivittäkää molemmat uusimpaan.',
    mistyped: 'Koodissa on virhe. Tarkista jokainen merkki tai pyydä koodi uudelleen.',
    handOver: 'Anna näppäimistö kaverille',
    makeCode: 'Luo koodi kaverille',
    send: 'Kaverisi pääsee arvaamaan komennolla:',
    staysOnScreen: 'Näet komennon vielä uudelleen, kun lopetat.',
  },
};
