import type { Catalogue } from '../../catalogue.ts';
import { datesOf } from '../../grammar.ts';
import { count, listed } from './grammar.ts';

export const daily: Pick<Catalogue, 'daily' | 'calendar'> = {
  daily: {
    streak: (days) => `Palavra do dia: ${days === 1 ? '1 dia' : `${days} dias seguidos`}.`,
    share: 'Para partilhar com os amigos:',
    par: (par) => `par ${par}`,
    aboutPar: (par) =>
      `Par ${par}: o computador ${par === 0 ? 'não errou' : `errou ${count(par, 'vez', 'vezes')}`} nesta palavra.`,
    helpCounts: 'A pista e cada ajuda contam para o par, como um erro.',
    again: 'jogar uma palavra normal',
    againShort: 'outra palavra',
    againOrReview: 'Enter joga uma palavra normal, r revê o jogo, /menu mostra outros jogos, q sai.',
    solverLost: (par) => `Par ${par}: o computador não descobriu esta palavra.`,
    won: 'Ganhou!',
    underPar: (by) => `${by} abaixo do par!`,
    onPar: 'Igualou o par!',
    overPar: (by) => `${by} acima do par.`,
    early: 'Este dia ainda não chegou, por isso o jogo não conta.',
    earlyTag: 'não conta',
    next: (time) => `Próxima palavra daqui a ${time}.`,
    waiting: 'A palavra de hoje está à sua espera.',
    time: (hours, minutes) => (hours > 0 ? `${hours} h ${minutes} min` : `${minutes} min`),
    spokenTime: (hours, minutes) =>
      listed([hours && count(hours, 'hora', 'horas'), minutes && count(minutes, 'minuto', 'minutos')]),
    clue: 'pista',
    hints: (n) => count(n, 'ajuda', 'ajudas'),
    spokenResult: (mistakes, isWon) =>
      isWon ? `vitória ${mistakes === 0 ? 'sem erros' : `com ${count(mistakes, 'erro', 'erros')}`}` : 'derrota',
    guesses: { hit: 'certo', miss: 'errado' },
  },

  calendar: {
    ...datesOf('pt-PT'),
    key: 'calendário',
    weekdays: ['dom', 'seg', 'ter', 'qua', 'qui', 'sex', 'sáb'],
    firstWeekday: 1,
    marks: { par: 'par ou melhor', won: 'ganhou', lost: 'perdeu' },
    parShort: 'par',
    today: 'Hoje',
    unplayed: 'Ainda por jogar.',
    begun: 'O jogo ficou a meio.',
    playedIn: (language) => `Jogou em ${language}.`,
    keys: { play: 'jogar', show: 'ver', day: 'dia', month: 'mês' },
    spokenDays: (mark, days, total) => `${mark}: ${total === 1 ? 'dia' : 'dias'} ${listed(days)}.`,
    spokenRun: (first, last) => `${first} a ${last}`,
    notPlayed: 'não jogou',
    toPlayMissed: 'Para jogar um dia em falta: hangwheel --daily AAAA-MM-DD',
    ask: 'Prima Enter para jogar a de hoje, ou escreva um dia deste mês ou uma data (AAAA-MM-DD). Com - ou + muda de mês.',
  },
};
