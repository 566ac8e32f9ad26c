import * as limits from '../../../lists/reader/limits.ts';
import { describeDoubt, describeProblem, type ProblemText } from '../../../lists/reader/problems.ts';
import type { Catalogue } from '../../catalogue.ts';
import { count, number } from './grammar.ts';

const atLine = (line: number): string => ` (rivi ${line})`;

const skipReasons: Catalogue['files']['skipReasons'] = {
  'no-letter': 'ei yhtään kirjainta',
  underscore: 'sisältää alaviivan',
  control: 'sisältää ohjausmerkin',
  'too-long': `yli ${limits.MAX_ANSWER_LENGTH} merkkiä pitkä`,
};

const problemText: ProblemText = {
  problems: {
    missing: 'tiedostoa ei ole. Tarkista nimi ja kansio.',
    folder: 'tämä on kansio. Anna sen sijaan sanalistan tiedostonimi.',
    'no-permission': 'ei lukuoikeutta. Muuta tiedoston oikeuksia tai käytä kopiota.',
    unreadable: ({ code }) => `lukeminen ei onnistu (${code}). Tarkista polku tai käytä kopiota.`,
    'too-large': `liian suuri, sillä rajat ovat ${limits.MAX_FILE_MEGABYTES} Mt purettuna, ${limits.MAX_LINES / 1e6} miljoonaa riviä ja ${limits.MAX_CELLS / 1e6} miljoonaa solua, YAML- ja Markdown-tiedostoilla ${limits.MAX_MARKUP_MEGABYTES} Mt. Käytä listasta vain osaa.`,
    binary: 'tämä ei ole tekstitiedosto. Tallenna lista tekstinä tai CSV-muodossa (UTF-8).',
    'broken-archive':
      'purkaminen ei onnistu, koska tiedosto on vioittunut, katkennut tai suojattu salasanalla. Tallenna tai lataa se uudelleen.',
    'no-workbook':
      'pakatussa tiedostossa ei ole työkirjaa, asiakirjaa eikä yksittäistä listaa. Tallenna se uudelleen, tai pura se ja anna listan nimi.',
    'old-office':
      'tiedosto on Officen vanhassa muodossa tai suojattu salasanalla. Tallenna se ilman salasanaa xlsx-, docx- tai CSV-muodossa.',
    'anki-package': 'tämä on Anki-paketti. Vie pakka Ankista pelkkänä tekstinä.',
    'other-format': ({ name }) => `${name}-muotoa ei lueta. Tallenna lista tekstinä tai CSV-, xlsx- tai docx-muodossa.`,
    'wrong-format': ({ format }) => `tiedosto ei ole ${format}-muodossa. Jätä --format pois.`,
    'no-answers':
      'vastauksiksi sopivassa sarakkeessa ei ole sanoja. Nimeä sarake valitsimella --columns, esimerkiksi answer=2.',
    'no-such-column': ({ column, count }) =>
      `saraketta "${column}" ei ole. Anna valitsimelle --columns otsikkorivin nimi tai numero, joka on enintään ${count}.`,
    empty: 'tiedostossa ei ole sanoja. Kirjoita yksi sana kullekin riville.',
    broken: ({ format, line }) =>
      `${format}-tiedostossa on virhe${atLine(line)}. Tarkista lainausmerkit, sulkeet ja sisennykset.`,
    'broken-csv': ({ line }) => `lainausmerkki jää auki${atLine(line)}. Lisää sille pari tai poista se.`,
    'not-a-list':
      'tämä ei ole sanalista. Käytä tekstiä, CSV:tä, KVTML:ää tai JSON-taulukkoa, kuten ["kissa", "koira"].',
    'nothing-playable': ({ line, reason }) =>
      `ei mitään pelattavaa (rivi ${line}: ${skipReasons[reason]}). Kirjoita yksi sana tai lause kullekin riville.`,
  },
  unsure: 'tiedoston voi lukea monella tavalla.',
  doubtCauses: {
    encoding: 'tiedosto ei ole UTF-8:aa, ja nämä kirjaimet voivat olla väärin',
    header: 'tämä voi olla otsikko',
    separator: 'ei ole selvää, mistä rivi jaetaan',
    columns: 'ei ole selvää, mitä kukin sarake tarkoittaa',
    quiz: 'tämä voi olla monivalinta; jos vastaukset ovat väärin, tallenna kysymykset yhteen sarakkeeseen ja oikeat vastaukset toiseen',
    mixed: 'tämä on kirjoitettu eri tavalla kuin muut rivit; jos se on väliotsikko, lisää loppuun kaksoispiste',
    sections: 'ei ole selvää, missä osassa tiedostoa sanat ovat',
    sentences: 'tämä näyttää virkkeeltä eikä vastaukselta',
    markup: 'tämä näyttää koodilta',
  },
  doubt: (cause, line, text, flags) =>
    `Rivi ${line} (${text}): ${cause}. Ratkaise asia valitsimella ${flags.join(' tai ')}.`,
};

