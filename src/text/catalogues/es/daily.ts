import type { Catalogue } from '../../catalogue.ts';
import { datesOf } from '../../grammar.ts';
import { count, listed } from './grammar.ts';

export const daily: Pick<Catalogue, 'daily' | 'calendar'> = {
  daily: {
    streak: (days) => `Racha diaria: ${count(days, 'día', 'días')}.`,
    share: 'Para compartir:',
    par: (par) => `par ${par}`,
    aboutPar: (par) => `Par ${par}: el programa cometió ${count(par, 'error', 'errores')} con esta palabra.`,
    helpCounts: 'La pista y cada ayuda cuentan contra el par, como un fallo.',
    again: 'jugar una palabra normal',
    againShort: 'otra palabra',
    againOrReview: 'Enter para jugar una palabra normal, r para analizar, /menú para más juegos, q para salir.',
    solverLost: (par) => `Par ${par}: el programa no adivinó esta palabra.`,
    won: '¡Ganaste!',
    underPar: (by) => `¡${by} bajo par!`,
    onPar: '¡Igualaste el par!',
    overPar: (by) => `${by} sobre par.`,
    early: 'Todavía no es ese día, así que la partida no cuenta.',
    earlyTag: 'no cuenta',
    next: (time) => `Próxima palabra en ${time}.`,
    waiting: 'La palabra de hoy te espera.',
    time: (hours, minutes) => (hours > 0 ? `${hours} h ${minutes} min` : `${minutes} min`),
    spokenTime: (hours, minutes) =>
      listed([hours && count(hours, 'hora', 'horas'), minutes && count(minutes, 'minuto', 'minutos')]),
    clue: 'pista',
    hints: (n) => count(n, 'ayuda', 'ayudas'),
    spokenResult: (mistakes, isWon) => (isWon ? `ganada con ${count(mistakes, 'error', 'errores')}` : 'perdida'),
    guesses: { hit: 'acierto', miss: 'error' },
  },

  calendar: {
    ...datesOf('es'),
    key: 'calendario',
    weekdays: ['do', 'lu', 'ma', 'mi', 'ju', 'vi', 'sá'],
    firstWeekday: 1,
    marks: { par: 'par o mejor', won: 'ganada', lost: 'perdida' },
    parShort: 'par',
    today: 'Hoy',
    unplayed: 'Aún sin jugar.',
    begun: 'La partida quedó a medias.',
    playedIn: (language) => `La jugaste en ${language}.`,
    keys: { play: 'jugar', show: 'ver', day: 'día', month: 'mes' },
    spokenDays: (mark, days, total) => `${mark}: ${total === 1 ? 'día' : 'días'} ${listed(days)}.`,
    spokenRun: (first, last) => `${first} a ${last}`,
    notPlayed: 'sin jugar',
    toPlayMissed: 'Para jugar un día pendiente: hangwheel --daily AAAA-MM-DD',
    ask: 'Pulsa Enter para jugar la de hoy, o escribe un día de este mes o una fecha (AAAA-MM-DD). Con - o + cambias de mes.',
  },
};
