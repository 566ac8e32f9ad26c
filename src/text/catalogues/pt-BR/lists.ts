import { describeProblem, type ProblemText } from '../../../lists/reader/problems.ts';
import type { Regional } from '../../catalogue.ts';
import * as pt from '../pt/lists.ts';
import { count, number } from './grammar.ts';

const skipReasons = { ...pt.files.skipReasons, control: 'tem um caractere de controle' };

export const problemText: ProblemText = {
  ...pt.problemText,
  problems: {
    ...pt.problemText.problems,
    missing: 'não existe. Confira o nome e a pasta.',
    binary: 'não é um arquivo de texto. Salve a lista como texto simples ou CSV, em UTF-8.',
    'broken-archive': 'está danificado, incompleto ou protegido, e não pode ser descompactado. Consiga uma nova cópia.',
    'no-workbook':
      'é um arquivo compactado que não contém uma planilha, um documento nem uma única lista. Salve de novo, ou descompacte e indique a lista.',
    'old-office': 'está em um formato antigo do Office ou tem senha. Salve como xlsx, docx ou CSV, sem senha.',
    'broken-csv': ({ line }) => `tem aspas que não foram fechadas${pt.atLine(line)}. Feche ou apague essas aspas.`,
    'nothing-playable': ({ line, reason }) =>
      `não tem nada para jogar: a linha ${line} ${skipReasons[reason]}. Escreva uma palavra ou frase em cada linha.`,
  },
};

export const files: Regional<'files'> = {
  problem: (file, problem) => `${file} ${describeProblem(problem, problemText)}`,
  skipReasons,
  labels: { file: 'Arquivo', clues: 'Com dica' },
  warnings: { 'clue-has-answer': 'A dica contém a resposta' },
  headings: { warnings: 'Vale conferir' },
  answers: (n) => count(n, 'palavra para a forca', 'palavras para a forca'),
  phrases: (n) => count(n, 'frase para a roleta', 'frases para a roleta'),
};

export const myLists: Regional<'myLists'> = {
  title: 'Minhas listas',
  tagline: 'suas palavras',
  about: 'Abra um arquivo ou digite uma lista, e jogue como quiser.',
  untitled: 'Sua lista',
  openFile: 'Abrir um arquivo',
  askFile: 'Arraste um arquivo para cá ou digite o nome. Só Enter mostra a pasta.',
  typeName: 'Digite um nome…',
  aboutNewList: 'Digite ou cole as palavras. Elas ficam salvas para a próxima.',
  askTitle: 'Qual é o nome da lista?',
  askLines: 'Uma palavra por linha, ou "palavra - dica". Uma linha vazia termina.',
  noLines: 'Digite pelo menos uma palavra.',
  aboutBuiltIn: 'Os novos jogos deixam de usar sua lista.',
  reading: { label: 'Mudar a leitura' },
  forget: { label: 'Tirar de Minhas listas', about: 'O arquivo continua onde está.' },
};

export const preview: Regional<'preview'> = {
  inFile: 'No arquivo',
  roles: { clue: 'dica', none: 'não usar' },
  entries: (n, skipped) => count(n, 'entrada', 'entradas') + (skipped > 0 ? `, ${number(skipped)} de fora` : ''),
  aboutAccept: 'Se estiver certo, aperte Enter. Suas escolhas ficam salvas.',
  doubt: (line, cause) => `Confira a linha ${line}: ${cause}.`,
  noAnswers: 'Ainda não há nada para jogar. Mude uma escolha, ou salve a lista com uma palavra por linha.',
  sections: { about: 'As planilhas ou seções que entram no jogo.' },
  separator: { about: 'O que fica entre uma resposta e a dica.' },
  ownSeparator: { about: 'Digite o sinal ou a palavra que divide as linhas.' },
  header: { about: 'Um cabeçalho ou um título não entra no jogo.' },
  isPlayed: 'entra no jogo',
  encoding: { about: 'Mude até as letras ficarem certas.' },
};
