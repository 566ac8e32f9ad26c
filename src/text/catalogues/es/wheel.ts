import { BONUS, VOWEL_PRICE } from '../../../engine/wheel/constants.ts';
import type { Catalogue } from '../../catalogue.ts';
import { count, listed } from './grammar.ts';

const points = (n: number): string => count(n, 'punto', 'puntos');
const tiles = (n: number): string => count(n, 'casilla destapada', 'casillas destapadas');

export const wheel: Pick<Catalogue, 'wheel'> = {
  wheel: {
    rules: { classic: 'clásicas', show: 'de concurso' },
    aboutRules: {
      classic: 'Gira, pide cualquier carácter y destapa toda la frase.',
      show: 'Pide consonantes, compra vocales y resuelve. Con ronda final.',
    },
    wedges: { bankrupt: 'Quiebra', 'lose-turn': 'Pierde turno' },
    wedgesShort: { bankrupt: 'QUIE\nBRA', 'lose-turn': 'SIN\nTURNO' },
    round: (n, of) => `Ronda ${n} de ${of}`,
    bonusRound: 'Ronda final',
    called: 'Pedidas',
    banked: 'total',
    board: (board) => `Panel: ${board}`,
    scores: (scores) => `Puntos: ${scores}`,
    ranking: 'Clasificación final',
    again: 'Enter para jugar otra vez, q para salir.',
    commands: { spin: 'girar', buy: 'comprar', solve: 'resolver', pass: 'pasar' },
    shortcuts: { buy: 'c', solve: 'r', pass: 'p' },
    howTo: {
      spin: 'girar (o una línea vacía)',
      buy: `comprar <vocal> (${VOWEL_PRICE})`,
      solve: 'resolver <frase>',
      pass: 'pasar',
    },
    prompts: {
      spin: (name) => `${name}, gira la ruleta`,
      choose: (name) => `${name}, te toca`,
      character: (name, value) => `${name}, pide un carácter por ${value}`,
      consonant: (name, value) => `${name}, pide una consonante por ${value}`,
      vowel: (name) => `${name}, compra una vocal por ${VOWEL_PRICE}`,
      solve: (name) => `${name}, resuelve el panel`,
      pick: (name, consonants, vowels) =>
        `${name}, elige ${listed([consonants && count(consonants, 'consonante', 'consonantes'), vowels && 'una vocal'])}`,
      tries: (n) => (n === 1 ? 'Queda 1 intento.' : `Quedan ${n} intentos.`),
      playing: (name) => `Juega ${name}…`,
    },
    remaining: { vowels: 'Solo quedan vocales.', consonants: 'Solo quedan consonantes.' },
    warnRepeat: 'Ya se pidió: si lo repites, pierdes el turno.',
    events: {
      spun: (seat, wedge) => `${seat.name} gira: ${wedge}.`,
      bankrupt: (seat, lost) =>
        lost > 0 ? `${seat.name} pierde ${points(lost)}.` : `${seat.name} no tenía nada que perder.`,
      called: (seat, key) => `${seat.name} pide ${key}`,
      bought: (seat, key) => `${seat.name} compra ${key}`,
      found: tiles,
      absent: 'no está',
      repeated: 'ya se pidió',
      wrongSolve: (seat, text) => `${seat.name} prueba con "${text}": no es correcto.`,
      passed: (seat) => `${seat.name} pasa.`,
      hostTurned: (key) => `Nadie puede comprar, así que se destapa la ${key}.`,
      roundWon: (seat, phrase, value) => `${seat.name} resuelve "${phrase}" y se lleva ${points(value)}.`,
      roundUnsolved: (phrase) => `Nadie se lleva esta ronda. Era "${phrase}".`,
      bonusStarted: (seat) => `${seat.name} juega la ronda final por ${points(BONUS.prize)}.`,
      tieBreak: 'Hay empate en el primer puesto: juega quien ganó una ronda más recientemente.',
      picked: (seat, key) => `${seat.name} elige la ${key}.`,
      bonusTurned: (keys, n) => `${keys}: ${tiles(n)}.`,
      bonusWon: (seat, phrase, value) => `¡${seat.name} resuelve "${phrase}" y gana ${points(value)}!`,
      bonusLost: (phrase) => `No quedan intentos. Era "${phrase}".`,
      winner: (seat, score) => `¡${seat.name} gana con ${points(score)}!`,
      tie: (seats, score) => `¡${listed(seats.map((seat) => seat.name))} comparten la victoria con ${points(score)}!`,
    },
    refusals: {
      'game-over': 'La partida ya terminó.',
      'classic-rules': 'Con las reglas clásicas no se puede comprar, resolver ni pasar.',
      'spin-first': 'Primero gira la ruleta.',
      'call-first': 'La ruleta ya se detuvo: ahora te toca pedir.',
      'pick-first': 'Primero elige tus letras para la ronda final.',
      'solve-only': 'Ya elegiste tus letras: solo falta resolver.',
      'only-vowels': 'Solo quedan vocales, así que ya no se gira.',
      'only-consonants': 'No quedan vocales que comprar.',
      'no-money': `Una vocal cuesta ${VOWEL_PRICE} puntos de esta ronda.`,
      'cannot-pass': 'Solo puedes pasar si no puedes girar ni comprar.',
      'one-character': 'Pide un solo carácter.',
      'not-callable': 'Eso nunca se oculta: no hace falta pedirlo.',
      'consonant-needed': 'Tiene que ser una consonante.',
      'vowel-needed': 'Tiene que ser una vocal.',
      'already-chosen': 'Esa letra ya está en juego.',
      'empty-solve': 'Escribe la frase entera.',
    },
  },
};
