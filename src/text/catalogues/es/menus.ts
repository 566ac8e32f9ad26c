import { BONUS, ROUND_MINIMUM, VOWEL_PRICE } from '../../../games/wheel/rules/rule-sets.ts';
import { MAX_ANSWER_LENGTH } from '../../../lists/reader/limits.ts';
import type { Catalogue } from '../../catalogue.ts';
import { count, listed, number } from './grammar.ts';

export const menu: Catalogue['menu'] = {
  title: 'Menú',
  continue: 'Continuar',
  backToBoard: 'volver al tablero',
  category: 'Categoría',
  level: 'Nivel',
  daily: 'Palabra del día',
  code: 'Usar un código o una dirección',
  friends: 'Con amigos',
  settings: 'Ajustes',
  statistics: 'Estadísticas',
  help: 'Cómo se juega',
  helpShort: 'ayuda',
  minutes: (n) => `unos ${n} minutos`,
  lineCommands: '/ayuda explica los juegos y /salir termina.',
  lineBack: 'Con 0 vuelves atrás.',
  about: {
    continue: 'Retoma la última partida que dejaste a medias.',
    code: 'Juega la partida que te enviaron o entra en una sala.',
    friends: 'Abre una sala, entra en otra o elige una palabra secreta.',
    settings: 'Idioma, palabras, dibujos, vidas y perfiles.',
    profile: 'Cada persona puede tener sus partidas y estadísticas.',
    statistics: 'Tus victorias, rachas y mejores marcas.',
    unsaved: 'No se está guardando nada: si sales, la partida termina.',
  },
};

export const modes: Catalogue['modes'] = {
  hangman: {
    label: 'Ahorcado',
    tagline: 'una palabra nueva',
    about: 'Una palabra tras otra, todas las que quieras.',
  },
  daily: { label: 'Palabra del día', tagline: 'una al día', about: 'Hoy, la misma palabra para todo el mundo.' },
  wheel: { label: 'Ruleta', tagline: 'gira y resuelve', about: 'Gira y suma puntos, en familia o contra bots.' },
  kids: {
    label: 'Para niños',
    tagline: 'cultiva un jardín',
    about: 'Palabras fáciles, la pista a la vista y un jardín que crece.',
  },
  climb: {
    label: 'Escalada',
    tagline: '¿llegas a la cima?',
    about: 'Palabras cada vez más difíciles y un récord por batir.',
  },
  quiz: {
    label: 'Examen',
    tagline: 'con tu lista',
    about: 'Para estudiar: cada palabra de una lista, una vez, con su pista.',
  },
  learn: {
    label: 'Aprender',
    tagline: 'tu propia lista',
    about: 'Una lección corta: las palabras por repasar y algunas nuevas.',
  },
  practice: { label: 'Práctica', about: 'Solo las palabras por repasar.' },
  reverse: { label: 'Aprender al revés', about: 'Ves la palabra y escribes su pista.' },
  spelling: { label: 'Dictado', about: 'Escribe cada palabra entera, sin letras de ayuda.' },
  challenge: {
    label: 'Palabra secreta',
    tagline: 'reta a alguien',
    about: 'Elige una palabra y cede el teclado o envía un código.',
  },
  race: {
    label: 'Carrera',
    tagline: 'todos a la vez',
    about: 'La misma palabra para todos, cada uno en su tablero.',
  },
};

export const modeStatus: Catalogue['modeStatus'] = {
  won: (won, played) => `ganaste ${number(won)} de ${number(played)}`,
  played: (n) => count(n, 'partida jugada', 'partidas jugadas'),
  best: (score) => `récord ${number(score)}`,
  today: { new: 'nueva hoy', won: 'resuelta', lost: 'fallada' },
  streak: (days) => `racha ${number(days)}`,
};

