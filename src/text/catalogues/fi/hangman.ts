import type { Catalogue } from '../../catalogue.ts';
import { count } from './grammar.ts';

const fit = (n: number): string => `${count(n, 'sana', 'sanaa')} sopii`;

export const hangman: Pick<Catalogue, 'arts' | 'hangman'> = {
  arts: { gallows: 'hirsipuu', snowman: 'lumiukko', flower: 'kukka', balloons: 'ilmapallot' },
  hangman: {
    status: (board, made, limit, missing) => `Sana: ${board} (${made}/${limit} virhettä, ${missing} puuttuu)`,
    welcome: 'Arvaa kirjain tai koko sana, yksi arvaus kerrallaan. Kysymysmerkillä (?) saat apua.',
    category: (name) => `Aihe: ${name}.`,
    mistakes: (made) => `Virheet ${made}`,
    lives: (left) => (left === 0 ? 'ei elämiä' : left === 1 ? 'viimeinen elämä' : `${left} elämää`),
    lastChance: 'Enää ei ole varaa virheisiin.',
    missed: 'Hudit',
    prompt: 'Arvaa kirjain tai sana',
    promptShort: 'Arvaa',
    promptInstant: 'Arvaa painamalla kirjainta',
    promptWord: 'Koko sana',
    hit: (letter, n) => (n === 1 ? `Oikein, yksi ${letter}.` : `Oikein, ${letter} löytyy ${n} kertaa.`),
    miss: (letter) => `Kirjainta ${letter} ei ole.`,
    wrongWord: (word) => `"${word}" on väärin.`,
    repeat: (guess) => `${guess} on jo arvattu, joten siitä tuli virhe.`,
    repeatIgnored: (letter) => `${letter} on jo arvattu. Ei haittaa.`,
    warnRepeat: 'Jo arvattu: samasta arvauksesta tulee virhe.',
    warnLength: (typed, needed) => `Arvauksessasi on ${count(typed, 'kirjain', 'kirjainta')}, vastauksessa ${needed}.`,
    held: (warning) => `${warning} Enter lähettää sen silti.`,
    slips: {
      empty: 'Kirjoita kirjain tai sana ja paina Enter.',
      'no-letter': 'Vain kirjaimet käyvät. Tästä ei tullut virhettä.',
      accent: 'Tuo on pelkkä tarke ilman kirjainta. Tästä ei tullut virhettä.',
      'other-script': 'Sanoissa ei käytetä noita aakkosia: tarkista näppäimistön kieli. Tästä ei tullut virhettä.',
      repeat: 'Sitä on jo kokeiltu. Ei haittaa.',
    },
    noCommands: 'Komennot kuuluvat rivitilaan. Täällä näppäimet näkyvät alhaalla. Se ei maksanut mitään.',
    turnsNothing: 'Tuo kirjainyhdistelmä ei avaa yhtään ruutua. Tästä ei tullut virhettä.',
    clue: (clue) => `Vihje: ${clue}`,
    thinking: 'Mietin…',
    hint: (letter, fitting, holding) =>
      `Kokeile kirjainta ${letter}: ${fit(fitting)}, ja niistä ${holding} sisältää sen.`,
    hintUnlisted: (letter) => `Kokeile kirjainta ${letter}: en tunne sopivaa sanaa, mutta ${letter} on hyvä veikkaus.`,
    hintForced: (letter) => `Kokeile kirjainta ${letter}: koneella ei ole varaa väistää sitä.`,
    hintDodged: (letter, fitting, holding) =>
      `Kokeile kirjainta ${letter}: kone väistänee, mutta menettää sanoistaan ${holding}/${fitting}.`,
    hintDodgeable: (letter) => `Kokeile kirjainta ${letter}, mutta kone voi väistää sen.`,
    noHint: 'Tässä en osaa auttaa.',
    won: (made) => (made === 0 ? 'Voitit ilman virheitä!' : `Voitit! Teit ${count(made, 'virheen', 'virhettä')}.`),
    headlines: { won: 'VOITTO!', lost: 'VOI EI!' },
    lost: 'Hävisit.',
    answer: (answer) => `Vastaus oli "${answer}".`,
    wasHelped: 'Sait tässä pelissä apua.',
    more: 'valikko: päivän sana, onnenpyörä ja muuta',
    moreShort: 'lisää',
    evilNotice: 'Kiero peli: kone vaihtaa sanaa salaa ja väistelee arvauksiasi.',
    tally: (won, played) => `voitot ${won}/${played}`,
    tags: {
      evil: 'Kiero peli',
      daily: 'Päivän sana',
      practice: 'Harjoittelu',
      challenge: 'Haaste',
      helped: 'avustettu',
    },
  },
};
