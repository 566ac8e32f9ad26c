import type { Catalogue } from '../../catalogue.ts';
import { count } from './grammar.ts';

const fit = (n: number): string => `${count(n, 'sana', 'sanaa')} sopii`;

export const hangman: Pick<Catalogue, 'arts' | 'hangman'> = {
  arts: { gallows: 'hirsipuu', snowman: 'lumiukko', flower: 'kukka' },
  hangman: {
    status: (board, made, limit, missing) => `Sana: ${board} (${made}/${limit} virhettä, ${missing} puuttuu)`,
    welcome: 'Arvaa kirjain tai koko sana, yksi arvaus riville. Apua saat kirjoittamalla ?.',
    category: (name) => `Aihe: ${name}.`,
    mistakes: (made, limit) => `Virheet ${made}/${limit}`,
    lastChance: 'Seuraavasta virheestä häviät.',
    missed: 'Hudit',
    prompt: 'Arvaa kirjain tai sana',
    promptShort: 'Arvaa',
    promptInstant: 'Paina kirjainta',
    promptWord: 'Koko sana',
    hit: (letter, n) => (n === 1 ? `Oikein, yksi ${letter}.` : `Oikein, ${letter} löytyy ${n} kertaa.`),
    miss: (letter) => `Kirjainta ${letter} ei ole.`,
    wrongWord: (word) => `Se ei ole "${word}".`,
    repeat: (guess) => `${guess} oli jo arvattu, joten se on virhe.`,
    repeatIgnored: (letter) => `${letter} on jo arvattu. Ei haittaa.`,
    warnRepeat: 'Jo arvattu: uusi yritys lasketaan virheeksi.',
    warnLength: (typed, needed) => `Kirjaimia on ${typed}, mutta vastauksessa niitä on ${needed}.`,
    slips: {
      empty: 'Kirjoita kirjain tai sana ja paina Enter.',
      'no-letter': 'Vain kirjaimet käyvät. Tästä ei tullut virhettä.',
    },
    clue: (clue) => `Vihje: ${clue}`,
    thinking: 'Mietin…',
    hint: (letter, fitting, holding) =>
      `Kokeile kirjainta ${letter}: ${fit(fitting)}; ${letter} on ${holding} sanassa.`,
    hintUnlisted: (letter) => `Kokeile kirjainta ${letter}: mikään tuttu sana ei sovi, mutta se on todennäköinen.`,
    noHint: 'Tähän tilanteeseen ei löydy apua.',
    won: (made) => (made === 0 ? 'Voitit ilman virheitä!' : `Voitit! Teit ${count(made, 'virheen', 'virhettä')}.`),
    lost: 'Hävisit.',
    answer: (answer) => `Vastaus oli "${answer}".`,
    wasHelped: 'Käytit tässä pelissä apua.',
    again: 'Enter aloittaa uuden pelin, r näyttää kertauksen, q lopettaa.',
    evilNotice: 'Ilkeä tila on päällä: sana vaihtuu ja väistelee arvauksiasi.',
    tally: (won, played) => `voitot ${won}/${played}`,
    tags: {
      evil: 'Ilkeä tila',
      daily: 'Päivän sana',
      practice: 'Harjoittelu',
      challenge: 'Haaste',
      helped: 'apua käytetty',
    },
  },
};
