import {
  MAX_ANSWER_LENGTH,
  MAX_ENTRIES,
  MAX_FILE_MEGABYTES,
  MAX_MARKUP_MEGABYTES,
  MAX_NESTING,
} from '../../../lists/reader/limits.ts';
import type { FileProblem } from '../../../lists/reader/word-file-error.ts';
import type { Catalogue } from '../../catalogue.ts';
import { count } from './grammar.ts';

const atLine = (line: number): string => ` (línea ${line})`;

const skipReasons: Catalogue['files']['skipReasons'] = {
  'no-letter': 'no tiene letras',
  underscore: 'tiene un guion bajo',
  control: 'tiene un carácter de control',
  'too-long': `tiene más de ${MAX_ANSWER_LENGTH} caracteres`,
};

function causeAndFix(problem: FileProblem): string {
  switch (problem.type) {
    case 'missing':
      return 'no existe. Revisa el nombre y la carpeta.';
    case 'folder':
      return 'es una carpeta. Indica uno de sus archivos de palabras.';
    case 'no-permission':
      return 'no se puede leer: permiso denegado. Cambia sus permisos o usa una copia.';
    case 'unreadable':
      return `no se puede leer (${problem.code}). Revisa la ruta o usa una copia del archivo.`;
    case 'too-large':
      return `es demasiado grande: el límite es de ${MAX_FILE_MEGABYTES} MB, sin comprimir, y ${MAX_ENTRIES / 1e6} millones de entradas. Usa solo una parte de la lista.`;
    case 'binary':
      return 'no es un archivo de texto. Guarda la lista como texto sin formato o CSV, en UTF-8.';
    case 'markup-too-large':
      return `es demasiado grande: el límite para YAML y Markdown es de ${MAX_MARKUP_MEGABYTES} MB. Prueba con --format typed o guarda la lista como CSV.`;
    case 'too-deep':
      return `tiene más de ${MAX_NESTING} niveles anidados. Guarda las palabras en una lista simple.`;
    case 'unknown-encoding':
      return 'no está en UTF-8, y su texto no encaja con ningún alfabeto en las codificaciones antiguas. Indica la codificación con --encoding o guárdalo en UTF-8.';
    case 'broken-archive':
      return 'está dañado, incompleto o protegido con contraseña, y no se puede descomprimir. Vuelve a guardarlo o descargarlo.';
    case 'no-workbook':
      return 'es un archivo comprimido que no contiene una hoja de cálculo, un documento ni una sola lista. Vuelve a guardarlo, o descomprímelo e indica la lista.';
    case 'other-archive':
      return 'está comprimido en un formato que no se lee. Descomprímelo e indica la lista que contiene.';
    case 'old-office':
      return 'está en un formato antiguo de Office o tiene contraseña. Guárdalo como xlsx, docx o CSV, sin contraseña.';
    case 'anki-package':
      return 'es un paquete de Anki. En Anki, exporta las notas como texto sin formato.';
    case 'web-page':
      return 'es una página web, no una lista. Descarga el archivo original o copia las palabras en un archivo de texto.';
    case 'other-format':
      return `está en formato ${problem.name}, que no se lee. Guarda la lista como texto sin formato, CSV, xlsx o docx.`;
    case 'wrong-format':
      return `no está en formato ${problem.format}. Quita --format.`;
    case 'no-letters':
      return 'no tiene nada con que jugar: ninguna línea tiene letras. Escribe una palabra o frase en cada línea.';
    case 'no-text':
      return 'no tiene palabras en sus listas ni en sus claves. Una lista es así: ["gato", "perro"].';
    case 'no-answers':
      return 'no tiene palabras en una columna que pueda ser la de las respuestas. Indica esa columna con --columns, como en answer=2.';
    case 'unmarked-quiz':
      return 'es un cuestionario, pero ninguna columna indica la opción correcta. Añade la columna "Correcta" o indica las respuestas con --columns.';
    case 'no-such-column':
      return `no tiene la columna "${problem.column}". Dale a --columns un nombre del encabezado o un número hasta ${problem.count}.`;
    case 'broken-yaml':
      return `no es YAML válido${atLine(problem.line)}. Revisa la sangría y pon entre comillas el texto que tenga dos puntos.`;
    case 'empty':
      return 'no tiene palabras. Escribe una respuesta en cada línea.';
    case 'broken-json':
      return `no es JSON válido${atLine(problem.line)}. Revisa las comas, las comillas, los corchetes y las llaves.`;
    case 'broken-xml':
      return `no es XML válido${atLine(problem.line)}. Revisa las etiquetas y escribe & como &amp; (las entidades propias no se leen).`;
    case 'broken-csv':
      return `tiene comillas sin cerrar${atLine(problem.line)}. Ciérralas o quítalas.`;
    case 'not-a-list':
      return 'no contiene una lista de palabras. Usa texto sin formato, CSV, KVTML o una lista JSON como ["gato", "perro"].';
    case 'nothing-playable':
      return `no tiene nada con que jugar: la línea ${problem.line} ${skipReasons[problem.reason]}. Escribe una palabra o frase en cada línea.`;
  }
}

