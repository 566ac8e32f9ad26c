import type { Catalogue } from '../../catalogue.ts';
import { count, number } from './grammar.ts';

const SPELLED = 'cero una dos tres cuatro cinco seis siete ocho nueve diez once doce'.split(' ');

export const levels: Catalogue['levels'] = { easy: 'fácil', normal: 'normal', hard: 'difícil' };

export const keys: Catalogue['keys'] = {
  guess: 'probar',
  wholeWord: 'palabra',
  clue: 'pista',
  hint: 'ayuda',
  menu: 'menú',
  playAgain: 'otra partida',
  review: 'analizar',
  leave: 'salir',
  erase: 'borrar',
  back: 'volver',
  choose: 'elegir',
  change: 'cambiar',
  move: 'mover',
  scroll: 'desplazar',
  copy: 'copiar',
  next: 'siguiente',
  start: 'empezar',
  spin: 'girar',
  call: 'pedir',
  buy: 'comprar vocal',
  buyShort: 'vocal',
  solve: 'resolver',
  pass: 'pasar',
  anyKey: 'cualquier tecla',
  skip: 'adelanta',
};

export const notices: Catalogue['notices'] = {
  skipped: (n) =>
    `Se ${n === 1 ? 'omitió' : 'omitieron'} ${count(n, 'entrada', 'entradas')}; "hangwheel words <archivo>" explica por qué.`,
  cannotSave: (path) =>
    `No se puede guardar, pero puedes seguir jugando. Libera espacio o indica en HANGWHEEL_HOME una carpeta que no sea ${path}.`,
  damaged: (place) => `Se omitió un registro dañado, sin borrarlo: ${place}`,
  takenOver: 'Esta partida ha continuado en otra terminal, así que juega allí. Aquí no cuenta ninguna jugada.',
  newer: (place) => `Hay un registro de una versión más nueva; sigue intacto. Actualiza para abrirlo: ${place}`,
  tooSmall: (columns, rows) =>
    `La ventana es muy pequeña. Agrándala al menos a ${columns}x${rows}; tu partida no se pierde.`,
  nothingToResume: 'No hay ninguna partida a medias que continuar.',
  nothingToPractise: 'Nada que practicar: hoy no tienes palabras por repasar.',
  resumed: 'Seguimos con tu partida guardada.',
  copied: 'Copiado, si tu terminal lo permite.',
  howToSelect: 'Para seleccionar texto, arrastra con Mayús (Opción o Fn en un Mac).',
};

export const farewell: Catalogue['farewell'] = {
  thanks: '¡Gracias por jugar!',
  hangman: (won, played) => `Ganaste ${won} de ${count(played, 'partida', 'partidas')}.`,
  wheel: (played) => `Partidas de ruleta: ${played}.`,
  saved: 'Para continuar: hangwheel resume',
};

export const speech: Catalogue['speech'] = {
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
};

export const lineMode: Catalogue['lineMode'] = {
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
};
