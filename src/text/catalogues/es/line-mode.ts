import type { Catalogue } from '../../catalogue.ts';
import { count, number } from './grammar.ts';

const SPELLED = 'cero una dos tres cuatro cinco seis siete ocho nueve diez once doce'.split(' ');

export const lineMode: Pick<Catalogue, 'speech' | 'lineMode'> = {
  speech: {
    blanks: (n) => (n === 1 ? 'hueco' : `${n} huecos`),
    letters: (n) => count(n, 'letra', 'letras').replace(/^\d+/, (digits) => SPELLED[n] ?? digits),
    word: (n) => `Palabra ${n}`,
    words: (n) => `${n} palabras`,
    marks: {
      ',': 'coma',
      '.': 'punto',
      "'": 'apóstrofo',
      '-': 'guion',
      '!': 'cierre de exclamación',
      '?': 'cierre de interrogación',
    },
  },

  lineMode: {
    welcome: '/ayuda muestra los comandos, y con Ctrl-D sales.',
    commands: {
      help: 'ayuda',
      board: 'panel',
      letters: 'letras',
      scores: 'puntos',
      clue: 'pista',
      menu: 'menú',
      quit: 'salir',
    },
    commandList: (hasMenu) =>
      `No cuestan nada: /panel, /letras, /puntos, /pista, ${hasMenu ? '/menú, ' : ''}/ayuda y /salir.`,
    unknownCommand: (name) => `El comando /${name} no existe, pero no te cuesta nada. /ayuda muestra los comandos.`,
    menuNeedsTerminal: 'El menú solo funciona en una terminal. Elige el juego con las opciones de "hangwheel --help".',
    typeAgain: 'Si es lo que quieres, escríbelo otra vez.',
    burstDropped: 'Llegaron varias líneas a la vez, así que se descartaron las siguientes.',
    tooLong: (most) =>
      `Una línea de la entrada tiene más de ${number(most)} caracteres. Escribe una jugada por línea; una lista de palabras va tras --words.`,
    level: 'Nivel',
    noClue: 'Esta vez no hay pista.',
    letters: { found: 'Acertadas', absent: 'Falladas', untried: 'Sin probar' },
    noneYet: 'Todavía no ha terminado ninguna partida.',
    soFar: (won, played) => `Llevas ${count(won, 'victoria', 'victorias')} en ${count(played, 'partida', 'partidas')}.`,
    again: 'Enter para jugar otra vez, /menú para más juegos, q para salir.',
    againOrReview: 'Enter para jugar otra vez, r para analizar, /menú para más juegos, q para salir.',
    menu: {
      choose: 'Escribe un número.',
      askPlayers: (usual) =>
        `¿Quién juega? Escribe, por ejemplo, Ana:f,Luis:m,bot:hard. Si solo pulsas Enter, juegan ${usual}.`,
      badPlayers: 'Escribe de 2 a 6 nombres distintos, separados por comas. Un bot es bot, bot:easy o bot:hard.',
    },
  },
};
