import type { Catalogue } from '../../catalogue.ts';
import { count } from './grammar.ts';

const fit = (n: number): string => `${count(n, 'sana', 'sanaa')} sopii`;

export const reports: Pick<Catalogue, 'daily' | 'review' | 'stats' | 'solve'> = {
  daily: {
    streak: (days) => `Päiväputki: ${count(days, 'päivä', 'päivää')}.`,
    share: 'Jaa kavereille:',
  },

  review: {
    title: 'Kertaus',
    columns: { guess: 'Arvaus', fitted: 'Sanoja', chance: 'Osuma', best: 'Kone' },
    legend:
      'Sanoja: montako vielä sopi. Osuma: arvauksesi osumistodennäköisyys. Kone: ratkaisijan oma valinta, joka tähtää voittoon eikä vain osumaan.',
    luck: (hits, expected) =>
      `Osuit ${hits === 1 ? 'kerran' : `${hits} kertaa`}; odotusarvo oli ${expected.toFixed(1).replace('.', ',')}.`,
    skill: (agreed, guesses) => `Samoja valintoja kuin koneella: ${agreed}/${guesses}.`,
  },

  stats: {
    title: 'Tilastot',
    none: 'Ei vielä pelattuja pelejä. Kokeile!',
    hangman: 'Hirsipuu',
    played: 'Pelit',
    won: 'Voitot',
    all: 'Kaikki pelit',
    unaided: 'Ilman apua',
    helped: 'Avun kanssa',
    streak: (now, best) => `Voittoputki: ${now} (paras ${best})`,
    dailyStreak: (now, best) => `Päiväputki: ${now} (paras ${best})`,
    byMistakes: 'Voitot virheiden mukaan',
    wheel: 'Onnenpyörä',
    wheelPlayed: (n) => `${count(n, 'onnenpyöräpeli', 'onnenpyöräpeliä')} pelattu`,
    best: 'Paras',
  },

  solve: {
    fit,
    letter: 'Kirjain',
    order: 'Ensimmäinen kirjain on voiton kannalta paras, ei aina todennäköisin osuma.',
    phrase: 'Luvuissa ovat mukana kaikki keskeneräiset sanat.',
    complete: 'Mitään ei ole piilossa. Kirjoita _ jokaisen puuttuvan kirjaimen tilalle.',
  },
};
