import { primetime as european } from '../pt/primetime.ts';
import { number, regrouped } from './grammar.ts';

const pt = european.primetime;

export const primetime: typeof european = {
  primetime: {
    ...pt,
    mysteryRound: 'Rodada mistério',
    finalRound: 'Último giro',
    prompts: { ...pt.prompts, mystery: regrouped(pt.prompts.mystery) },
    events: {
      ...pt.events,
      stakes: regrouped(pt.events.stakes),
      mysteryRound: regrouped(pt.events.mysteryRound),
      kept: regrouped(pt.events.kept),
      tossUp: (prize) => `Prova rápida, valendo ${number(prize)} pontos!`,
      tossUpWon: (name, phrase, points) =>
        `${name} acerta "${phrase}", garante ${number(points)} pontos e começa a rodada.`,
      finalRound: 'Um último giro define o valor. Depois, é uma letra para cada um.',
      bonusStarted: (name) => `${name} joga a rodada final, valendo um envelope lacrado.`,
      bonusSolved: (name, phrase) => `${name} acerta "${phrase}"!`,
      envelopeWon: (name, prize) => `O envelope é aberto: ${name} ganha ${number(prize)} pontos!`,
      envelopeLost: (prize) => `O envelope é aberto: tinha ${number(prize)} pontos.`,
      clocksDropped: 'O resto do jogo é sem relógio.',
    },
  },
};
