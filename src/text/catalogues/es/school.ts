import type { Catalogue } from '../../catalogue.ts';
import { count, number } from './grammar.ts';

export const quiz: Catalogue['quiz'] = {
  place: (n, of) => `palabra ${number(n)} de ${number(of)}`,
  nextWord: 'siguiente palabra',
  startAgain: 'Empezar de nuevo',
  retry: 'Repaso',
  right: (n, of) => `Acertaste ${number(n)} de ${number(of)}.`,
  wellDone: '¡Muy bien!',
  missed: 'fallada',
  mistakes: (n) => `${count(n, 'error', 'errores')}`,
  hints: (n) => `${count(n, 'ayuda', 'ayudas')}`,
  missedWords: (words) => `Para repasar: ${words}.`,
  practise: 'Para jugarlas otra vez: hangwheel --practice',
  playMissed: 'repetir las falladas',
  playMissedShort: 'repetir',
  missedOrLeave: 'Enter para repetir las falladas, /menú para más juegos, q para salir.',
  menuOrLeave: 'Enter para ver más juegos, q para salir.',
  notAFile: (file) => `${file} no es un archivo. Indica una lista de palabras, como semana3.csv.`,
  tooLong: (file, most) =>
    `${file} tiene más de ${number(most)} palabras, demasiadas para un examen. Usa una parte de la lista.`,
  reported: 'Tus resultados están en el informe.',
};

export const recall: Catalogue['recall'] = {
  welcome: 'Escribe cada palabra entera en una línea. Escribe ? si no la sabes.',
  ask: 'Escribe la palabra.',
  look: 'Mírala bien. Enter la tapa.',
  word: (word) => `Tu palabra: ${word}`,
  cover: 'taparla',
  check: 'comprobar',
  pass: 'no la sé',
  hear: 'Oír la palabra',
  right: '¡Correcto!',
  accents: '¡Casi! Fíjate en los acentos.',
  marks: '¡Casi! Fíjate en los espacios y los signos.',
  wrong: 'Todavía no. Mírala otra vez.',
  again: 'Se escribe así. Escríbela una vez más.',
  compared: (typed, right) => `Escribiste ${typed}, y es ${right}.`,
};

export const learn: Catalogue['learn'] = {
  left: (n) => `${n === 1 ? 'queda' : 'quedan'} ${count(n, 'palabra', 'palabras')}`,
  comesAgain: 'Volverá a salir en esta lección.',
  learned: (words) => `Aprendiste: ${words}.`,
  known: (n, of) => `Ya sabes ${number(n)} de ${number(of)}.`,
  due: (n) => `${number(n)} por repasar`,
  stillDue: (n) => `Hoy aún tienes ${count(n, 'palabra', 'palabras')} por repasar.`,
  comeBack: (days) => (days === 1 ? 'Vuelve mañana.' : `Vuelve en ${number(days)} días.`),
  stages: {
    new: (n) => count(n, 'nueva', 'nuevas'),
    started: (n) => count(n, 'empezada', 'empezadas'),
    familiar: (n) => count(n, 'casi sabida', 'casi sabidas'),
    known: (n) => count(n, 'sabida', 'sabidas'),
  },
  more: 'otra lección',
  moreOrLeave: 'Enter para otra lección, /menú para más juegos, q para salir.',
  chooseList: 'Para aprender palabras nuevas, abre Mis listas o escribe: hangwheel learn <archivo>',
  noClues: 'Esta lista no tiene pistas que preguntar, así que no se puede hacer al revés.',
};

export const classReport: Catalogue['classReport'] = {
  problems: {
    'in-use': (file) => `${file} está abierto en otro programa. Ciérralo allí.`,
    'no-folder': (file) => `${file} no se puede crear: su carpeta no existe. Revisa la ruta.`,
    unwritable: (file) =>
      `${file} no se puede escribir. Revisa sus permisos y el espacio libre, o indica otro archivo.`,
    'not-a-report': (file) =>
      `${file} no es un informe de hangwheel y quedó como estaba. Un informe tiene los encabezados name, word y result: restáuralos o indica un archivo nuevo.`,
    'not-csv': (file) =>
      `${file} no sirve para el informe, que es un archivo CSV. Indica un nombre que termine en .csv.`,
  },
  resumeWrites: 'Las filas se conservan: después, "hangwheel resume" las escribe.',
  copyThese: 'Añade tú estas filas:',
  written: (file) => `Las filas pendientes se escribieron en ${file}.`,
  kept: 'Las filas se conservan y se escribirán en cuanto sea posible.',
  unsaved: 'Las filas se escribirán en cuanto sea posible; si no, se mostrarán al salir.',
};

