import type { Catalogue } from '../../catalogue.ts';
import { count, number } from './grammar.ts';

export const primetime: Pick<Catalogue, 'primetime'> = {
  primetime: {
    tossUp: 'Prueba rápida',
    mysteryRound: 'Ronda misteriosa',
    finalRound: 'Último giro',
    choice: (category, words) => `${category || 'Frase'}, ${count(words, 'palabra', 'palabras')}`,
    prompts: {
      buzz: 'Toca el pulsador cuando lo sepas',
      solveOrPass: (name) => `${name}, resuelve o pasa`,
      mystery: (name, offer, prize) => `${name}, guarda ${number(offer)} o arriesga (${number(prize)} o Quiebra)`,
      finalSpin: (name) => `${name}, gira la ruleta por última vez`,
      letter: (name, value) => `${name}, pide una letra (consonantes a ${number(value)}, vocales gratis)`,
      category: (name) => `${name}, elige una categoría`,
    },
    events: {
      tossUp: (prize) => `¡Prueba rápida por ${number(prize)} puntos!`,
      buzzed: (name) => `¡${name} toca el pulsador!`,
      timeUp: 'Se acabó el tiempo.',
      lockedOut: (name) => `${name} queda fuera de esta prueba.`,
      tossUpWon: (name, phrase, points) =>
        `${name} resuelve "${phrase}", se lleva ${number(points)} puntos y empieza la ronda.`,
      tossUpUnsolved: (phrase) => `Nadie gana la prueba rápida. Era "${phrase}".`,
      stakes: (least) => `Quien gane se lleva ${number(least)} puntos como mínimo.`,
      mysteryRound: (prize) => `El sector misterioso esconde ${number(prize)} puntos o una Quiebra.`,
      finalRound: 'Un último giro fija el valor. Después, una letra por turno.',
      kept: (name, points) => `${name} se queda con ${number(points)} puntos.`,
      flipped: (name, outcome) => `${name} destapa el sector: ¡${outcome}!`,
      finalValue: (value) => `Cada consonante vale ${number(value)} puntos y las vocales son gratis.`,
      bonusStarted: (name) => `${name} juega la ronda final por un sobre cerrado.`,
      chosen: (name, choice) => `${name} elige: ${choice}.`,
      bonusSolved: (name, phrase) => `¡${name} resuelve "${phrase}"!`,
      envelopeWon: (name, prize) => `Se abre el sobre: ¡${name} gana ${number(prize)} puntos!`,
      envelopeLost: (prize) => `Se abre el sobre: tenía ${number(prize)} puntos.`,
      clocksDropped: 'El resto se juega sin reloj.',
    },
  },
};
