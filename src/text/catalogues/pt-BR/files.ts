import type { FileProblem } from '../../../words/reader/word-file-error.ts';
import { atLine, files as pt } from '../pt/files.ts';
import { count } from './grammar.ts';

const skipReasons = { ...pt.files.skipReasons, control: 'tem um caractere de controle' };

function describeProblem(file: string, problem: FileProblem): string {
  switch (problem.type) {
    case 'missing':
      return `${file} não existe. Confira o nome e a pasta.`;
    case 'binary':
      return `${file} não é um arquivo de texto. Salve a lista como texto simples ou CSV, em UTF-8.`;
    case 'workbook':
      return `${file} é uma planilha. Salve como CSV e use esse arquivo.`;
    case 'broken-json':
      return `${file} não é um JSON válido${atLine(problem.line)}. Confira as vírgulas, as aspas, as chaves e os colchetes.`;
    case 'broken-xml':
      return `${file} não é um XML válido${atLine(problem.line)}. Confira as tags e escreva & como &amp; (entidades personalizadas não são lidas).`;
    case 'broken-csv':
      return `${file} tem aspas que não foram fechadas${atLine(problem.line)}. Feche ou apague essas aspas.`;
    case 'nothing-playable':
      return `${file} não tem nada para jogar: a linha ${problem.line} ${skipReasons[problem.reason]}. Escreva uma palavra ou frase em cada linha.`;
    default:
      return pt.files.problem(file, problem);
  }
}

export const files: typeof pt = {
  files: {
    ...pt.files,
    problem: describeProblem,
    skipReasons,
    labels: { ...pt.files.labels, file: 'Arquivo', clues: 'Com dica' },
    answers: (n) => count(n, 'palavra para a forca', 'palavras para a forca'),
    phrases: (n) => count(n, 'frase para a roleta', 'frases para a roleta'),
  },
};
