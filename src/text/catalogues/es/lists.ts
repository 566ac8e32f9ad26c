import * as limits from '../../../lists/reader/limits.ts';
import { describeDoubt, describeProblem, type ProblemText } from '../../../lists/reader/problems.ts';
import type { Catalogue } from '../../catalogue.ts';
import { count, number } from './grammar.ts';

const atLine = (line: number): string => ` (línea ${line})`;

const skipReasons: Catalogue['files']['skipReasons'] = {
  'no-letter': 'no tiene letras',
  underscore: 'tiene un guion bajo',
  control: 'tiene un carácter de control',
  'too-long': `tiene más de ${limits.MAX_ANSWER_LENGTH} caracteres`,
};

const problemText: ProblemText = {
  problems: {
    missing: 'no existe. Revisa el nombre y la carpeta.',
    folder: 'es una carpeta. Indica uno de sus archivos de palabras.',
    'no-permission': 'no se puede leer: permiso denegado. Cambia sus permisos o usa una copia.',
    unreadable: ({ code }) => `no se puede leer (${code}). Revisa la ruta o usa una copia del archivo.`,
    'too-large': `es demasiado grande: los límites son ${limits.MAX_FILE_MEGABYTES} MB sin comprimir, ${limits.MAX_LINES / 1e6} millones de líneas y ${limits.MAX_CELLS / 1e6} millones de celdas, o ${limits.MAX_MARKUP_MEGABYTES} MB de YAML o Markdown. Usa solo una parte de la lista.`,
    binary: 'no es un archivo de texto. Guarda la lista como texto sin formato o CSV, en UTF-8.',
    'broken-archive':
      'está dañado, incompleto o protegido con contraseña, y no se puede descomprimir. Vuelve a guardarlo o descargarlo.',
    'no-workbook':
      'es un archivo comprimido que no contiene una hoja de cálculo, un documento ni una sola lista. Vuelve a guardarlo, o descomprímelo e indica la lista.',
    'old-office':
      'está en un formato antiguo de Office o tiene contraseña. Guárdalo como xlsx, docx o CSV, sin contraseña.',
    'anki-package': 'es un paquete de Anki. En Anki, exporta las notas como texto sin formato.',
    'other-format': ({ name }) =>
      `está en formato ${name}, que no se lee. Guarda la lista como texto sin formato, CSV, xlsx o docx.`,
    'wrong-format': ({ format }) => `no está en formato ${format}. Quita --format.`,
    'no-answers':
      'no tiene palabras en una columna que pueda ser la de las respuestas. Indica esa columna con --columns, como en answer=2.',
    'no-such-column': ({ column, count }) =>
      `no tiene la columna "${column}". Dale a --columns un nombre del encabezado o un número hasta ${count}.`,
    empty: 'no tiene palabras. Escribe una respuesta en cada línea.',
    broken: ({ format, line }) =>
      `no es ${format} válido${atLine(line)}. Revisa las comillas, los corchetes y la sangría.`,
    'broken-csv': ({ line }) => `tiene comillas sin cerrar${atLine(line)}. Ciérralas o quítalas.`,
    'not-a-list':
      'no contiene una lista de palabras. Usa texto sin formato, CSV, KVTML o una lista JSON como ["gato", "perro"].',
    'nothing-playable': ({ line, reason }) =>
      `no tiene nada con que jugar: la línea ${line} ${skipReasons[reason]}. Escribe una palabra o frase en cada línea.`,
  },
  unsure: 'se puede leer de más de una manera.',
  doubtCauses: {
    encoding: 'el archivo no está en UTF-8 y estas letras pueden estar mal',
    header: 'puede ser un encabezado o un título',
    separator: 'no está claro dónde se divide la línea',
    columns: 'no está claro qué es cada columna',
    quiz: 'puede ser un test; si las respuestas están mal, guárdalo en dos columnas, cada pregunta junto a su respuesta correcta',
    mixed: 'está escrita de otra forma que las demás; si es un título, termínala con dos puntos',
    sections: 'no está claro qué parte del archivo tiene las palabras',
    sentences: 'parece una oración, no una respuesta',
    markup: 'parece código o etiquetas',
  },
  doubt: (cause, line, text, flags) => `Línea ${line} (${text}): ${cause}. Acláralo con ${flags.join(' o ')}.`,
};

