import {
  MAX_ANSWER_LENGTH,
  MAX_CELLS,
  MAX_FILE_MEGABYTES,
  MAX_LINES,
  MAX_MARKUP_MEGABYTES,
} from '../../../lists/reader/limits.ts';
import { describeDoubt, describeProblem, type ProblemText } from '../../../lists/reader/problems.ts';
import type { Catalogue } from '../../catalogue.ts';
import { count } from './grammar.ts';

const atLine = (line: number): string => ` (línea ${line})`;

const skipReasons: Catalogue['files']['skipReasons'] = {
  'no-letter': 'no tiene letras',
  underscore: 'tiene un guion bajo',
  control: 'tiene un carácter de control',
  'too-long': `tiene más de ${MAX_ANSWER_LENGTH} caracteres`,
};

const problemText: ProblemText = {
  problems: {
    missing: 'no existe. Revisa el nombre y la carpeta.',
    folder: 'es una carpeta. Indica uno de sus archivos de palabras.',
    'no-permission': 'no se puede leer: permiso denegado. Cambia sus permisos o usa una copia.',
    unreadable: ({ code }) => `no se puede leer (${code}). Revisa la ruta o usa una copia del archivo.`,
    'too-large': `es demasiado grande: los límites son ${MAX_FILE_MEGABYTES} MB sin comprimir, ${MAX_LINES / 1e6} millones de líneas y ${MAX_CELLS / 1e6} millones de celdas. Usa solo una parte de la lista.`,
    binary: 'no es un archivo de texto. Guarda la lista como texto sin formato o CSV, en UTF-8.',
    'markup-too-large': `es demasiado grande: el límite para YAML y Markdown es de ${MAX_MARKUP_MEGABYTES} MB. Prueba con --format typed o guarda la lista como CSV.`,
    'broken-archive':
      'está dañado, incompleto o protegido con contraseña, y no se puede descomprimir. Vuelve a guardarlo o descargarlo.',
    'no-workbook':
      'es un archivo comprimido que no contiene una hoja de cálculo, un documento ni una sola lista. Vuelve a guardarlo, o descomprímelo e indica la lista.',
    'other-archive': 'está comprimido en un formato que no se lee. Descomprímelo e indica la lista que contiene.',
    'old-office':
      'está en un formato antiguo de Office o tiene contraseña. Guárdalo como xlsx, docx o CSV, sin contraseña.',
    'anki-package': 'es un paquete de Anki. En Anki, exporta las notas como texto sin formato.',
    'web-page':
      'es una página web, no una lista. Descarga el archivo original o copia las palabras en un archivo de texto.',
    'other-format': ({ name }) =>
      `está en formato ${name}, que no se lee. Guarda la lista como texto sin formato, CSV, xlsx o docx.`,
    'wrong-format': ({ format }) => `no está en formato ${format}. Quita --format.`,
    'no-letters': 'no tiene nada con que jugar: ninguna línea tiene letras. Escribe una palabra o frase en cada línea.',
    'no-answers':
      'no tiene palabras en una columna que pueda ser la de las respuestas. Indica esa columna con --columns, como en answer=2.',
    'no-such-column': ({ column, count }) =>
      `no tiene la columna "${column}". Dale a --columns un nombre del encabezado o un número hasta ${count}.`,
    'broken-yaml': ({ line }) =>
      `no es YAML válido${atLine(line)}. Revisa la sangría y pon entre comillas el texto que tenga dos puntos.`,
    empty: 'no tiene palabras. Escribe una respuesta en cada línea.',
    'broken-json': ({ line }) =>
      `no es JSON válido${atLine(line)}. Revisa las comas, las comillas, los corchetes y las llaves.`,
    'broken-xml': ({ line }) =>
      `no es XML válido${atLine(line)}. Revisa las etiquetas y escribe & como &amp; (las entidades propias no se leen).`,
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
    mixed: 'está escrita de otra forma que las demás',
    sections: 'no está claro qué parte del archivo tiene las palabras',
    sentences: 'parece una oración, no una respuesta',
    markup: 'parece código o etiquetas',
  },
  doubt: (cause, line, text, flags) => `Línea ${line} (${text}): ${cause}. Acláralo con ${flags.join(' o ')}.`,
};

export const files: Pick<Catalogue, 'files'> = {
  files: {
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
      skipped: 'Omitidas',
    },
    decisions: {
      answer: (column) => `Las respuestas están en la columna ${column}.`,
      clue: (column) => `Las pistas están en la columna ${column}.`,
      category: (column) => `Las categorías están en la columna ${column}.`,
      unused: (columns) => `Columnas que no se usan: ${columns}.`,
      'part-left-out': (names) => `Queda fuera: ${names}.`,
      separator: (sign) => `Las líneas se dividen en: ${sign}`,
    },
    warnings: {
      garbled: 'Las letras parecen dañadas por una codificación equivocada',
      'clue-has-answer': 'La pista contiene la respuesta',
      'mixed-scripts': 'La respuesta mezcla alfabetos',
      'other-script': 'La respuesta está en un alfabeto distinto del resto',
      alternatives: 'Las alternativas se juegan como una sola respuesta; deja solo una',
      leftovers: 'La respuesta quizá incluya un número, una nota o una pista',
      title: 'Puede ser un título; empieza la línea con # para dejarlo fuera',
      duplicate: 'Aparece más de una vez, pero solo sale una',
    },
    headings: {
      doubts: 'Dudas',
      entries: 'Primeras entradas',
      decisions: 'Cómo se leyó',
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
  },
};
