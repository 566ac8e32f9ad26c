import { MAX_ANSWER_LENGTH, MAX_ENTRIES, MAX_FILE_MEGABYTES } from '../../../words/reader/limits.ts';
import type { FileProblem } from '../../../words/reader/word-file-error.ts';
import type { Catalogue } from '../../catalogue.ts';
import { count } from './grammar.ts';

export const atLine = (line: number | null): string => (line === null ? '' : ` (linha ${line})`);

const skipReasons: Catalogue['files']['skipReasons'] = {
  'no-letter': 'não tem letras',
  underscore: 'tem um sublinhado (_)',
  control: 'tem um carácter de controlo',
  'too-long': `tem mais de ${MAX_ANSWER_LENGTH} caracteres`,
};

function causeAndMend(problem: FileProblem): string {
  switch (problem.type) {
    case 'missing':
      return 'não existe. Confirme o nome e a pasta.';
    case 'folder':
      return 'é uma pasta. Indique uma lista de palavras dentro dela.';
    case 'no-permission':
      return 'não pode ser lido: sem permissão. Altere as permissões ou use uma cópia.';
    case 'unreadable':
      return `não pode ser lido (${problem.code}). Confirme o caminho ou use uma cópia.`;
    case 'too-large':
      return `é grande demais: o limite é de ${MAX_FILE_MEGABYTES} MB e ${MAX_ENTRIES / 1e6} milhões de entradas. Use só uma parte da lista.`;
    case 'binary':
      return 'não é um ficheiro de texto. Guarde a lista como texto simples ou CSV, em UTF-8.';
    case 'workbook':
      return 'é uma folha de cálculo. Guarde-a como CSV e use esse ficheiro.';
    case 'empty':
      return 'não tem palavras. Escreva uma resposta em cada linha.';
    case 'broken-json':
      return `não é JSON válido${atLine(problem.line)}. Verifique as vírgulas, as aspas e os parênteses.`;
    case 'broken-xml':
      return `não é XML válido${atLine(problem.line)}. Verifique as etiquetas e escreva & como &amp; (as entidades próprias não são lidas).`;
    case 'broken-csv':
      return `tem aspas por fechar${atLine(problem.line)}. Feche-as ou apague-as.`;
    case 'not-a-list':
      return 'não contém uma lista de palavras. Use texto simples, CSV, KVTML ou uma lista JSON como ["gato", "cão"].';
    case 'nothing-playable':
      return `não tem nada para jogar: a linha ${problem.line} ${skipReasons[problem.reason]}. Escreva uma palavra ou frase em cada linha.`;
  }
}

export const files: Pick<Catalogue, 'files'> = {
  files: {
    problem: (file, problem) => `${file} ${causeAndMend(problem)}`,
    skipReasons,
    labels: {
      file: 'Ficheiro',
      format: 'Formato',
      encoding: 'Codificação',
      header: 'Cabeçalho',
      entries: 'Entradas',
      duplicates: 'Repetidas',
      clues: 'Com pista',
      categories: 'Categorias',
      skipped: 'Ignoradas',
    },
    none: 'não tem',
    plainText: 'texto simples',
    line: (n) => `linha ${n}`,
    more: (n) => `e mais ${n}`,
    answers: (n) => count(n, 'palavra para a forca', 'palavras para a forca'),
    phrases: (n) => count(n, 'frase para a roda', 'frases para a roda'),
  },
};