export const files: Catalogue['files'] = {
  problem: (file, problem) => `${file} ${describeProblem(problem, problemText)}`,
  doubt: (doubt) => describeDoubt(doubt, problemText),
  doubtCauses: problemText.doubtCauses,
  skipReasons,
  labels: {
    file: 'Archivo',
    title: 'Título',
    format: 'Formato',
    encoding: 'Codificación',
    language: 'Idioma',
    header: 'Encabezado',
    entries: 'Entradas',
    duplicates: 'Repetidas',
    clues: 'Con pista',
    categories: 'Categorías',
    leftOut: 'Queda fuera',
    skipped: 'Omitidas',
  },
  warnings: {
    garbled: 'Las letras parecen dañadas por una codificación equivocada',
    'clue-has-answer': 'La pista contiene la respuesta',
    'mixed-scripts': 'La respuesta mezcla alfabetos',
    alternatives: 'Las alternativas se juegan como una sola respuesta; deja solo una',
    duplicate: 'Aparece más de una vez, pero solo sale una',
  },
  headings: {
    doubts: 'Dudas',
    entries: 'Primeras entradas',
    warnings: 'Conviene revisar',
    skipped: 'Entradas omitidas',
  },
  overriding: 'Si no es así, usa --format, --columns, --separator, --header o --encoding.',
  titled: (title) => `Lista: ${title}`,
  lines: (numbers) => `líneas ${numbers}`,
  none: 'no hay',
  plainText: 'texto sin formato',
  line: (n) => `línea ${n}`,
  more: (n) => `y ${n} más`,
  answers: (n) => count(n, 'palabra para el ahorcado', 'palabras para el ahorcado'),
  phrases: (n) => count(n, 'frase para la ruleta', 'frases para la ruleta'),
};

export const myLists: Catalogue['myLists'] = {
  title: 'Mis listas',
  tagline: 'tus palabras',
  about: 'Abre un archivo o escribe una lista, y juégala como quieras.',
  untitled: 'Tu lista',
  inPlay: 'en juego',
  openFile: 'Abrir un archivo',
  askFile: 'Arrastra aquí un archivo o escribe su nombre. Enter sin más muestra la carpeta.',
  typeName: 'Escribe un nombre…',
  up: 'Subir una carpeta',
  newList: 'Lista nueva',
  aboutNewList: 'Escribe o pega tus palabras. Se guardan para otro día.',
  askTitle: '¿Cómo se llama la lista?',
  askLines: 'Una palabra por línea, o "palabra - pista". Una línea vacía termina.',
  noLines: 'Escribe al menos una palabra.',
  builtIn: 'Volver a las palabras del juego',
  aboutBuiltIn: 'Las partidas nuevas dejan de usar tu lista.',
  reading: { label: 'Cambiar cómo se lee', about: 'Columnas, encabezado, separador, idioma y más.' },
  forget: { label: 'Quitar de Mis listas', about: 'El archivo se queda donde está.' },
};

export const preview: Catalogue['preview'] = {
  inFile: 'En el archivo',
  roles: { answer: 'respuesta', clue: 'pista', category: 'categoría', none: 'no se usa' },
  accept: 'Usarla así',
  entries: (n, skipped) => count(n, 'entrada', 'entradas') + (skipped > 0 ? `, ${number(skipped)} fuera` : ''),
  aboutAccept: 'Si está bien, pulsa Enter. Tus ajustes se recordarán.',
  doubt: (line, cause) => `Revisa la línea ${line}: ${cause}.`,
  foreign: (letters, language) => `En ${language} no hay ${letters}. Si la lista está en otro idioma, elígelo.`,
  noAnswers: 'Aún no hay nada que jugar. Cambia un ajuste, o guarda la lista con una palabra por línea.',
  sections: { label: 'Partes', about: 'Las hojas o secciones que se juegan.' },
  separator: { label: 'Separador', about: 'Lo que hay entre una respuesta y su pista.' },
  separators: {
    any: 'el signo de cada línea',
    none: 'ninguno',
    tab: 'tabulador',
    space: 'un espacio',
    spaces: 'varios espacios',
    bracket: 'un paréntesis',
    question: 'una interrogación',
    script: 'otra escritura',
    lines: 'pista debajo',
  },
  ownSeparator: { label: 'Otro separador', about: 'Escribe el signo o la palabra que divide las líneas.' },
  header: { label: 'Primera fila', about: 'Un encabezado o un título no se juega.' },
  isHeader: 'encabezado',
  isPlayed: 'se juega',
  column: (n) => `Columna ${n}`,
  aboutColumn: 'Las respuestas son lo que se adivina. Pueden estar en varias columnas.',
  language: { label: 'Idioma', about: 'Decide qué letras acentuadas tienen tecla propia.' },
  encoding: { label: 'Codificación', about: 'Cámbiala hasta que las letras se vean bien.' },
};
