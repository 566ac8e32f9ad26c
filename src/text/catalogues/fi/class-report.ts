import type { classReport as english } from '../en/class-report.ts';
import { count } from './grammar.ts';

export const classReport: typeof english = {
  classReport: {
    problems: {
      'in-use': (file) => `${file} on auki toisessa ohjelmassa. Sulje se sieltä.`,
      'no-folder': (file) => `${file} jäi luomatta, koska sen kansiota ei ole. Tarkista polku.`,
      unwritable: (file) =>
        `Tiedostoon ${file} ei voi kirjoittaa. Tarkista oikeudet ja vapaa tila tai valitse toinen tiedosto.`,
      'not-a-report': (file) =>
        `${file} ei ole hangwheelin raportti, joten siihen ei koskettu. Raportissa on otsikot name, word ja result: palauta ne tai anna uusi tiedostonimi.`,
      'not-csv': (file) => `${file} ei käy raportiksi, sillä raportti on CSV-tiedosto. Anna nimi, jonka pääte on .csv.`,
    },
    resumeWrites: 'Rivit ovat tallessa: "hangwheel resume" kirjoittaa ne sen jälkeen.',
    copyThese: 'Lisää nämä rivit siihen itse:',
    written: (file) => `Odottaneet rivit kirjoitettiin tiedostoon ${file}.`,
    kept: 'Rivit ovat tallessa, ja ne kirjoitetaan heti, kun se onnistuu.',
    unsaved: 'Rivit kirjoitetaan heti, kun se onnistuu. Muuten ne näytetään, kun lopetat.',
  },
  outputFile: {
    replace: (file) => `${file} on jo olemassa. Korvataanko se? Kirjoita k tai e:`,
    exists: (file) => `${file} on jo olemassa, eikä siihen koskettu. Anna toinen nimi tai poista tiedosto ensin.`,
    wrongKind: (file, ending) =>
      `hangwheel ei kirjoita tiedostoja tässä muodossa: ${file}. Anna nimi, jonka pääte on ${ending}.`,
    saved: (file) => `${file} on tallennettu.`,
  },
  classSummary: {
    passedOver: {
      'not-a-report': (file) => `${file} ei ole hangwheelin raportti, joten se ohitettiin.`,
      unreadable: (file) => `Tiedostoa ${file} ei voi lukea. Tarkista nimi ja oikeudet.`,
    },
    noRows: 'Näytettäviä tuloksia ei ole.',
    noMisses: 'Kaikki osasivat kaikki sanat, joten listaa ei kirjoitettu.',
    noList: 'Aiemmat',
    size: (pupils, words) => `${count(pupils, 'oppilas', 'oppilasta')}, ${count(words, 'sana', 'sanaa')}`,
    marks: { right: 'oikein', helped: 'avun kanssa', lost: 'väärin', unfinished: 'kesken' },
    hardest: 'Vaikeimmat ensin',
    missed: 'Väärin',
    typed: 'Kirjoitettiin',
    changes: 'Listasta toiseen',
    change: 'Muutos',
    spokenPupil: (name, won, of) => `${name}: ${won} oikein, yhteensä ${count(of, 'sana', 'sanaa')}.`,
    spokenWord: (word, missed, of) => `${word}: ${missed} väärin, yhteensä ${count(of, 'yritys', 'yritystä')}.`,
  },
  worksheet: {
    lang: 'fi',
    name: 'Nimi',
    date: 'Päivämäärä',
    gaps: 'Puuttuvat kirjaimet',
    gapsTask: 'Kirjoita jokaiseen ruutuun puuttuva kirjain.',
    search: 'Sanasokkelo',
    searchTask: 'Etsi sanat ja ympyröi ne. Sanat kulkevat vaakaan, pystyyn ja vinoon.',
    crossword: 'Ristikko',
    crosswordTask: 'Kirjoita vihjeeseen sopiva sana, yksi kirjain ruutuun ja ilman välejä.',
    across: 'Vaakaan',
    down: 'Pystyyn',
    answers: 'Vastaukset',
    notInGrid: 'Nämä sanat eivät ole ruudukossa:',
    howToPrint: 'Avaa se selaimessa ja tulosta.',
  },
};
