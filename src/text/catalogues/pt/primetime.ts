import type { Catalogue } from '../../catalogue.ts';
import { count, number } from './grammar.ts';

export const primetime: Pick<Catalogue, 'primetime'> = {
  primetime: {
    tossUp: 'Prova rápida',
    mysteryRound: 'Ronda mistério',
    finalRound: 'Última volta',
    choice: (category, words) => `${category || 'Frase'}, ${count(words, 'palavra', 'palavras')}`,
    prompts: {
      buzz: 'Toque a campainha quando souber',
      solveOrPass: (name) => `${name}, resolva ou passe`,
      mystery: (name, offer, prize) =>
        `${name}, fique com ${number(offer)} ou vire a casa (${number(prize)} ou Perde tudo)`,
      finalSpin: (name) => `${name}, gire pela última vez`,
      letter: (name, value) => `${name}, peça uma letra (consoantes valem ${number(value)}, vogais grátis)`,
      category: (name) => `${name}, escolha uma categoria`,
    },
    events: {
      tossUp: (prize) => `Prova rápida, por ${number(prize)} pontos!`,
      buzzed: (name) => `${name} toca a campainha!`,
      timeUp: 'Acabou o tempo.',
      lockedOut: (name) => `${name} fica fora desta prova.`,
      tossUpWon: (name, phrase, points) =>
        `${name} acerta em "${phrase}", guarda ${number(points)} pontos e começa a ronda.`,
      tossUpUnsolved: (phrase) => `Ninguém ganha a prova rápida. Era "${phrase}".`,
      stakes: (least) => `Quem ganhar leva pelo menos ${number(least)} pontos.`,
      mysteryRound: (prize) => `A casa mistério esconde ${number(prize)} pontos ou um Perde tudo.`,
      finalRound: 'Uma última volta fixa o valor. Depois, é uma letra para cada um.',
      kept: (name, points) => `${name} fica com ${number(points)} pontos.`,
      flipped: (name, outcome) => `${name} vira a casa: ${outcome}!`,
      finalValue: (value) => `Cada consoante vale ${number(value)} pontos, e as vogais são grátis.`,
      bonusStarted: (name) => `${name} joga a ronda final por um envelope fechado.`,
      chosen: (name, choice) => `${name} escolhe: ${choice}.`,
      bonusSolved: (name, phrase) => `${name} acerta em "${phrase}"!`,
      envelopeWon: (name, prize) => `Abre-se o envelope: ${name} ganha ${number(prize)} pontos!`,
      envelopeLost: (prize) => `Abre-se o envelope: tinha ${number(prize)} pontos.`,
      clocksDropped: 'O resto joga-se sem relógio.',
    },
  },
};
