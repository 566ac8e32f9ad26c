import { datesOf } from '../../grammar.ts';
import { daily as pt } from '../pt/daily.ts';

export const daily: typeof pt = {
  daily: {
    ...pt.daily,
    helpCounts: 'A dica e cada ajuda contam para o par, como um erro.',
    won: 'Você ganhou!',
    share: 'Para compartilhar com os amigos:',
    early: 'Este dia ainda não chegou, então o jogo não conta.',
    next: (time) => `Próxima palavra em ${time}.`,
    waiting: 'A palavra de hoje espera por você.',
    clue: 'dica',
  },

  calendar: {
    ...pt.calendar,
    ...datesOf('pt-BR'),
    firstWeekday: 0,
    unplayed: 'Você ainda não jogou.',
    begun: 'O jogo ficou pela metade.',
    playedIn: (language) => `Você jogou em ${language}.`,
    toPlayMissed: 'Para jogar um dia que passou: hangwheel --daily AAAA-MM-DD',
    ask: 'Aperte Enter para jogar a de hoje, ou digite um dia deste mês ou uma data (AAAA-MM-DD). Use - ou + para mudar de mês.',
  },
};
