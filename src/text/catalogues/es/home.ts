import { BONUS, ROUND_MINIMUM, VOWEL_PRICE } from '../../../engine/wheel/constants.ts';
import { MAX_ANSWER_LENGTH } from '../../../words/reader/limits.ts';
import type { Catalogue } from '../../catalogue.ts';

export const home: Pick<Catalogue, 'menu' | 'help' | 'challenge'> = {
  menu: {
    title: 'Menú',
    continue: 'Continuar',
    saved: (board) => `guardada: ${board}`,
    newGame: 'Nueva partida',
    category: 'Categoría',
    level: 'Nivel',
    language: 'Idioma',
    drawing: 'Dibujo',
    evil: 'Modo tramposo',
    limit: 'Errores permitidos',
    instant: 'Teclas directas',
    daily: 'Palabra del día',
    challenge: 'Lanzar un reto',
    wheel: 'Ruleta',
    practice: 'Práctica',
    statistics: 'Estadísticas',
    help: 'Cómo se juega',
    leave: 'Salir',
    any: 'cualquiera',
    on: 'sí',
    off: 'no',
    about: {
      continue: 'Retoma la última partida que dejaste a medias.',
      newGame: 'Otra palabra de ahorcado, con las opciones de abajo.',
      choice: 'Se guarda y vale desde la próxima palabra.',
      drawing: 'La figura que se va completando con los errores.',
      evil: 'El juego cambia de palabra para esquivar tus letras.',
      instant: 'Cada letra se juega al pulsarla, sin Enter.',
      daily: 'Hoy, la misma palabra para todo el mundo.',
      challenge: 'Elige una palabra secreta o juega con un código.',
      wheel: 'Gira y suma puntos, en familia o contra robots.',
      practice: 'Repite las palabras que fallaste o sacaste con ayuda.',
    },
  },

  help: [
    {
      title: 'Ahorcado',
      body: 'Escribe una letra, o la palabra entera, y pulsa Enter. Fallar o repetir cuenta como error. Pierdes cuando los errores superan el límite. Los números, los símbolos y las teclas pulsadas sin querer no cuentan.',
    },
    {
      title: '¿No te sale?',
      body: 'Pulsa ? para ver la pista. Si lo pulsas otra vez, se te sugiere una letra y la partida cuenta como jugada con ayuda. Al terminar, repasa tus jugadas con r.',
    },
    {
      title: 'Ruleta, reglas clásicas',
      body: 'Gira y pide un carácter: una letra, una cifra o un signo de puntuación. Si aciertas, sumas una vez lo que marca la ruleta y vuelves a girar. Si fallas o repites, pierdes el turno, y la Quiebra te deja sin puntos. Al destaparse la frase, gana quien tenga más puntos.',
    },
    {
      title: 'Ruleta, reglas de concurso',
      body: `Gira y pide una consonante: sumas por cada casilla en que aparezca. También puedes comprar una vocal por ${VOWEL_PRICE} o resolver. Solo quien resuelve se queda con sus puntos de la ronda, ${ROUND_MINIMUM} como mínimo. Quien termina en cabeza juega la ronda final por ${BONUS.prize}; si hay empate, la juega quien ganó una ronda más recientemente.`,
    },
    {
      title: 'Para seguir otro día',
      body: 'Cada jugada se guarda. Sal con Ctrl-D o desde el menú, y la próxima vez elige Continuar.',
    },
    { title: 'Tus propias palabras', body: 'Empieza con: hangwheel --words lista.txt' },
  ],

  challenge: {
    title: 'Lanzar un reto',
    set: 'Elegir una palabra',
    enter: 'Usar un código que te enviaron',
    askSecret: 'Escribe una palabra o una frase. No se verá.',
    askClue: 'Añade una pista o pulsa Enter sin más.',
    askCode: 'Escribe o pega el código.',
    askWay: 'Pulsa Enter para ceder el teclado, o escribe c para crear un código.',
    unplayable: `Con eso no se puede jugar: usa al menos una letra, ningún _ y ${MAX_ANSWER_LENGTH} caracteres como máximo.`,
    mistyped: 'Ese código está mal escrito. Revisa cada carácter o pídelo de nuevo.',
    handOver: 'Ceder el teclado',
    makeCode: 'Crear un código para enviar',
    send: 'Quien lo reciba puede jugar con:',
    staysOnScreen: 'Volverá a mostrarse cuando salgas.',
  },
};
