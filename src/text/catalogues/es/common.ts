import type { Catalogue } from '../../catalogue.ts';
import { count } from './grammar.ts';

export const common: Pick<Catalogue, 'levels' | 'keys' | 'notices' | 'farewell'> = {
  levels: { easy: 'fácil', normal: 'normal', hard: 'difícil' },
  keys: {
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
  },

  notices: {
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
  },

  farewell: {
    thanks: '¡Gracias por jugar!',
    hangman: (won, played) => `Ganaste ${won} de ${count(played, 'partida', 'partidas')}.`,
    wheel: (played) => `Partidas de ruleta: ${played}.`,
    saved: 'Para continuar: hangwheel resume',
  },
};
