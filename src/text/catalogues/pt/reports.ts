import type { Catalogue } from '../../catalogue.ts';
import { count, listed, number } from './grammar.ts';

const fit = (n: number): string => count(n, 'palavra serve', 'palavras servem');

export const reports: Pick<Catalogue, 'review' | 'stats' | 'solve'> = {
  review: {
    title: 'Revisão',
    columns: { guess: 'Palpite', fitted: 'Palavras', chance: 'Prob.', best: 'Ideal' },
    legend:
      'Palavras: quantas ainda serviam. Prob.: a probabilidade de o palpite acertar. Ideal: a escolha do computador, feita para ganhar e não só para acertar.',
    skill: 'Perícia',
    luck: 'Sorte',
    score: (name, score) => `${name}: ${score} em 100.`,
    aboutScores:
      'A perícia compara os seus palpites com os do computador. A sorte compara os acertos com as probabilidades: 50 é o normal.',
    noLuck: 'Neste modo a sorte não conta.',
    best: (guess) => `Melhor palpite: ${guess}.`,
    bestCut: (guess, from, to) => `Melhor palpite: ${guess}, que reduziu ${number(from)} palavras a ${number(to)}.`,
    worst: (guess, better) => `Pior palpite: ${guess}. ${better} teria sido melhor.`,
    worstOdds: (guess, chance, better, its) =>
      `Pior palpite: ${guess}, com ${chance} contra ${its} da letra ${better}.`,
    noWorst: 'Nenhum palpite foi pior do que os outros.',
    wordsLeft: (guess, words) => `Depois de ${guess} ${words.length === 1 ? 'restava' : 'restavam'}: ${listed(words)}.`,
    spokenGuess: (guess, isHit, fitted, chance) =>
      `${guess}: ${isHit ? 'certo' : 'errado'}. Palavras possíveis: ${number(fitted)}. Probabilidade: ${chance}.`,
    spokenBest: (letter) => `O computador teria tentado ${letter}.`,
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
    figures: {
      played: 'jogos',
      won: 'vitórias',
      wonInHangman: 'ganhos na forca',
      streak: 'seguidas',
      daily: 'dias seguidos',
      climb: 'melhor escalada',
    },
    details: 'detalhes',
    mostLost: 'As que mais perdeu',
    times: (n) => count(n, 'vez', 'vezes'),
    climb: (played, best) => `Escaladas: ${number(played)} (recorde: ${number(best)})`,
    quiz: (played, won, words) => `Testes: ${number(played)} (palavras certas: ${number(won)} de ${number(words)})`,
    race: (played) => `Corridas: ${number(played)}`,
    spokenTally: (name, played, won) => `${name}: ganhou ${number(won)} de ${number(played)}.`,
    spokenWins: (wins, mistakes) =>
      `${count(wins, 'vitória', 'vitórias')} ${mistakes === 0 ? 'sem erros' : `com ${count(mistakes, 'erro', 'erros')}`}.`,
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
