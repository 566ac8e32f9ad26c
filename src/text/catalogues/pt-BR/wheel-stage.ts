import type { Catalogue } from '../../catalogue.ts';
import { wheelStage as european } from '../pt/wheel-stage.ts';

export const wheelStage: Pick<Catalogue, 'seats' | 'studio'> = {
  seats: {
    ...european.seats,
    rounds: 'Rodadas',
    aboutStart: 'Aperte Enter para jogar ou digite o primeiro nome.',
    aboutRounds: 'Quantas rodadas vêm antes da rodada final.',
    aboutTimer: 'Sem relógio, cada um joga na sua vez, com tentativas contadas.',
    aboutSeat: 'Digite um nome. Com as setas, escolha pessoa ou robô.',
  },

  studio: {
    ...european.studio,
    round: (n) => `Rodada ${n}`,
    playedFor: (points) => `valendo ${points}`,
    atLeast: (points) => `valendo pelo menos ${points}`,
    howToSolve: 'Digite as letras que faltam ou a frase toda.',
    warnGiveUp: 'Aperte Enter de novo para desistir.',
  },
};
