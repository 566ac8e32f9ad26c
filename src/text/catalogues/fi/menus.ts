import { BONUS, ROUND_MINIMUM, VOWEL_PRICE } from '../../../games/wheel/rules/rule-sets.ts';
import { MAX_ANSWER_LENGTH } from '../../../lists/reader/limits.ts';
import type { Catalogue } from '../../catalogue.ts';
import { count, listed, number } from './grammar.ts';

const fit = (n: number): string => `${count(n, 'sana', 'sanaa')} sopii`;

export const menu: Catalogue['menu'] = {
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
};

export const modes: Catalogue['modes'] = {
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
};

export const modeStatus: Catalogue['modeStatus'] = {
  won: (won, played) => `voitot ${number(won)}/${number(played)}`,
  played: (n) => `${count(n, 'peli', 'peliä')} pelattu`,
  best: (score) => `ennätys ${number(score)}`,
  today: { new: 'pelaamatta', won: 'ratkaistu', lost: 'ei ratkennut' },
  streak: (days) => `putki ${number(days)}`,
};

export const settings: Catalogue['settings'] = {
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
};

export const settingValues: Catalogue['settingValues'] = {
  any: 'kaikki',
  on: 'päällä',
  off: 'pois',
  ownList: 'oma lista',
  fromNextWord: 'Voimassa seuraavasta sanasta.',
};

export const profiles: Catalogue['profiles'] = {
  title: 'Profiili',
  default: 'Oletus',
  current: 'käytössä',
  add: 'Uusi profiili',
  askName: 'Mikä sinun nimesi on?',
  noName: 'Kirjoita nimi tai palaa painamalla Esc.',
};

export const help: Catalogue['help'] = [
  {
    title: 'Hirsipuu',
    body: 'Arvaa kirjain painamalla tai napsauttamalla sitä, tai paina Enter ja kirjoita koko sana. Väärä arvaus vie elämän. Toistot, numerot ja välimerkit eivät vie mitään, ja väärän mittaisesta sanasta tulee ensin varoitus. Jos pika-arvaus ei ole käytössä, paina Enter jokaisen arvauksen jälkeen.',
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
    body: `Pyöritä ja arvaa konsonantti, niin saat pisteet joka ruudusta. Voit myös ostaa vokaalin ${VOWEL_PRICE} pisteellä tai ratkaista. Vain ratkaisija saa kierroksen pisteet, vähintään ${number(ROUND_MINIMUM)}. Johdossa oleva pääsee lopuksi tavoittelemaan ${number(BONUS.prize)} pisteen bonusta. Tasatilanteen ratkaisee viimeisin kierrosvoitto.`,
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
];

export const challenge: Catalogue['challenge'] = {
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
};

export const review: Catalogue['review'] = {
  title: 'Analyysi',
  columns: { guess: 'Arvaus', fitted: 'Sanoja', chance: 'Osuma', best: 'Kone' },
  legend:
    'Sanoja: montako vielä sopi. Osuma: kuinka todennäköisesti arvauksesi osui. Kone: mitä kone olisi arvannut (se tähtää voittoon, ei vain osumaan).',
  skill: 'Taito',
  luck: 'Tuuri',
  score: (name, score) => `${name}: ${score} pistettä sadasta.`,
  aboutScores:
    'Taito vertaa arvauksiasi koneen arvauksiin. Tuuri vertaa osumiasi todennäköisyyksiin: 50 on tavallinen.',
  noLuck: 'Kierossa pelissä tuuri ei auta.',
  best: (guess) => `Paras arvaus: ${guess}.`,
  bestCut: (guess, from, to) => `Paras arvaus: ${guess}. Sanoja oli ${number(from)}, ja jäljelle jäi ${number(to)}.`,
  worst: (guess, better) => `Huonoin arvaus: ${guess}. ${better} olisi ollut parempi.`,
  worstOdds: (guess, chance, better, its) =>
    `Huonoin arvaus: ${guess} (${chance}). ${better} olisi ollut parempi (${its}).`,
  noWorst: 'Yksikään arvaus ei ollut muita huonompi.',
  wordsLeft: (guess, words) => `Jäljellä arvauksen ${guess} jälkeen: ${listed(words)}.`,
  spokenGuess: (guess, isHit, fitted, chance) =>
    `${guess} ${isHit ? 'osui' : 'meni ohi'}. Sopivia sanoja oli ${number(fitted)} ja osuman todennäköisyys ${chance}.`,
  spokenBest: (letter) => `Kone olisi arvannut kirjaimen ${letter}.`,
};

export const stats: Catalogue['stats'] = {
  title: 'Tilastot',
  none: 'Et ole vielä pelannut. Kokeile!',
  hangman: 'Hirsipuu',
  played: 'Pelit',
  won: 'Voitot',
  all: 'Kaikki pelit',
  unaided: 'Ilman apua',
  helped: 'Avustettuna',
  streak: (now, best) => `Voittoputki: ${now} (ennätys ${best})`,
  dailyStreak: (now, best) => `Päiviä putkeen: ${now} (ennätys ${best})`,
  byMistakes: 'Voitot virheiden mukaan',
  wheel: 'Onnenpyörä',
  figures: {
    played: 'pelit',
    won: 'voitot',
    wonInHangman: 'hirsipuuvoitot',
    streak: 'voittoputki',
    daily: 'päiväputki',
    climb: 'paras nousu',
  },
  details: 'lisätiedot',
  mostLost: 'Useimmin hävityt',
  times: (n) => (n === 1 ? 'kerran' : `${number(n)} kertaa`),
  climb: (played, best) => `Nousut: ${number(played)} (ennätys ${number(best)})`,
  quiz: (played, won, words) => `Sanakokeet: ${number(played)} (sanoista oikein ${number(won)}/${number(words)})`,
  race: (played) => `Kilpa-arvaukset: ${number(played)}`,
  spokenTally: (name, played, won) => `${name}: ${count(played, 'peli', 'peliä')}, ${count(won, 'voitto', 'voittoa')}.`,
  spokenWins: (wins, mistakes) => `${count(wins, 'voitto', 'voittoa')} ${mistakes} virheellä.`,
  wheelPlayed: (n) => `${count(n, 'onnenpyöräpeli', 'onnenpyöräpeliä')} pelattu`,
  best: 'Paras',
};

export const solve: Catalogue['solve'] = {
  fit,
  letter: 'Kirjain',
  order: 'Ylin kirjain vie varmimmin voittoon, vaikka toinen voi osua useammin.',
  phrase: 'Luvuissa ovat mukana kaikki keskeneräiset sanat.',
  complete: 'Mitään ei ole piilossa. Kirjoita _ jokaisen puuttuvan kirjaimen tilalle.',
};