export const settings: Catalogue['settings'] = {
  pack: {
    label: 'Palabras',
    about: 'Palabras fáciles para niños, de todos los días o poco comunes.',
    values: { kids: 'para niños', standard: 'comunes', expert: 'para expertos' },
  },
  category: { label: 'Categoría', about: 'Solo salen palabras de una categoría.' },
  level: { label: 'Nivel', about: 'Lo difícil que es sacar la palabra, letra a letra.' },
  lang: { label: 'Idioma', about: 'El idioma de las palabras y de estos textos.' },
  art: { label: 'Dibujo', about: 'La historia que van contando tus jugadas.' },
  limit: { label: 'Vidas', about: 'Cada fallo cuesta una. Sin vidas, pierdes la palabra.' },
  evil: { label: 'Modo tramposo', about: 'El juego cambia de palabra para esquivar tus letras.' },
  timer: {
    label: 'Reloj en horario estelar',
    about: 'Sin reloj, las pruebas rápidas van por turnos y la final tiene tres intentos.',
  },
  instant: { label: 'Teclas directas', about: 'Cada letra se juega al pulsarla, sin Enter.' },
  mouse: { label: 'Ratón', about: 'Haz clic en teclas, tarjetas y filas. Para seleccionar texto, mantén Mayús.' },
};

export const settingValues: Catalogue['settingValues'] = {
  any: 'cualquiera',
  on: 'sí',
  off: 'no',
  ownList: 'tu lista',
  fromNextWord: 'Vale desde la próxima palabra.',
};

export const profiles: Catalogue['profiles'] = {
  title: 'Perfil',
  default: 'Principal',
  current: 'en uso',
  add: 'Nuevo perfil',
  askName: '¿Cómo te llamas?',
  noName: 'Escribe un nombre, o pulsa Esc para volver.',
};

export const help: Catalogue['help'] = [
  {
    title: 'Ahorcado',
    body: 'Pulsa una letra, o haz clic en ella, para probarla; con Enter escribes la palabra entera. Cada fallo cuesta una vida. Las repeticiones, los números y los símbolos no cuestan nada, y una palabra de otra longitud recibe antes un aviso. Sin teclas directas, pulsa Enter tras cada intento.',
  },
  {
    title: '¿No te sale?',
    body: 'Pulsa ? para ver la pista. Si lo pulsas otra vez, se te sugiere una letra y la partida cuenta como jugada con ayuda. Al terminar, analiza tus jugadas con r.',
  },
  {
    title: 'Ruleta, reglas clásicas',
    body: 'Gira y pide un carácter: una letra, una cifra o un signo de puntuación. Si aciertas, sumas una vez lo que marca la ruleta y vuelves a girar. Si fallas o repites, pierdes el turno, y la Quiebra te deja sin puntos. Al destaparse la frase, gana quien tenga más puntos.',
  },
  {
    title: 'Ruleta, reglas de concurso',
    body: `Gira y pide una consonante: sumas por cada casilla en que aparezca. También puedes comprar una vocal por ${VOWEL_PRICE} o resolver. Solo quien resuelve se queda con sus puntos de la ronda, ${number(ROUND_MINIMUM)} como mínimo. Quien termina en cabeza juega la ronda final por ${number(BONUS.prize)}; si hay empate, la juega quien ganó una ronda más recientemente.`,
  },
  {
    title: 'Ruleta, horario estelar',
    body: 'Un programa entero con las reglas de concurso. Antes de cada ronda hay una prueba rápida: toca el pulsador cuando lo sepas, pero si fallas quedas fuera. Los premios suben, el sector misterioso esconde un premio mayor o una Quiebra, y en el último giro se pide una letra por turno. Quien va en cabeza elige una categoría y juega contra el reloj por un sobre cerrado.',
  },
  {
    title: 'Para seguir otro día',
    body: 'Cada jugada se guarda. Sal con Ctrl-D o desde el menú, y la próxima vez elige Continuar.',
    needsSaving: true,
  },
  { title: 'Tus propias palabras', body: 'Elige Mis listas en el menú, o empieza con: hangwheel --words lista.txt' },
];

export const challenge: Catalogue['challenge'] = {
  askSecret: 'Escribe una palabra o una frase. No se verá.',
  askClue: 'Añade una pista o pulsa Enter sin más.',
  askCode: 'Escribe o pega un código o la dirección de una sala.',
  askWay: 'Pulsa Enter para ceder el teclado, o escribe c para crear un código.',
  unplayable: `Con eso no se puede jugar: usa al menos una letra, ningún _ y ${MAX_ANSWER_LENGTH} caracteres como máximo.`,
  otherVersion: 'Ese código es de otra versión de hangwheel. Los dos necesitan la más reciente.',
  mistyped: 'Ese código está mal escrito. Revisa cada carácter o pídelo de nuevo.',
  handOver: 'Ceder el teclado',
  makeCode: 'Crear un código para enviar',
  send: 'Quien lo reciba puede jugar con:',
  staysOnScreen: 'Volverá a mostrarse cuando salgas.',
};

