import type { Catalogue } from '../../catalogue.ts';
import { count, listed, number } from './grammar.ts';

const fit = (n: number): string => `${count(n, 'sana', 'sanaa')} sopii`;

export const reports: Pick<Catalogue, 'review' | 'stats' | 'solve'> = {
  review: {
    title: 'Analyysi',
    columns: { guess: 'Arvaus', fitted: 'Sanoja', chance: 'Osuma', best: 'Kone' },
    legend:
      'Sanoja: montako vielä sopi. Osuma: kuinka todennäköisesti arvauksesi osui. Kone: mitä kone olisi arvannut (se tähtää voittoon, ei vain osumaan).',
    skill: 'Taito',
    luck: 'Tuuri',
    score: (name, score) => `${name}: ${score} pistettä sadasta.`,
    aboutScores:
      'Taito vertaa arvauksiasi koneen arvauksiin. Tuuri vertaa osumiasi todennäköisyyksiin: 50 on tavallinen.',
    noLuck: 'Kierossa pelissä tuuri ei auta.',
    best: (guess) => `Paras arvaus: ${guess}.`,
    bestCut: (guess, from, to) => `Paras arvaus: ${guess}. Sanoja oli ${number(from)}, ja jäljelle jäi ${number(to)}.`,
    worst: (guess, better) => `Huonoin arvaus: ${guess}. ${better} olisi ollut parempi.`,
    worstOdds: (guess, chance, better, its) =>
      `Huonoin arvaus: ${guess} (${chance}). ${better} olisi ollut parempi (${its}).`,
    noWorst: 'Yksikään arvaus ei ollut muita huonompi.',
    wordsLeft: (guess, words) => `Jäljellä arvauksen ${guess} jälkeen: ${listed(words)}.`,
    spokenGuess: (guess, isHit, fitted, chance) =>
      `${guess} ${isHit ? 'osui' : 'meni ohi'}. Sopivia sanoja oli ${number(fitted)} ja osuman todennäköisyys ${chance}.`,
    spokenBest: (letter) => `Kone olisi arvannut kirjaimen ${letter}.`,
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
    streak: (now, best) => `Voittoputki: ${now} (ennätys ${best})`,
    dailyStreak: (now, best) => `Päiviä putkeen: ${now} (ennätys ${best})`,
    byMistakes: 'Voitot virheiden mukaan',
    wheel: 'Onnenpyörä',
    figures: {
      played: 'pelit',
      won: 'voitot',
      wonInHangman: 'hirsipuuvoitot',
      streak: 'voittoputki',
      daily: 'päiväputki',
      climb: 'paras nousu',
    },
    details: 'lisätiedot',
    mostLost: 'Useimmin hävityt',
    times: (n) => (n === 1 ? 'kerran' : `${number(n)} kertaa`),
    climb: (played, best) => `Nousut: ${number(played)} (ennätys ${number(best)})`,
    quiz: (played, won, words) => `Sanakokeet: ${number(played)} (sanoista oikein ${number(won)}/${number(words)})`,
    race: (played) => `Kilpa-arvaukset: ${number(played)}`,
    spokenTally: (name, played, won) =>
      `${name}: ${count(played, 'peli', 'peliä')}, ${count(won, 'voitto', 'voittoa')}.`,
    spokenWins: (wins, mistakes) => `${count(wins, 'voitto', 'voittoa')} ${mistakes} virheellä.`,
    wheelPlayed: (n) => `${count(n, 'onnenpyöräpeli', 'onnenpyöräpeliä')} pelattu`,
    best: 'Paras',
  },

  solve: {
    fit,
    letter: 'Kirjain',
    order: 'Ylin kirjain vie varmimmin voittoon, vaikka toinen voi osua useammin.',
    phrase: 'Luvuissa ovat mukana kaikki keskeneräiset sanat.',
    complete: 'Mitään ei ole piilossa. Kirjoita _ jokaisen puuttuvan kirjaimen tilalle.',
  },
};
