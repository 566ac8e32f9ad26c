import type { classReport as english } from '../en/class-report.ts';

export const classReport: typeof english = {
  classReport: {
    problems: {
      'in-use': (file: string) => `${file} on auki toisessa ohjelmassa. Sulje se sieltä.`,
      'no-folder': (file: string) => `${file} jäi luomatta, koska sen kansiota ei ole. Tarkista polku.`,
      unwritable: (file: string) =>
        `Tiedostoon ${file} ei voi kirjoittaa. Tarkista oikeudet ja vapaa tila tai valitse toinen tiedosto.`,
      'not-a-report': (file: string) =>
        `${file} ei ole hangwheelin raportti, joten siihen ei koskettu. Anna raportille uusi tiedostonimi.`,
      'not-csv': (file: string) =>
        `${file} ei käy raportiksi, sillä raportti on CSV-tiedosto. Anna nimi, jonka pääte on .csv.`,
      'old-encoding': (file: string) =>
        `${file} on tallennettu merkistöllä, josta puuttuu osa näistä kirjaimista. Tallenna se muodossa "CSV UTF-8".`,
    },
    resumeWrites: 'Rivit ovat tallessa: "hangwheel resume" kirjoittaa ne sen jälkeen.',
    copyThese: 'Lisää nämä rivit siihen itse:',
    written: (file: string) => `Odottaneet rivit kirjoitettiin tiedostoon ${file}.`,
    kept: 'Rivit ovat tallessa, ja ne kirjoitetaan heti, kun se onnistuu.',
  },
};
