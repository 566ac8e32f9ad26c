import {
  MAX_ANSWER_LENGTH,
  MAX_ENTRIES,
  MAX_FILE_MEGABYTES,
  MAX_MARKUP_MEGABYTES,
  MAX_NESTING,
} from '../../../lists/reader/limits.ts';
import type { FileProblem } from '../../../lists/reader/word-file-error.ts';
import type { Catalogue } from '../../catalogue.ts';
import { count } from './grammar.ts';

const atLine = (line: number): string => ` (rivi ${line})`;

const skipReasons: Catalogue['files']['skipReasons'] = {
  'no-letter': 'ei yhtään kirjainta',
  underscore: 'sisältää alaviivan',
  control: 'sisältää ohjausmerkin',
  'too-long': `yli ${MAX_ANSWER_LENGTH} merkkiä pitkä`,
};

function causeAndFix(problem: FileProblem): string {
  switch (problem.type) {
    case 'missing':
      return 'tiedostoa ei ole. Tarkista nimi ja kansio.';
    case 'folder':
      return 'tämä on kansio. Anna sen sijaan sanalistan tiedostonimi.';
    case 'no-permission':
      return 'ei lukuoikeutta. Muuta tiedoston oikeuksia tai käytä kopiota.';
    case 'unreadable':
      return `lukeminen ei onnistu (${problem.code}). Tarkista polku tai käytä kopiota.`;
    case 'too-large':
      return `liian suuri, sillä raja on ${MAX_FILE_MEGABYTES} Mt purettuna ja ${MAX_ENTRIES / 1e6} miljoonaa riviä. Käytä listasta vain osaa.`;
    case 'binary':
      return 'tämä ei ole tekstitiedosto. Tallenna lista tekstinä tai CSV-muodossa (UTF-8).';
    case 'markup-too-large':
      return `liian suuri, sillä YAML- ja Markdown-tiedoston raja on ${MAX_MARKUP_MEGABYTES} Mt. Kokeile valitsinta --format typed tai tallenna lista CSV-muodossa.`;
    case 'too-deep':
      return `sisäkkäisiä tasoja on yli ${MAX_NESTING}. Tallenna sanat yksinkertaisena listana.`;
    case 'unknown-encoding':
      return 'teksti ei ole UTF-8:aa eikä sovi mihinkään aakkostoon millään vanhalla merkistöllä. Nimeä merkistö valitsimella --encoding tai tallenna tiedosto UTF-8:na.';
    case 'broken-archive':
      return 'purkaminen ei onnistu, koska tiedosto on vioittunut, katkennut tai suojattu salasanalla. Tallenna tai lataa se uudelleen.';
    case 'no-workbook':
      return 'pakatussa tiedostossa ei ole työkirjaa, asiakirjaa eikä yksittäistä listaa. Tallenna se uudelleen, tai pura se ja anna listan nimi.';
    case 'other-archive':
      return 'tätä pakkaustapaa ei lueta. Pura tiedosto ja anna sen sisällä olevan listan nimi.';
    case 'old-office':
      return 'tiedosto on Officen vanhassa muodossa tai suojattu salasanalla. Tallenna se ilman salasanaa xlsx-, docx- tai CSV-muodossa.';
    case 'anki-package':
      return 'tämä on Anki-paketti. Vie pakka Ankista pelkkänä tekstinä.';
    case 'web-page':
      return 'tämä on verkkosivu eikä lista. Lataa itse tiedosto tai kopioi sanat tekstitiedostoon.';
    case 'other-format':
      return `${problem.name}-muotoa ei lueta. Tallenna lista tekstinä tai CSV-, xlsx- tai docx-muodossa.`;
    case 'wrong-format':
      return `tiedosto ei ole ${problem.format}-muodossa. Jätä --format pois.`;
    case 'no-letters':
      return 'ei mitään pelattavaa, sillä yhdelläkään rivillä ei ole kirjaimia. Kirjoita yksi sana tai lause kullekin riville.';
    case 'no-text':
      return 'listoissa ja avaimissa ei ole sanoja. Lista näyttää tältä: ["kissa", "koira"].';
    case 'no-answers':
      return 'vastauksiksi sopivassa sarakkeessa ei ole sanoja. Nimeä sarake valitsimella --columns, esimerkiksi answer=2.';
    case 'unmarked-quiz':
      return 'tämä on tietovisa, mutta mikään sarake ei kerro oikeaa vaihtoehtoa. Lisää sarake "Oikea" tai nimeä vastaukset valitsimella --columns.';
    case 'no-such-column':
      return `saraketta "${problem.column}" ei ole. Anna valitsimelle --columns otsikkorivin nimi tai numero, joka on enintään ${problem.count}.`;
    case 'broken-yaml':
      return `YAML-tiedostossa on virhe${atLine(problem.line)}. Tarkista sisennykset ja laita lainausmerkkeihin teksti, jossa on kaksoispiste.`;
    case 'empty':
      return 'tiedostossa ei ole sanoja. Kirjoita yksi sana kullekin riville.';
    case 'broken-json':
      return `JSON-tiedostossa on virhe${atLine(problem.line)}. Tarkista pilkut, lainausmerkit ja sulkeet.`;
    case 'broken-xml':
      return `XML-tiedostossa on virhe${atLine(problem.line)}. Tarkista tagit ja kirjoita & muodossa &amp; (omia entiteettejä ei lueta).`;
    case 'broken-csv':
      return `lainausmerkki jää auki${atLine(problem.line)}. Lisää sille pari tai poista se.`;
    case 'not-a-list':
      return 'tämä ei ole sanalista. Käytä tekstiä, CSV:tä, KVTML:ää tai JSON-taulukkoa, kuten ["kissa", "koira"].';
    case 'nothing-playable':
      return `ei mitään pelattavaa (rivi ${problem.line}: ${skipReasons[problem.reason]}). Kirjoita yksi sana tai lause kullekin riville.`;
  }
}