export const files: Pick<Catalogue, 'files'> = {
  files: {
    problem: (file, problem) => `${file} ${causeAndFix(problem)}`,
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
      unpacked: (name) => `Primero se descomprimió: ${name}.`,
      encoding: (name) => `El archivo no está en UTF-8. Sus letras encajan mejor con ${name}.`,
      markers: () => 'Se quitan los números o las viñetas que preceden a las respuestas.',
      wrapping: () => 'Se quitan las comillas y las comas que rodean las respuestas.',
      separator: (sign) => `En cada línea, la pista va después de "${sign}".`,
      pairs: () => 'Cada entrada ocupa dos líneas, la de la respuesta y la de la pista.',
      notes: () => 'Una nota entre paréntesis tras la respuesta es su pista.',
      blanks: () => 'Se quitan las líneas para escribir que siguen a las palabras.',
      questions: () => 'Cada pregunta es la pista de la respuesta que la sigue.',
      counts: () => 'Se quitan los recuentos que siguen a las palabras.',
      flags: () => 'Es un diccionario de Hunspell, así que se quitan los códigos que siguen a cada palabra.',
      items: () => 'Hay varias respuestas en una misma línea.',
      headings: () => 'Los títulos son categorías.',
      sheets: () => 'Los nombres de las hojas son categorías.',
      keys: () => 'Los nombres de las listas son categorías.',
      cloze: () => 'En una nota con huecos, el texto oculto es la respuesta y la frase es la pista.',
      markup: () => 'Se quitan el HTML y los sonidos.',
      quiz: (column) => `Es un cuestionario, y la columna ${column} indica la opción correcta.`,
      'from-zero': () => 'Las opciones se cuentan desde 0.',
      repeats: (column) => `La columna ${column} repite unos pocos valores, así que es la categoría.`,
      numbers: (columns) => `Las columnas de números o fechas no se usan: ${columns}.`,
      unused: (columns) => `Columnas que no se usan: ${columns}.`,
      'part-left-out': (names) => `Queda fuera: ${names}.`,
      'lines-left-out': (lines) => `Líneas que quedan fuera por ser títulos o instrucciones: ${lines}.`,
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
      entries: 'Primeras entradas',
      decisions: 'Cómo se leyó',
      warnings: 'Conviene revisar',
      skipped: 'Entradas omitidas',
    },
    overriding: 'Si no es así, usa --format, --columns o --encoding.',
    titled: (title) => `Lista: ${title}`,
    doubtfulEncoding: (name) =>
      `Ninguna codificación de tu idioma encaja, y la lista se leyó como ${name}. Si las letras salen mal, usa --encoding o --lang.`,
    lines: (numbers) => `líneas ${numbers}`,
    none: 'no hay',
    plainText: 'texto sin formato',
    line: (n) => `línea ${n}`,
    more: (n) => `y ${n} más`,
    answers: (n) => count(n, 'palabra para el ahorcado', 'palabras para el ahorcado'),
    phrases: (n) => count(n, 'frase para la ruleta', 'frases para la ruleta'),
  },
};
