import type { Catalogue } from '../../catalogue.ts';
import { count, number } from './grammar.ts';

export const learn: Pick<Catalogue, 'learn'> = {
  learn: {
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
  },
};
