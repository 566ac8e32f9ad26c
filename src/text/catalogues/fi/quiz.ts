import type { Catalogue } from '../../catalogue.ts';
import { count, number } from './grammar.ts';

export const quiz: Pick<Catalogue, 'quiz' | 'recall'> = {
  quiz: {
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
  },
  recall: {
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
  },
};