export const outputFile: Catalogue['outputFile'] = {
  replace: (file) => `${file} ya existe. ¿Lo reemplazo? Escribe s o n:`,
  exists: (file) => `${file} ya existe y quedó como estaba. Indica otro archivo o bórralo antes.`,
  wrongKind: (file, ending) => `hangwheel no escribe archivos como ${file}. Indica un nombre que termine en ${ending}.`,
  saved: (file) => `Se guardó ${file}.`,
};

export const homework: Catalogue['homework'] = {
  aboutName: 'Tu profe lo verá junto a tus resultados.',
  done: (n, of) => `Llevas ${n} de ${of}`,
  look: 'Mírala bien y luego tápala.',
  notYou: (name) => `¿No eres ${name}?`,
  toResults: 'Volver a mis resultados',
  save: 'Guardar para entregar',
  saved: (file) => `Envía ${file} a tu profe. Está en tus descargas.`,
  copied: 'Pega esto en un mensaje para tu profe.',
  howToOpen: 'Repártelo como archivo o súbelo a cualquier sitio web. Se abre en un navegador.',
  teachers: { label: 'Para docentes', about: 'Tareas, fichas para imprimir y quién necesita ayuda.' },
  page: { label: 'Página de tarea', about: 'Un solo archivo para jugar esta lista en cualquier navegador.' },
  spelling: { label: 'Prueba de ortografía', about: 'Una página en la que se escribe cada palabra entera.' },
  sheets: { label: 'Fichas para imprimir', about: 'Letras que faltan, una sopa de letras y un crucigrama.' },
  help: { label: 'Quién necesita ayuda', about: 'Elige un informe o una carpeta con las entregas.' },
  shuffle: 'Mezclar las palabras',
  wholeFolder: 'Leer toda esta carpeta',
  results: 'Ver los resultados',
  nextWeek: 'Crear la lista de la próxima semana',
};

export const classSummary: Catalogue['classSummary'] = {
  passedOver: {
    'not-a-report': (file) => `${file} no es un informe de hangwheel y se omitió.`,
    unreadable: (file) => `${file} no se puede leer. Revisa su nombre y sus permisos.`,
  },
  noRows: 'No hay resultados que mostrar.',
  noMisses: 'Nadie falló ninguna palabra, así que no se escribió la lista.',
  noList: 'Antes',
  size: (pupils, words) => `${count(pupils, 'alumno', 'alumnos')}, ${count(words, 'palabra', 'palabras')}`,
  marks: { right: 'acertada', helped: 'con ayuda', lost: 'fallada', unfinished: 'sin terminar' },
  hardest: 'Las más difíciles',
  missed: 'Fallos',
  typed: 'Escribieron',
  changes: 'De una lista a otra',
  change: 'Cambio',
  spokenPupil: (name, won, of) => `${name}: acertó ${won} de ${of}.`,
  spokenWord: (word, missed, of) => `${word}: fallada en ${missed} de ${count(of, 'intento', 'intentos')}.`,
};

export const worksheet: Catalogue['worksheet'] = {
  lang: 'es',
  name: 'Nombre',
  date: 'Fecha',
  gaps: 'Letras que faltan',
  gapsTask: 'Escribe en cada casilla la letra que falta.',
  search: 'Sopa de letras',
  searchTask: 'Busca cada palabra y rodéala. Están en horizontal, en vertical y en diagonal.',
  crossword: 'Crucigrama',
  crosswordTask: 'Escribe la palabra de cada pista, con una letra por casilla y sin espacios.',
  across: 'Horizontales',
  down: 'Verticales',
  answers: 'Soluciones',
  notInGrid: 'Estas palabras no están en la cuadrícula:',
  howToPrint: 'Ábrelo en un navegador e imprímelo.',
};
