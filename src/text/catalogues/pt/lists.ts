import * as limits from '../../../lists/reader/limits.ts';
import { describeDoubt, describeProblem, type ProblemText } from '../../../lists/reader/problems.ts';
import type { Catalogue } from '../../catalogue.ts';
import { count, number } from './grammar.ts';

export const atLine = (line: number): string => ` (linha ${line})`;

const skipReasons: Catalogue['files']['skipReasons'] = {
  'no-letter': 'não tem letras',
  underscore: 'tem um sublinhado (_)',
  control: 'tem um carácter de controlo',
  'too-long': `tem mais de ${limits.MAX_ANSWER_LENGTH} caracteres`,
};

export const problemText: ProblemText = {
  problems: {
    missing: 'não existe. Confirme o nome e a pasta.',
    folder: 'é uma pasta. Indique uma lista de palavras dentro dela.',
    'no-permission': 'não pode ser lido: sem permissão. Altere as permissões ou use uma cópia.',
    unreadable: ({ code }) => `não pode ser lido (${code}). Confirme o caminho ou use uma cópia.`,
    'too-large': `é grande demais: os limites são ${limits.MAX_FILE_MEGABYTES} MB sem compressão, ${limits.MAX_LINES / 1e6} milhões de linhas e ${limits.MAX_CELLS / 1e6} milhões de células, ou ${limits.MAX_MARKUP_MEGABYTES} MB de YAML ou Markdown. Use só uma parte da lista.`,
    binary: 'não é um ficheiro de texto. Guarde a lista como texto simples ou CSV, em UTF-8.',
    'broken-archive': 'está danificado, incompleto ou protegido, e não pode ser descomprimido. Obtenha uma nova cópia.',
    'no-workbook':
      'está comprimido, mas não contém uma folha de cálculo, um documento nem uma só lista. Guarde-o de novo, ou descomprima-o e indique a lista.',
    'old-office':
      'está num formato antigo do Office ou tem palavra-passe. Guarde-o como xlsx, docx ou CSV, sem palavra-passe.',
    'anki-package': 'é um pacote do Anki. No Anki, exporte as notas como texto simples.',
    'other-format': ({ name }) =>
      `está no formato ${name}, que não é lido. Converta a lista para texto simples, CSV, xlsx ou docx.`,
    'wrong-format': ({ format }) => `não está no formato ${format}. Retire --format.`,
    'no-answers':
      'não tem palavras numa coluna que possa ser a das respostas. Indique essa coluna com --columns, como em answer=2.',
    'no-such-column': ({ column, count }) =>
      `não tem a coluna "${column}". Dê a --columns um nome do cabeçalho ou um número até ${count}.`,
    empty: 'não tem palavras. Escreva uma resposta em cada linha.',
    broken: ({ format, line }) =>
      `não é ${format} válido${atLine(line)}. Verifique as aspas, os parênteses e a indentação.`,
    'broken-csv': ({ line }) => `tem aspas por fechar${atLine(line)}. Feche-as ou apague-as.`,
    'not-a-list':
      'não contém uma lista de palavras. Use texto simples, CSV, KVTML ou uma lista JSON como ["gato", "cão"].',
    'nothing-playable': ({ line, reason }) =>
      `não tem nada para jogar: a linha ${line} ${skipReasons[reason]}. Escreva uma palavra ou frase em cada linha.`,
  },
  unsure: 'pode ser lido de mais de uma maneira.',
  doubtCauses: {
    encoding: 'o texto não está em UTF-8, e estas letras podem estar erradas',
    header: 'pode ser um cabeçalho ou um título',
    separator: 'não é claro onde a linha se divide',
    columns: 'não é claro o que é cada coluna',
    quiz: 'pode ser um questionário; se as respostas estiverem erradas, use duas colunas, cada pergunta ao lado da resposta certa',
    mixed: 'está escrita de forma diferente das outras; se for um título, termine-a com dois pontos',
    sections: 'não é claro em que parte estão as palavras',
    sentences: 'parece uma frase, não uma resposta',
    markup: 'parece código ou marcação',
  },
  doubt: (cause, line, text, flags) => `Linha ${line} (${text}): ${cause}. Resolva com ${flags.join(' ou ')}.`,
};

