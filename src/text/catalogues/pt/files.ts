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

export const atLine = (line: number): string => ` (linha ${line})`;

const skipReasons: Catalogue['files']['skipReasons'] = {
  'no-letter': 'não tem letras',
  underscore: 'tem um sublinhado (_)',
  control: 'tem um carácter de controlo',
  'too-long': `tem mais de ${MAX_ANSWER_LENGTH} caracteres`,
};

function causeAndFix(problem: FileProblem): string {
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
      return `é grande demais: o limite é de ${MAX_FILE_MEGABYTES} MB, sem compressão, e ${MAX_ENTRIES / 1e6} milhões de entradas. Use só uma parte da lista.`;
    case 'binary':
      return 'não é um ficheiro de texto. Guarde a lista como texto simples ou CSV, em UTF-8.';
    case 'markup-too-large':
      return `é grande demais: o limite para YAML e Markdown é de ${MAX_MARKUP_MEGABYTES} MB. Experimente --format typed ou converta a lista para CSV.`;
    case 'too-deep':
      return `tem mais de ${MAX_NESTING} níveis, uns dentro dos outros. Ponha as palavras numa lista simples.`;
    case 'unknown-encoding':
      return 'não está em UTF-8, e o texto não condiz com nenhum alfabeto nas codificações antigas. Indique a codificação com --encoding ou converta o texto para UTF-8.';
    case 'broken-archive':
      return 'está danificado, incompleto ou protegido, e não pode ser descomprimido. Obtenha uma nova cópia.';
    case 'no-workbook':
      return 'está comprimido, mas não contém uma folha de cálculo, um documento nem uma só lista. Guarde-o de novo, ou descomprima-o e indique a lista.';
    case 'other-archive':
      return 'está comprimido num formato que não é lido. Extraia a lista e indique o nome dela.';
    case 'old-office':
      return 'está num formato antigo do Office ou tem palavra-passe. Guarde-o como xlsx, docx ou CSV, sem palavra-passe.';
    case 'anki-package':
      return 'é um pacote do Anki. No Anki, exporte as notas como texto simples.';
    case 'web-page':
      return 'é uma página web, não uma lista. Obtenha o original ou copie as palavras para um editor de texto.';
    case 'other-format':
      return `está no formato ${problem.name}, que não é lido. Converta a lista para texto simples, CSV, xlsx ou docx.`;
    case 'wrong-format':
      return `não está no formato ${problem.format}. Retire --format.`;
    case 'no-letters':
      return 'não tem nada para jogar: nenhuma linha tem letras. Escreva uma palavra ou frase em cada linha.';
    case 'no-text':
      return 'não tem palavras nas listas nem nas chaves. Uma lista é assim: ["gato", "rato"].';
    case 'no-answers':
      return 'não tem palavras numa coluna que possa ser a das respostas. Indique essa coluna com --columns, como em answer=2.';
    case 'unmarked-quiz':
      return 'é um questionário, mas nenhuma coluna indica a opção certa. Acrescente a coluna "Correta" ou indique as respostas com --columns.';
    case 'no-such-column':
      return `não tem a coluna "${problem.column}". Dê a --columns um nome do cabeçalho ou um número até ${problem.count}.`;
    case 'broken-yaml':
      return `não é YAML válido${atLine(problem.line)}. Verifique a indentação e ponha entre aspas o texto que tenha dois pontos.`;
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
    problem: (file, problem) => `${file} ${causeAndFix(problem)}`,
    skipReasons,
    labels: {
      file: 'Ficheiro',
      title: 'Título',
      format: 'Formato',
      encoding: 'Codificação',
      language: 'Idioma',
      header: 'Cabeçalho',
      entries: 'Entradas',
      duplicates: 'Repetidas',
      clues: 'Com pista',
      categories: 'Categorias',
      skipped: 'Ignoradas',
    },
    decisions: {
      answer: (column) => `As respostas estão na coluna ${column}.`,
      clue: (column) => `As pistas estão na coluna ${column}.`,
      category: (column) => `As categorias estão na coluna ${column}.`,
      unpacked: (name) => `Foi preciso descomprimir: ${name}.`,
      encoding: (name) => `O texto não está em UTF-8. As letras condizem melhor com ${name}.`,
      markers: () => 'Os números ou marcadores antes das respostas são retirados.',
      wrapping: () => 'As aspas e as vírgulas em volta das respostas são retiradas.',
      separator: (sign) => `Em cada linha, a pista vem depois de "${sign}".`,
      pairs: () => 'Cada entrada ocupa duas linhas, a da resposta e a da pista.',
      notes: () => 'Uma nota entre parênteses depois da resposta é a sua pista.',
      blanks: () => 'As linhas para escrever depois das palavras são ignoradas.',
      questions: () => 'Cada pergunta é a pista da resposta que vem a seguir.',
      counts: () => 'As contagens depois das palavras são retiradas.',
      flags: () => 'É um dicionário Hunspell, por isso os códigos depois de cada palavra são retirados.',
      items: () => 'Há várias respostas na mesma linha.',
      headings: () => 'Os títulos são categorias.',
      sheets: () => 'Os nomes das folhas são categorias.',
      keys: () => 'Os nomes das listas são categorias.',
      cloze: () => 'Numa nota com lacunas, o texto oculto é a resposta e a frase é a pista.',
      markup: () => 'O HTML e os sons são retirados.',
      quiz: (column) => `É um questionário, e a coluna ${column} indica a opção certa.`,
      'from-zero': () => 'As opções são contadas a partir de 0.',
      repeats: (column) => `A coluna ${column} repete poucos valores, por isso é a categoria.`,
      numbers: (columns) => `As colunas de números ou datas não são usadas: ${columns}.`,
      unused: (columns) => `Colunas não usadas: ${columns}.`,
      'part-left-out': (names) => `Ficou de fora: ${names}.`,
      'lines-left-out': (lines) => `Linhas que ficaram de fora por serem títulos ou instruções: ${lines}.`,
    },
    warnings: {
      garbled: 'As letras parecem corrompidas por uma codificação errada',
      'clue-has-answer': 'A pista contém a resposta',
      'mixed-scripts': 'A resposta mistura alfabetos',
      'other-script': 'A resposta está num alfabeto diferente do resto',
      alternatives: 'As alternativas contam como uma só resposta; deixe apenas uma',
      leftovers: 'A resposta pode incluir um número, uma nota ou uma pista',
      title: 'Pode ser um título; comece a linha com # para que fique de fora',
      duplicate: 'Aparece mais de uma vez, mas só sai uma',
    },
    headings: {
      entries: 'Primeiras entradas',
      decisions: 'Como foi lido',
      warnings: 'Convém verificar',
      skipped: 'Entradas ignoradas',
    },
    overriding: 'Se não for assim, use --format, --columns ou --encoding.',
    titled: (title) => `Lista: ${title}`,
    doubtfulEncoding: (name) =>
      `Nenhuma codificação do seu idioma serve, e a lista foi lida como ${name}. Se as letras saírem erradas, use --encoding ou --lang.`,
    lines: (numbers) => `linhas ${numbers}`,
    none: 'não tem',
    plainText: 'texto simples',
    line: (n) => `linha ${n}`,
    more: (n) => `e mais ${n}`,
    answers: (n) => count(n, 'palavra para a forca', 'palavras para a forca'),
    phrases: (n) => count(n, 'frase para a roda', 'frases para a roda'),
  },
};