export const review: Catalogue['review'] = {
  title: 'Análisis',
  columns: { guess: 'Jugada', fitted: 'Palabras', chance: 'Prob.', best: 'Ideal' },
  legend:
    'Palabras: cuántas encajaban todavía. Prob.: la probabilidad de acertar con tu jugada. Ideal: la jugada del programa, pensada para ganar más que para acertar.',
  skill: 'Destreza',
  luck: 'Suerte',
  score: (name, score) => `${name}: ${score} de 100.`,
  aboutScores:
    'La destreza compara tus jugadas con las del programa. La suerte compara tus aciertos con las probabilidades: 50 es lo normal.',
  noLuck: 'En el modo tramposo la suerte no cuenta.',
  best: (guess) => `Mejor jugada: ${guess}.`,
  bestCut: (guess, from, to) => `Mejor jugada: ${guess}, que redujo ${number(from)} palabras a ${number(to)}.`,
  worst: (guess, better) => `Peor jugada: ${guess}. La ${better} era mejor.`,
  worstOdds: (guess, chance, better, its) => `Peor jugada: ${guess}, con ${chance} frente al ${its} de la ${better}.`,
  noWorst: 'Ninguna jugada fue peor que las demás.',
  wordsLeft: (guess, words) => `Después de ${guess} ${words.length === 1 ? 'quedaba' : 'quedaban'}: ${listed(words)}.`,
  spokenGuess: (guess, isHit, fitted, chance) =>
    `${guess}: ${isHit ? 'acierto' : 'error'}. Palabras posibles: ${number(fitted)}. Probabilidad: ${chance}.`,
  spokenBest: (letter) => `El programa habría probado la ${letter}.`,
};

export const stats: Catalogue['stats'] = {
  title: 'Estadísticas',
  none: 'Aún no hay partidas terminadas. ¡Juega una!',
  hangman: 'Ahorcado',
  played: 'Partidas',
  won: 'Ganadas',
  all: 'Todas',
  unaided: 'Sin ayuda',
  helped: 'Con ayuda',
  streak: (now, best) => `Racha de victorias: ${now} (récord: ${best})`,
  dailyStreak: (now, best) => `Racha diaria: ${now} (récord: ${best})`,
  byMistakes: 'Victorias según los errores',
  wheel: 'Ruleta',
  figures: {
    played: 'partidas',
    won: 'ganadas',
    wonInHangman: 'ahorcados ganados',
    streak: 'seguidas',
    daily: 'racha diaria',
    climb: 'mejor escalada',
  },
  details: 'detalles',
  mostLost: 'Las más falladas',
  times: (n) => count(n, 'vez', 'veces'),
  climb: (played, best) => `Escaladas: ${number(played)} (récord: ${number(best)})`,
  quiz: (played, won, words) => `Exámenes: ${number(played)} (palabras acertadas: ${number(won)} de ${number(words)})`,
  race: (played) => `Carreras: ${number(played)}`,
  spokenTally: (name, played, won) =>
    `${name}: ${number(won)} de ${count(played, 'partida ganada', 'partidas ganadas')}.`,
  spokenWins: (wins, mistakes) => `${count(wins, 'victoria', 'victorias')} con ${count(mistakes, 'error', 'errores')}.`,
  wheelPlayed: (n) => count(n, 'partida de ruleta', 'partidas de ruleta'),
  best: 'Récord',
};

export const solve: Catalogue['solve'] = {
  fit: (n) => count(n, 'palabra posible', 'palabras posibles'),
  letter: 'Letra',
  order: 'La primera letra es la mejor para ganar, no siempre la más probable.',
  phrase: 'Las cifras suman todas las palabras incompletas.',
  complete: 'En este tablero no hay nada oculto. Escribe _ por cada letra que falte.',
};