export const files: Catalogue['files'] = {
  problem: (file, problem) => `${file}: ${describeProblem(problem, problemText)}`,
  doubt: (doubt) => describeDoubt(doubt, problemText),
  doubtCauses: problemText.doubtCauses,
  skipReasons,
  labels: {
    file: 'Tiedosto',
    title: 'Otsikko',
    format: 'Muoto',
    encoding: 'Merkistö',
    language: 'Kieli',
    header: 'Otsikkorivi',
    entries: 'Sanoja',
    duplicates: 'Toistoja',
    clues: 'Vihjeitä',
    categories: 'Aiheet',
    leftOut: 'Jätetty pois',
    skipped: 'Ohitettu',
  },
  warnings: {
    garbled: 'Kirjaimet näyttävät sotkeutuneen väärän merkistön takia',
    'clue-has-answer': 'Vihje paljastaa vastauksen',
    'mixed-scripts': 'Vastauksessa on eri aakkostojen kirjaimia',
    alternatives: 'Vaihtoehdot pelataan yhtenä vastauksena, joten jätä vain yksi',
    duplicate: 'Listassa useasti, mutta arvotaan vain kerran',
  },
  headings: {
    doubts: 'Epäselvää',
    entries: 'Ensimmäiset sanat',
    warnings: 'Kannattaa tarkistaa',
    skipped: 'Ohitetut rivit',
  },
  overriding: 'Jos tulkinta on väärä, käytä valitsinta --format, --columns, --separator, --header tai --encoding.',
  titled: (title) => `Lista: ${title}`,
  lines: (numbers) => `rivit ${numbers}`,
  none: 'ei ole',
  plainText: 'teksti',
  line: (n) => `rivi ${n}`,
  more: (n) => `ja ${count(n, 'muu', 'muuta')}`,
  answers: (n) => count(n, 'hirsipuusana', 'hirsipuusanaa'),
  phrases: (n) => count(n, 'onnenpyörälause', 'onnenpyörälausetta'),
};

export const myLists: Catalogue['myLists'] = {
  title: 'Omat listat',
  tagline: 'omilla sanoilla',
  about: 'Avaa tiedosto tai kirjoita lista ja pelaa miten haluat.',
  untitled: 'Oma lista',
  inPlay: 'käytössä',
  openFile: 'Avaa tiedosto',
  askFile: 'Vedä tiedosto tähän tai kirjoita sen nimi. Pelkkä Enter näyttää kansion.',
  typeName: 'Kirjoita nimi…',
  up: 'Ylempään kansioon',
  newList: 'Uusi lista',
  aboutNewList: 'Kirjoita tai liitä sanat. Ne säilyvät seuraavaan kertaan.',
  askTitle: 'Mikä on listan nimi?',
  askLines: 'Sana riville tai "sana - vihje". Tyhjä rivi päättää listan.',
  noLines: 'Kirjoita ainakin yksi sana.',
  builtIn: 'Takaisin pelin omiin sanoihin',
  aboutBuiltIn: 'Uudet pelit eivät enää käytä listaasi.',
  reading: { label: 'Muuta lukutapaa', about: 'Sarakkeet, otsikko, erotin, kieli ja muuta.' },
  forget: { label: 'Poista omista listoista', about: 'Itse tiedosto jää paikalleen.' },
};

export const preview: Catalogue['preview'] = {
  inFile: 'Tiedostossa',
  roles: { answer: 'vastaus', clue: 'vihje', category: 'aihe', none: 'ei käytetä' },
  accept: 'Käytä näin',
  entries: (n, skipped) => count(n, 'sana', 'sanaa') + (skipped > 0 ? `, ${number(skipped)} ohitettu` : ''),
  aboutAccept: 'Jos tämä näyttää oikealta, paina Enter. Valinnat muistetaan.',
  doubt: (line, cause) => `Tarkista rivi ${line}: ${cause}.`,
  foreign: (letters, language) => `Kielestä ${language} puuttuu ${letters}. Jos lista on muuta kieltä, valitse se.`,
  noAnswers: 'Pelattavaa ei vielä ole. Muuta valintoja tai tallenna lista niin, että rivillä on yksi sana.',
  sections: { label: 'Osat', about: 'Taulukot tai osiot, joita pelataan.' },
  separator: { label: 'Erotin', about: 'Se, mikä on vastauksen ja vihjeen välissä.' },
  separators: {
    any: 'rivin oma merkki',
    none: 'ei mitään',
    tab: 'sarkain',
    space: 'välilyönti',
    spaces: 'monta välilyöntiä',
    bracket: 'sulku',
    question: 'kysymysmerkki',
    script: 'toiset kirjaimet',
    lines: 'vihje alarivillä',
  },
  ownSeparator: { label: 'Muu erotin', about: 'Kirjoita merkki tai sana, jonka kohdalta rivit jaetaan.' },
  header: { label: 'Ensimmäinen rivi', about: 'Otsikkoa ei pelata.' },
  isHeader: 'otsikko',
  isPlayed: 'pelataan',
  column: (n) => `Sarake ${n}`,
  aboutColumn: 'Vastaukset arvataan. Niitä voi olla monessa sarakkeessa.',
  language: { label: 'Kieli', about: 'Kieli ratkaisee, millä kirjaimilla on oma näppäin.' },
  encoding: { label: 'Merkistö', about: 'Vaihda, kunnes kirjaimet näyttävät oikeilta.' },
};
