import { reports as pt } from '../pt/reports.ts';
import { count, regrouped } from './grammar.ts';

export const reports: typeof pt = {
  review: {
    ...pt.review,
    skill: 'Habilidade',
    bestCut: regrouped(pt.review.bestCut),
    spokenGuess: regrouped(pt.review.spokenGuess),
    aboutScores:
      'A habilidade compara seus palpites com os do computador. A sorte compara os acertos com as chances: 50 é o normal.',
    columns: { ...pt.review.columns, chance: 'Chance' },
    legend:
      'Palavras: quantas ainda serviam. Chance: a probabilidade de o palpite acertar. Ideal: a escolha do computador, feita para ganhar e não só para acertar.',
  },

  stats: {
    ...pt.stats,
    none: 'Você ainda não terminou nenhum jogo. Que tal agora?',
    wheel: 'Roleta',
    mostLost: 'As que você mais errou',
    climb: regrouped(pt.stats.climb),
    quiz: regrouped(pt.stats.quiz),
    wheelPlayed: (n) => count(n, 'jogo na roleta', 'jogos na roleta'),
  },

  solve: {
    ...pt.solve,
    fit: (n) => count(n, 'palavra serve', 'palavras servem'),
    complete: 'Não há nada escondido. Digite _ no lugar de cada letra que falta.',
  },
};
