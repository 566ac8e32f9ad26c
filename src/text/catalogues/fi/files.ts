import { MAX_ANSWER_LENGTH, MAX_ENTRIES, MAX_FILE_MEGABYTES } from '../../../words/reader/limits.ts';
import type { FileProblem } from '../../../words/reader/word-file-error.ts';
import type { Catalogue } from '../../catalogue.ts';
import { count } from './grammar.ts';

const atLine = (line: number | null): string => (line === null ? '' : ` (rivi ${line})`);

const skipReasons: Catalogue['files']['skipReasons'] = {
  'no-letter': 'ei yhtään kirjainta',
  underscore: 'sisältää alaviivan',
  control: 'sisältää ohjausmerkin',
  'too-long': `yli ${MAX_ANSWER_LENGTH} merkkiä pitkä`,
};

function causeAndMend(problem: FileProblem): string {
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
      return `liian suuri, sillä raja on ${MAX_FILE_MEGABYTES} Mt ja ${MAX_ENTRIES / 1e6} miljoonaa riviä. Käytä listasta vain osaa.`;
    case 'binary':
      return 'tämä ei ole tekstitiedosto. Tallenna lista tekstinä tai CSV-muodossa (UTF-8).';
    case 'workbook':
      return 'tämä on taulukkolaskennan työkirja. Tallenna se CSV-muodossa ja käytä sitä.';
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
    problem: (file, problem) => `${file}: ${causeAndMend(problem)}`,
    skipReasons,
    labels: {
      file: 'Tiedosto',
      format: 'Muoto',
      encoding: 'Merkistö',
      header: 'Otsikkorivi',
      entries: 'Sanoja',
      duplicates: 'Tuplia',
      clues: 'Vihjeitä',
      categories: 'Aiheet',
      skipped: 'Ohitettu',
    },
    none: 'ei ole',
    plainText: 'teksti',
    line: (n) => `rivi ${n}`,
    more: (n) => `ja ${count(n, 'muu', 'muuta')}`,
    answers: (n) => count(n, 'hirsipuusana', 'hirsipuusanaa'),
    phrases: (n) => count(n, 'onnenpyörälause', 'onnenpyörälausetta'),
  },
};