export const files: Catalogue['files'] = {
  problem: (file, problem) => `${file} ${describeProblem(problem, problemText)}`,
  doubt: (doubt) => describeDoubt(doubt, problemText),
  doubtCauses: problemText.doubtCauses,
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
    leftOut: 'Ficou de fora',
    skipped: 'Ignoradas',
  },
  warnings: {
    garbled: 'As letras parecem corrompidas por uma codificação errada',
    'clue-has-answer': 'A pista contém a resposta',
    'mixed-scripts': 'A resposta mistura alfabetos',
    alternatives: 'As alternativas contam como uma só resposta; deixe apenas uma',
    duplicate: 'Aparece mais de uma vez, mas só sai uma',
  },
  headings: {
    doubts: 'Dúvidas',
    entries: 'Primeiras entradas',
    warnings: 'Convém verificar',
    skipped: 'Entradas ignoradas',
  },
  overriding: 'Se não for assim, use --format, --columns, --separator, --header ou --encoding.',
  titled: (title) => `Lista: ${title}`,
  lines: (numbers) => `linhas ${numbers}`,
  none: 'não tem',
  plainText: 'texto simples',
  line: (n) => `linha ${n}`,
  more: (n) => `e mais ${n}`,
  answers: (n) => count(n, 'palavra para a forca', 'palavras para a forca'),
  phrases: (n) => count(n, 'frase para a roda', 'frases para a roda'),
};

export const myLists: Catalogue['myLists'] = {
  title: 'As minhas listas',
  tagline: 'as suas palavras',
  about: 'Abra um ficheiro ou escreva uma lista, e jogue como quiser.',
  untitled: 'A sua lista',
  inPlay: 'em jogo',
  openFile: 'Abrir um ficheiro',
  askFile: 'Arraste um ficheiro para aqui ou escreva o nome. Só Enter mostra a pasta.',
  typeName: 'Escreva um nome…',
  up: 'Subir uma pasta',
  newList: 'Nova lista',
  aboutNewList: 'Escreva ou cole as palavras. Ficam guardadas para a próxima.',
  askTitle: 'Como se chama a lista?',
  askLines: 'Uma palavra por linha, ou "palavra - pista". Uma linha vazia termina.',
  noLines: 'Escreva pelo menos uma palavra.',
  builtIn: 'Voltar às palavras do jogo',
  aboutBuiltIn: 'Os novos jogos deixam de usar a sua lista.',
  reading: { label: 'Mudar como se lê', about: 'Colunas, cabeçalho, separador, idioma e mais.' },
  forget: { label: 'Tirar das minhas listas', about: 'O ficheiro fica onde está.' },
};

export const preview: Catalogue['preview'] = {
  inFile: 'No ficheiro',
  roles: { answer: 'resposta', clue: 'pista', category: 'categoria', none: 'não se usa' },
  accept: 'Usar assim',
  entries: (n, skipped) => count(n, 'entrada', 'entradas') + (skipped > 0 ? `, ${number(skipped)} de fora` : ''),
  aboutAccept: 'Se estiver bem, prima Enter. As escolhas ficam guardadas.',
  doubt: (line, cause) => `Confirme a linha ${line}: ${cause}.`,
  foreign: (letters, language) => `Em ${language} não há ${letters}. Se a lista for de outro idioma, escolha-o.`,
  noAnswers: 'Ainda não há nada para jogar. Mude uma escolha, ou guarde a lista com uma palavra por linha.',
  sections: { label: 'Partes', about: 'As folhas ou secções que se jogam.' },
  separator: { label: 'Separador', about: 'O que fica entre uma resposta e a pista.' },
  separators: {
    any: 'o sinal de cada linha',
    none: 'nenhum',
    tab: 'tabulação',
    space: 'um espaço',
    spaces: 'vários espaços',
    bracket: 'um parêntese',
    question: 'uma interrogação',
    script: 'outra escrita',
    lines: 'na linha seguinte',
  },
  ownSeparator: { label: 'Outro separador', about: 'Escreva o sinal ou a palavra que divide as linhas.' },
  header: { label: 'Primeira linha', about: 'Um cabeçalho ou um título não se joga.' },
  isHeader: 'cabeçalho',
  isPlayed: 'joga-se',
  column: (n) => `Coluna ${n}`,
  aboutColumn: 'As respostas são o que se adivinha. Podem estar em várias colunas.',
  language: { label: 'Idioma', about: 'Decide que letras acentuadas têm tecla própria.' },
  encoding: { label: 'Codificação', about: 'Mude-a até as letras ficarem certas.' },
};
