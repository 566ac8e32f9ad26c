import type { Catalogue } from '../../catalogue.ts';
import { count } from './grammar.ts';

const fit = (n: number): string => count(n, 'palavra serve', 'palavras servem');

export const reports: Pick<Catalogue, 'daily' | 'review' | 'stats' | 'solve'> = {
  daily: {
    streak: (days) => `Palavra do dia: ${count(days, 'dia', 'dias seguidos')}.`,
    share: 'Para partilhar com os amigos:',
  },

  review: {
    title: 'Revisão',
    columns: { guess: 'Palpite', fitted: 'Palavras', chance: 'Prob.', best: 'Ideal' },
    legend:
      'Palavras: quantas ainda serviam. Prob.: a probabilidade de o palpite acertar. Ideal: a escolha do computador, feita para ganhar e não só para acertar.',
    luck: (hits, expected) =>
      `Acertou ${count(hits, 'vez', 'vezes')}; o normal seria ${expected.toFixed(1).replace('.', ',')}.`,
    skill: (agreed, guesses) =>
      `Fez a mesma escolha que o computador em ${agreed} de ${count(guesses, 'palpite', 'palpites')}.`,
  },

  stats: {
    title: 'Estatísticas',
    none: 'Ainda não há jogos terminados. Experimente!',
    hangman: 'Forca',
    played: 'Jogos',
    won: 'Vitórias',
    all: 'Todos',
    unaided: 'Sem ajuda',
    helped: 'Com ajuda',
    streak: (now, best) => `Vitórias seguidas: ${now} (recorde: ${best})`,
    dailyStreak: (now, best) => `Dias seguidos: ${now} (recorde: ${best})`,
    byMistakes: 'Vitórias por número de erros',
    wheel: 'Roda',
    wheelPlayed: (n) => count(n, 'jogo na roda', 'jogos na roda'),
    best: 'Recorde',
  },

  solve: {
    fit,
    letter: 'Letra',
    order: 'A primeira letra é a melhor para ganhar, nem sempre a mais provável.',
    phrase: 'As contagens somam todas as palavras incompletas.',
    complete: 'Não há nada escondido. Escreva _ no lugar de cada letra em falta.',
  },
};
