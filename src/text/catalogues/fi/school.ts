import type { Catalogue } from '../../catalogue.ts';
import { count, number } from './grammar.ts';

export const quiz: Catalogue['quiz'] = {
  place: (n, of) => `sana ${number(n)}/${number(of)}`,
  nextWord: 'seuraava sana',
  startAgain: 'Aloita alusta',
  retry: 'Kertaus',
  right: (n, of) => `${number(n)}/${number(of)} oikein.`,
  wellDone: 'Hienoa!',
  missed: 'ei ratkennut',
  mistakes: (n) => `${count(n, 'virhe', 'virhettä')}`,
  hints: (n) => `${count(n, 'apu', 'apua')}`,
  missedWords: (words) => `Ratkaisematta jäi: ${words}.`,
  practise: 'Voit kerrata ne komennolla: hangwheel --practice',
  playMissed: 'kertaa ratkaisemattomat',
  playMissedShort: 'kertaa',
  missedOrLeave: 'Enter kertaa ratkaisemattomat sanat, /valikko näyttää muut pelit, q lopettaa.',
  menuOrLeave: 'Enter näyttää muut pelit, q lopettaa.',
  notAFile: (file) => `${file} ei ole tiedosto. Anna sanalista, esimerkiksi viikko3.csv.`,
  tooLong: (file, most) =>
    `Listassa ${file} on yli ${number(most)} sanaa, mikä on sanakokeeseen liikaa. Käytä osaa listasta.`,
  reported: 'Tuloksesi ovat raportissa.',
};

export const recall: Catalogue['recall'] = {
  welcome: 'Kirjoita koko sana omalle rivilleen. Kirjoita ?, jos et tiedä sitä.',
  ask: 'Kirjoita sana.',
  look: 'Katso sana tarkasti. Enter peittää sen.',
  word: (word) => `Sanasi: ${word}`,
  cover: 'peitä',
  check: 'tarkista',
  pass: 'en tiedä',
  hear: 'Kuuntele sana',
  right: 'Oikein!',
  accents: 'Melkein! Tarkista kirjainten merkit.',
  marks: 'Melkein! Tarkista välit ja välimerkit.',
  wrong: 'Ei ihan. Katso sanaa vielä kerran.',
  again: 'Näin se kirjoitetaan. Kirjoita se vielä kerran.',
  compared: (typed, right) => `Kirjoitit ${typed}, ja oikein on ${right}.`,
};

export const learn: Catalogue['learn'] = {
  left: (n) => `${count(n, 'sana', 'sanaa')} jäljellä`,
  comesAgain: 'Sana tulee vielä uudestaan.',
  learned: (words) => `Opit: ${words}.`,
  known: (n, of) => `Osaat ${number(n)}/${number(of)} sanaa.`,
  due: (n) => `${count(n, 'kerrattava', 'kerrattavaa')}`,
  stillDue: (n) => `Tänään on vielä ${count(n, 'sana', 'sanaa')} kerrattavana.`,
  comeBack: (days) => (days === 1 ? 'Palaa huomenna.' : `Palaa ${number(days)} päivän päästä.`),
  stages: {
    new: (n) => count(n, 'uusi', 'uutta'),
    started: (n) => count(n, 'aloitettu', 'aloitettua'),
    familiar: (n) => count(n, 'tuttu', 'tuttua'),
    known: (n) => count(n, 'opittu', 'opittua'),
  },
  more: 'uusi oppitunti',
  moreOrLeave: 'Enter aloittaa uuden oppitunnin, /valikko näyttää muut pelit, q lopettaa.',
  chooseList: 'Uusia sanoja opit avaamalla Omat listat tai komennolla: hangwheel learn <tiedosto>',
  noClues: 'Listassa ei ole kysyttäviä vihjeitä, joten sitä ei voi kääntää toisin päin.',
};

export const classReport: Catalogue['classReport'] = {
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
};

export const outputFile: Catalogue['outputFile'] = {
  replace: (file) => `${file} on jo olemassa. Korvataanko se? Kirjoita k tai e:`,
  exists: (file) => `${file} on jo olemassa, eikä siihen koskettu. Anna toinen nimi tai poista tiedosto ensin.`,
  wrongKind: (file, ending) =>
    `hangwheel ei kirjoita tiedostoja tässä muodossa: ${file}. Anna nimi, jonka pääte on ${ending}.`,
  saved: (file) => `${file} on tallennettu.`,
};

export const homework: Catalogue['homework'] = {
  aboutName: 'Opettaja näkee sen tulostesi yhteydessä.',
  done: (n, of) => `${n}/${of} tehty`,
  look: 'Katso sana tarkasti ja peitä se sitten.',
  notYou: (name) => `Etkö ole ${name}?`,
  toResults: 'Takaisin tuloksiin',
  save: 'Tallenna opettajalle',
  saved: (file) => `Lähetä ${file} opettajalle. Löydät sen latauksista.`,
  copied: 'Liitä tämä viestiin opettajalle.',
  howToOpen: 'Jaa se tiedostona tai laita se mille tahansa sivustolle. Se aukeaa selaimessa.',
  teachers: { label: 'Opettajalle', about: 'Läksyt, tulostettavat tehtävät ja kuka tarvitsee apua.' },
  page: { label: 'Läksysivu', about: 'Yksi tiedosto, jolla listaa pelataan missä tahansa selaimessa.' },
  spelling: { label: 'Sanakoe', about: 'Sivu, jolla oppilas kirjoittaa jokaisen sanan kokonaan.' },
  sheets: { label: 'Tehtävämonisteet', about: 'Puuttuvat kirjaimet, sanasokkelo ja ristikko.' },
  help: { label: 'Kuka tarvitsee apua', about: 'Valitse raportti tai kansio, jossa palautukset ovat.' },
  shuffle: 'Sekoita sanat',
  wholeFolder: 'Lue koko tämä kansio',
  results: 'Näytä tulokset',
  nextWeek: 'Tee ensi viikon lista',
};

export const classSummary: Catalogue['classSummary'] = {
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
};

export const worksheet: Catalogue['worksheet'] = {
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
};
