import type { Catalogue } from '../../catalogue.ts';
import { count } from './grammar.ts';

const fit = (n: number): string => `${count(n, 'sana', 'sanaa')} sopii`;

export const reports: Pick<Catalogue, 'daily' | 'review' | 'stats' | 'solve'> = {
  daily: {
    streak: (days) => `${count(days, 'päivä', 'päivää')} putkeen.`,
    share: 'Jaa kavereille:',
  },

  review: {
    title: 'Kertaus',
    columns: { guess: 'Arvaus', fitted: 'Sanoja', chance: 'Osuma', best: 'Kone' },
    legend:
      'Sanoja: montako vielä sopi. Osuma: kuinka todennäköisesti arvauksesi osui. Kone: mitä kone olisi arvannut (se tähtää voittoon, ei vain osumaan).',
    luck: (hits, expected) =>
      `Osuit ${hits === 1 ? 'kerran' : `${hits} kertaa`}; odotusarvo oli ${expected.toFixed(1).replace('.', ',')}.`,
    skill: (agreed, guesses) => `Arvasit samoin kuin kone: ${agreed}/${guesses}.`,
  },

  stats: {
    title: 'Tilastot',
    none: 'Et ole vielä pelannut. Kokeile!',
    hangman: 'Hirsipuu',
    played: 'Pelit',
    won: 'Voitot',
    all: 'Kaikki pelit',
    unaided: 'Ilman apua',
    helped: 'Avustettuna',
    streak: (now, best) => `Voittoputki: ${now} (paras ${best})`,
    dailyStreak: (now, best) => `Päiviä putkeen: ${now} (paras ${best})`,
    byMistakes: 'Voitot virheiden mukaan',
    wheel: 'Onnenpyörä',
    wheelPlayed: (n) => `${count(n, 'onnenpyöräpeli', 'onnenpyöräpeliä')} pelattu`,
    best: 'Paras',
  },

  solve: {
    fit,
    letter: 'Kirjain',
    order: 'Ylin kirjain vie varmimmin voittoon, vaikka ei aina osu useimmin.',
    phrase: 'Luvuissa ovat mukana kaikki keskeneräiset sanat.',
    complete: 'Mitään ei ole piilossa. Kirjoita _ jokaisen puuttuvan kirjaimen tilalle.',
  },
};
