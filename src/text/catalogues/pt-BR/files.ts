import type { FileProblem } from '../../../lists/reader/word-file-error.ts';
import { atLine, files as pt } from '../pt/files.ts';
import { count } from './grammar.ts';

const skipReasons = { ...pt.files.skipReasons, control: 'tem um caractere de controle' };

function describeProblem(file: string, problem: FileProblem): string {
  switch (problem.type) {
    case 'missing':
      return `${file} não existe. Confira o nome e a pasta.`;
    case 'binary':
      return `${file} não é um arquivo de texto. Salve a lista como texto simples ou CSV, em UTF-8.`;
    case 'broken-archive':
      return `${file} está danificado, incompleto ou protegido, e não pode ser descompactado. Consiga uma nova cópia.`;
    case 'other-archive':
      return `${file} está compactado em um formato que não é lido. Extraia a lista e indique o nome dela.`;
    case 'no-workbook':
      return `${file} é um arquivo compactado que não contém uma planilha, um documento nem uma única lista. Salve de novo, ou descompacte e indique a lista.`;
    case 'old-office':
      return `${file} está em um formato antigo do Office ou tem senha. Salve como xlsx, docx ou CSV, sem senha.`;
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
    decisions: {
      ...pt.files.decisions,
      clue: (column) => `As dicas estão na coluna ${column}.`,
      unpacked: (name) => `Foi preciso descompactar: ${name}.`,
      separator: (sign) => `Em cada linha, a dica vem depois de "${sign}".`,
      pairs: () => 'Cada entrada ocupa duas linhas, a da resposta e a da dica.',
      notes: () => 'Uma nota entre parênteses depois da resposta é a dica dela.',
      sheets: () => 'Os nomes das abas são categorias.',
      questions: () => 'Cada pergunta é a dica da resposta que vem em seguida.',
      cloze: () => 'Em uma nota com lacunas, o texto oculto é a resposta e a frase é a dica.',
    },
    warnings: {
      ...pt.files.warnings,
      'clue-has-answer': 'A dica contém a resposta',
      'other-script': 'A resposta está em um alfabeto diferente do resto',
      leftovers: 'A resposta pode incluir um número, uma nota ou uma dica',
    },
    headings: { ...pt.files.headings, warnings: 'Vale conferir' },
    answers: (n) => count(n, 'palavra para a forca', 'palavras para a forca'),
    phrases: (n) => count(n, 'frase para a roleta', 'frases para a roleta'),
  },
};
