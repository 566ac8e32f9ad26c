import type { Catalogue } from '../../catalogue.ts';
import { count } from './grammar.ts';

export const hangman: Pick<Catalogue, 'arts' | 'hangman'> = {
  arts: { gallows: 'horca', snowman: 'muñeco', flower: 'flor' },
  hangman: {
    status: (board, made, limit, missing) =>
      `Palabra: ${board} (${made}/${limit} errores, ${count(missing, 'oculta', 'ocultas')})`,
    welcome: 'Prueba una letra o la palabra entera, una por línea. Escribe ? para pedir ayuda.',
    category: (name) => `Categoría: ${name}.`,
    mistakes: (made, limit) => `Errores ${made}/${limit}`,
    lastChance: 'Un error más y pierdes.',
    missed: 'No están',
    prompt: 'Prueba una letra o la palabra',
    promptShort: 'Prueba',
    promptInstant: 'Pulsa una letra',
    promptWord: 'Palabra entera',
    hit: (letter, n) => (n === 1 ? `Sí, hay una ${letter}.` : `Sí, la ${letter} aparece ${n} veces.`),
    miss: (letter) => `No hay ninguna ${letter}.`,
    wrongWord: (word) => `No es "${word}".`,
    repeat: (guess) => `Ya habías probado ${guess}, así que cuenta como error.`,
    repeatIgnored: (letter) => `Ya habías probado la ${letter}. No pasa nada.`,
    warnRepeat: 'Ya lo probaste: repetirlo cuenta como error.',
    warnLength: (typed, needed) => `Escribiste ${count(typed, 'letra', 'letras')}, pero la respuesta tiene ${needed}.`,
    slips: {
      empty: 'Escribe una letra o la palabra y pulsa Enter.',
      'no-letter': 'Solo valen letras. No cuenta como error.',
    },
    clue: (clue) => `Pista: ${clue}`,
    thinking: 'Pensando…',
    hint: (letter, fit, holding) =>
      `Prueba la ${letter}: ${count(fit, 'palabra posible', 'palabras posibles')}; la ${letter} está en ${holding}.`,
    hintUnlisted: (letter) => `Prueba la ${letter}: no encaja ninguna palabra conocida, pero es una letra probable.`,
    noHint: 'No hay ayuda para este tablero.',
    won: (made) => (made === 0 ? '¡Ganaste sin un solo error!' : `¡Ganaste con ${count(made, 'error', 'errores')}!`),
    lost: 'Perdiste.',
    answer: (answer) => `La respuesta era "${answer}".`,
    wasHelped: 'Esta partida cuenta como jugada con ayuda.',
    again: 'Enter para jugar otra vez, r para repasar la partida, q para salir.',
    evilNotice: 'Modo tramposo: el juego cambia de palabra para esquivarte.',
    tally: (won, played) => `ganadas: ${won} de ${played}`,
    tags: {
      evil: 'Modo tramposo',
      daily: 'Palabra del día',
      practice: 'Práctica',
      challenge: 'Reto',
      helped: 'con ayuda',
    },
  },
};