export const files: Pick<Catalogue, 'files'> = {
  files: {
    problem: (file, problem) => `${file}: ${causeAndFix(problem)}`,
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
      unpacked: (name) => `Ensin purettiin pakkaus: ${name}.`,
      encoding: (name) => `Tiedosto ei ole UTF-8:aa. Kirjaimiin sopii parhaiten ${name}.`,
      markers: () => 'Numerot tai luettelomerkit vastausten edestä jätetään pois.',
      wrapping: () => 'Lainausmerkit ja pilkut vastausten ympäriltä jätetään pois.',
      separator: (sign) => `Vihje on joka rivillä merkin "${sign}" jäljessä.`,
      pairs: () => 'Vastaus ja sen vihje ovat peräkkäisillä riveillä.',
      notes: () => 'Vastauksen perässä sulkeissa oleva huomautus on sen vihje.',
      blanks: () => 'Sanojen perässä olevat kirjoitusviivat jätetään pois.',
      questions: () => 'Jokainen kysymys on sitä seuraavan vastauksen vihje.',
      counts: () => 'Lukumäärät sanojen perästä jätetään pois.',
      flags: () => 'Tämä on Hunspell-sanasto, joten sanojen perässä olevat koodit jätetään pois.',
      items: () => 'Samalla rivillä on useita vastauksia.',
      headings: () => 'Otsikot ovat aiheita.',
      sheets: () => 'Välilehtien nimet ovat aiheita.',
      keys: () => 'Listojen nimet ovat aiheita.',
      cloze: () => 'Aukkotehtävässä piilotettu teksti on vastaus ja lause on vihje.',
      markup: () => 'HTML ja äänet poistetaan.',
      quiz: (column) => `Tämä on tietovisa, ja sarake ${column} kertoo oikean vaihtoehdon.`,
      'from-zero': () => 'Vaihtoehtojen numerointi alkaa nollasta.',
      repeats: (column) => `Sarakkeessa ${column} toistuu muutama arvo, joten se on aihe.`,
      numbers: (columns) => `Luku- ja päivämääräsarakkeita ei käytetä: ${columns}.`,
      unused: (columns) => `Käyttämättä jäävät sarakkeet: ${columns}.`,
      'part-left-out': (names) => `Jätetty pois: ${names}.`,
      'lines-left-out': (lines) => `Otsikkoina tai ohjeina pois jätetyt rivit: ${lines}.`,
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
      entries: 'Ensimmäiset sanat',
      decisions: 'Näin tiedosto luettiin',
      warnings: 'Kannattaa tarkistaa',
      skipped: 'Ohitetut rivit',
    },
    overriding: 'Jos tulkinta on väärä, käytä valitsinta --format, --columns tai --encoding.',
    titled: (title) => `Lista: ${title}`,
    doubtfulEncoding: (name) =>
      `Mikään kielesi merkistö ei sovi listaan, joten käytössä on ${name}. Jos kirjaimet ovat väärin, anna --encoding tai --lang.`,
    lines: (numbers) => `rivit ${numbers}`,
    none: 'ei ole',
    plainText: 'teksti',
    line: (n) => `rivi ${n}`,
    more: (n) => `ja ${count(n, 'muu', 'muuta')}`,
    answers: (n) => count(n, 'hirsipuusana', 'hirsipuusanaa'),
    phrases: (n) => count(n, 'onnenpyörälause', 'onnenpyörälausetta'),
  },
};
