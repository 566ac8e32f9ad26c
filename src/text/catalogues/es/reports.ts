import type { Catalogue } from '../../catalogue.ts';
import { count, number } from './grammar.ts';

export const reports: Pick<Catalogue, 'daily' | 'review' | 'stats' | 'solve'> = {
  daily: {
    streak: (days) => `Racha diaria: ${count(days, 'día', 'días')}.`,
    share: 'Para compartir:',
  },

  review: {
    title: 'Repaso',
    columns: { guess: 'Jugada', fitted: 'Palabras', chance: 'Prob.', best: 'Ideal' },
    legend:
      'Palabras: cuántas encajaban todavía. Prob.: la probabilidad de acertar con tu jugada. Ideal: la jugada del programa, pensada para ganar más que para acertar.',
    luck: (hits, expected) => `Acertaste ${count(hits, 'vez', 'veces')}; lo esperable era ${number(expected)}.`,
    skill: (agreed, guesses) => `Coincidiste con el programa en ${agreed} de ${count(guesses, 'jugada', 'jugadas')}.`,
  },

  stats: {
    title: 'Estadísticas',
    none: 'Aún no hay partidas terminadas. ¡Juega una!',
    hangman: 'Ahorcado',
    played: 'Jugadas',
    won: 'Ganadas',
    all: 'Todas',
    unaided: 'Sin ayuda',
    helped: 'Con ayuda',
    streak: (now, best) => `Racha de victorias: ${now} (récord: ${best})`,
    dailyStreak: (now, best) => `Racha diaria: ${now} (récord: ${best})`,
    byMistakes: 'Victorias según los errores',
    wheel: 'Ruleta',
    wheelPlayed: (n) => count(n, 'partida de ruleta', 'partidas de ruleta'),
    best: 'Récord',
  },

  solve: {
    fit: (n) => count(n, 'palabra posible', 'palabras posibles'),
    letter: 'Letra',
    order: 'La primera letra es la mejor para ganar, no siempre la más probable.',
    phrase: 'Las cifras suman todas las palabras incompletas.',
    complete: 'En este tablero no hay nada oculto. Escribe _ por cada letra que falte.',
  },
};
