import { describeProblem, type ProblemText } from '../../../lists/reader/problems.ts';
import { atLine, problemText as european, files as pt } from '../pt/files.ts';
import { count } from './grammar.ts';

const skipReasons = { ...pt.files.skipReasons, control: 'tem um caractere de controle' };

const problemText: ProblemText = {
  ...european,
  problems: {
    ...european.problems,
    missing: 'não existe. Confira o nome e a pasta.',
    binary: 'não é um arquivo de texto. Salve a lista como texto simples ou CSV, em UTF-8.',
    'broken-archive': 'está danificado, incompleto ou protegido, e não pode ser descompactado. Consiga uma nova cópia.',
    'no-workbook':
      'é um arquivo compactado que não contém uma planilha, um documento nem uma única lista. Salve de novo, ou descompacte e indique a lista.',
    'old-office': 'está em um formato antigo do Office ou tem senha. Salve como xlsx, docx ou CSV, sem senha.',
    'broken-csv': ({ line }) => `tem aspas que não foram fechadas${atLine(line)}. Feche ou apague essas aspas.`,
    'nothing-playable': ({ line, reason }) =>
      `não tem nada para jogar: a linha ${line} ${skipReasons[reason]}. Escreva uma palavra ou frase em cada linha.`,
  },
};

export const files: typeof pt = {
  files: {
    ...pt.files,
    problem: (file, problem) => `${file} ${describeProblem(problem, problemText)}`,
    skipReasons,
    labels: { ...pt.files.labels, file: 'Arquivo', clues: 'Com dica' },
    warnings: {
      ...pt.files.warnings,
      'clue-has-answer': 'A dica contém a resposta',
    },
    headings: { ...pt.files.headings, warnings: 'Vale conferir' },
    answers: (n) => count(n, 'palavra para a forca', 'palavras para a forca'),
    phrases: (n) => count(n, 'frase para a roleta', 'frases para a roleta'),
  },
};
