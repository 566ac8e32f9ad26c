import { MAX_ANSWER_LENGTH, MAX_ENTRIES, MAX_FILE_MEGABYTES } from '../../../words/reader/limits.ts';
import type { FileProblem } from '../../../words/reader/word-file-error.ts';
import type { Catalogue } from '../../catalogue.ts';
import { count } from './grammar.ts';

const atLine = (line: number | null): string => (line === null ? '' : ` (línea ${line})`);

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
      return `es demasiado grande: el límite es de ${MAX_FILE_MEGABYTES} MB y ${MAX_ENTRIES / 1e6} millones de entradas. Usa solo una parte de la lista.`;
    case 'binary':
      return 'no es un archivo de texto. Guarda la lista como texto sin formato o CSV, en UTF-8.';
    case 'workbook':
      return 'es una hoja de cálculo. Guárdala como CSV y usa ese archivo.';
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
      format: 'Formato',
      encoding: 'Codificación',
      header: 'Encabezado',
      entries: 'Entradas',
      duplicates: 'Repetidas',
      clues: 'Con pista',
      categories: 'Categorías',
      skipped: 'Omitidas',
    },
    none: 'no hay',
    plainText: 'texto sin formato',
    line: (n) => `línea ${n}`,
    more: (n) => `y ${n} más`,
    answers: (n) => count(n, 'palabra para el ahorcado', 'palabras para el ahorcado'),
    phrases: (n) => count(n, 'frase para la ruleta', 'frases para la ruleta'),
  },
};
