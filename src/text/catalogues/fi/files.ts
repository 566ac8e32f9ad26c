import {
  MAX_ANSWER_LENGTH,
  MAX_CELLS,
  MAX_FILE_MEGABYTES,
  MAX_LINES,
  MAX_MARKUP_MEGABYTES,
} from '../../../lists/reader/limits.ts';
import { describeDoubt, describeProblem, type ProblemText } from '../../../lists/reader/problems.ts';
import type { Catalogue } from '../../catalogue.ts';
import { count } from './grammar.ts';

const atLine = (line: number): string => ` (rivi ${line})`;

const skipReasons: Catalogue['files']['skipReasons'] = {
  'no-letter': 'ei yhtään kirjainta',
  underscore: 'sisältää alaviivan',
  control: 'sisältää ohjausmerkin',
  'too-long': `yli ${MAX_ANSWER_LENGTH} merkkiä pitkä`,
};

const problemText: ProblemText = {
  problems: {
    missing: 'tiedostoa ei ole. Tarkista nimi ja kansio.',
    folder: 'tämä on kansio. Anna sen sijaan sanalistan tiedostonimi.',
    'no-permission': 'ei lukuoikeutta. Muuta tiedoston oikeuksia tai käytä kopiota.',
    unreadable: ({ code }) => `lukeminen ei onnistu (${code}). Tarkista polku tai käytä kopiota.`,
    'too-large': `liian suuri, sillä rajat ovat ${MAX_FILE_MEGABYTES} Mt purettuna, ${MAX_LINES / 1e6} miljoonaa riviä ja ${MAX_CELLS / 1e6} miljoonaa solua. Käytä listasta vain osaa.`,
    binary: 'tämä ei ole tekstitiedosto. Tallenna lista tekstinä tai CSV-muodossa (UTF-8).',
    'markup-too-large': `liian suuri, sillä YAML- ja Markdown-tiedoston raja on ${MAX_MARKUP_MEGABYTES} Mt. Kokeile valitsinta --format typed tai tallenna lista CSV-muodossa.`,
    'broken-archive':
      'purkaminen ei onnistu, koska tiedosto on vioittunut, katkennut tai suojattu salasanalla. Tallenna tai lataa se uudelleen.',
    'no-workbook':
      'pakatussa tiedostossa ei ole työkirjaa, asiakirjaa eikä yksittäistä listaa. Tallenna se uudelleen, tai pura se ja anna listan nimi.',
    'other-archive': 'tätä pakkaustapaa ei lueta. Pura tiedosto ja anna sen sisällä olevan listan nimi.',
    'old-office':
      'tiedosto on Officen vanhassa muodossa tai suojattu salasanalla. Tallenna se ilman salasanaa xlsx-, docx- tai CSV-muodossa.',
    'anki-package': 'tämä on Anki-paketti. Vie pakka Ankista pelkkänä tekstinä.',
    'web-page': 'tämä on verkkosivu eikä lista. Lataa itse tiedosto tai kopioi sanat tekstitiedostoon.',
    'other-format': ({ name }) => `${name}-muotoa ei lueta. Tallenna lista tekstinä tai CSV-, xlsx- tai docx-muodossa.`,
    'wrong-format': ({ format }) => `tiedosto ei ole ${format}-muodossa. Jätä --format pois.`,
    'no-letters':
      'ei mitään pelattavaa, sillä yhdelläkään rivillä ei ole kirjaimia. Kirjoita yksi sana tai lause kullekin riville.',
    'no-answers':
      'vastauksiksi sopivassa sarakkeessa ei ole sanoja. Nimeä sarake valitsimella --columns, esimerkiksi answer=2.',
    'no-such-column': ({ column, count }) =>
      `saraketta "${column}" ei ole. Anna valitsimelle --columns otsikkorivin nimi tai numero, joka on enintään ${count}.`,
    'broken-yaml': ({ line }) =>
      `YAML-tiedostossa on virhe${atLine(line)}. Tarkista sisennykset ja laita lainausmerkkeihin teksti, jossa on kaksoispiste.`,
    empty: 'tiedostossa ei ole sanoja. Kirjoita yksi sana kullekin riville.',
    'broken-json': ({ line }) => `JSON-tiedostossa on virhe${atLine(line)}. Tarkista pilkut, lainausmerkit ja sulkeet.`,
    'broken-xml': ({ line }) =>
      `XML-tiedostossa on virhe${atLine(line)}. Tarkista tagit ja kirjoita & muodossa &amp; (omia entiteettejä ei lueta).`,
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
    mixed: 'tämä on kirjoitettu eri tavalla kuin muut rivit',
    sections: 'ei ole selvää, missä osassa tiedostoa sanat ovat',
    sentences: 'tämä näyttää virkkeeltä eikä vastaukselta',
    markup: 'tämä näyttää koodilta',
  },
  doubt: (cause, line, text, flags) =>
    `Rivi ${line} (${text}): ${cause}. Ratkaise asia valitsimella ${flags.join(' tai ')}.`,
};

export const files: Pick<Catalogue, 'files'> = {
  files: {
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
      skipped: 'Ohitettu',
    },
    decisions: {
      answer: (column) => `Vastaukset ovat sarakkeessa ${column}.`,
      clue: (column) => `Vihjeet ovat sarakkeessa ${column}.`,
      category: (column) => `Aiheet ovat sarakkeessa ${column}.`,
      unused: (columns) => `Käyttämättä jäävät sarakkeet: ${columns}.`,
      'part-left-out': (names) => `Jätetty pois: ${names}.`,
      separator: (sign) => `Rivien erotin: ${sign}`,
    },
    warnings: {
      garbled: 'Kirjaimet näyttävät sotkeutuneen väärän merkistön takia',
      'clue-has-answer': 'Vihje paljastaa vastauksen',
      'mixed-scripts': 'Vastauksessa on eri aakkostojen kirjaimia',
      'other-script': 'Vastauksessa on eri aakkoset kuin muissa',
      alternatives: 'Vaihtoehdot pelataan yhtenä vastauksena, joten jätä vain yksi',
      leftovers: 'Vastaukseen on ehkä jäänyt numero, huomautus tai vihje',
      title: 'Tämä voi olla otsikko; se jää pois, jos rivi alkaa merkillä #',
      duplicate: 'Listassa useasti, mutta arvotaan vain kerran',
    },
    headings: {
      doubts: 'Epäselvää',
      entries: 'Ensimmäiset sanat',
      decisions: 'Näin tiedosto luettiin',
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
  },
};
