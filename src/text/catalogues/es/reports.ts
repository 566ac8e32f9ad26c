import type { Catalogue } from '../../catalogue.ts';
import { count, listed, number } from './grammar.ts';

export const reports: Pick<Catalogue, 'review' | 'stats' | 'solve'> = {
  review: {
    title: 'Análisis',
    columns: { guess: 'Jugada', fitted: 'Palabras', chance: 'Prob.', best: 'Ideal' },
    legend:
      'Palabras: cuántas encajaban todavía. Prob.: la probabilidad de acertar con tu jugada. Ideal: la jugada del programa, pensada para ganar más que para acertar.',
    skill: 'Destreza',
    luck: 'Suerte',
    score: (name, score) => `${name}: ${score} de 100.`,
    aboutScores:
      'La destreza compara tus jugadas con las del programa. La suerte compara tus aciertos con las probabilidades: 50 es lo normal.',
    noLuck: 'En el modo tramposo la suerte no cuenta.',
    best: (guess) => `Mejor jugada: ${guess}.`,
    bestCut: (guess, from, to) => `Mejor jugada: ${guess}, que redujo ${number(from)} palabras a ${number(to)}.`,
    worst: (guess, better) => `Peor jugada: ${guess}. La ${better} era mejor.`,
    worstOdds: (guess, chance, better, its) => `Peor jugada: ${guess}, con ${chance} frente al ${its} de la ${better}.`,
    noWorst: 'Ninguna jugada fue peor que las demás.',
    wordsLeft: (guess, words) =>
      `Después de ${guess} ${words.length === 1 ? 'quedaba' : 'quedaban'}: ${listed(words)}.`,
    spokenGuess: (guess, isHit, fitted, chance) =>
      `${guess}: ${isHit ? 'acierto' : 'error'}. Palabras posibles: ${number(fitted)}. Probabilidad: ${chance}.`,
    spokenBest: (letter) => `El programa habría probado la ${letter}.`,
  },

  stats: {
    title: 'Estadísticas',
    none: 'Aún no hay partidas terminadas. ¡Juega una!',
    hangman: 'Ahorcado',
    played: 'Partidas',
    won: 'Ganadas',
    all: 'Todas',
    unaided: 'Sin ayuda',
    helped: 'Con ayuda',
    streak: (now, best) => `Racha de victorias: ${now} (récord: ${best})`,
    dailyStreak: (now, best) => `Racha diaria: ${now} (récord: ${best})`,
    byMistakes: 'Victorias según los errores',
    wheel: 'Ruleta',
    figures: {
      played: 'partidas',
      won: 'ganadas',
      wonInHangman: 'ahorcados ganados',
      streak: 'seguidas',
      daily: 'racha diaria',
      climb: 'mejor escalada',
    },
    details: 'detalles',
    mostLost: 'Las más falladas',
    times: (n) => count(n, 'vez', 'veces'),
    climb: (played, best) => `Escaladas: ${number(played)} (récord: ${number(best)})`,
    quiz: (played, won, words) =>
      `Exámenes: ${number(played)} (palabras acertadas: ${number(won)} de ${number(words)})`,
    race: (played) => `Carreras: ${number(played)}`,
    spokenTally: (name, played, won) =>
      `${name}: ${number(won)} de ${count(played, 'partida ganada', 'partidas ganadas')}.`,
    spokenWins: (wins, mistakes) =>
      `${count(wins, 'victoria', 'victorias')} con ${count(mistakes, 'error', 'errores')}.`,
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
