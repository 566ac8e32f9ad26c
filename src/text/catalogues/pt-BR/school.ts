import type { Regional } from '../../catalogue.ts';
import { count, number } from './grammar.ts';

export const quiz: Regional<'quiz'> = {
  right: (n, of) => `Você acertou ${number(n)} de ${number(of)}.`,
  missed: 'errou',
  notAFile: (file) => `${file} não é um arquivo. Indique uma lista de palavras, como semana3.csv.`,
};

export const learn: Regional<'learn'> = { learned: (words) => `Você aprendeu: ${words}.` };

export const classReport: Regional<'classReport'> = {
  problems: {
    'in-use': (file) => `${file} está aberto em outro programa. Feche-o lá.`,
    'no-folder': (file) => `${file} não pode ser criado: a pasta não existe. Confira o caminho.`,
    unwritable: (file) =>
      `${file} não pode ser gravado. Confira as permissões e o espaço livre, ou indique outro arquivo.`,
    'not-a-report': (file) =>
      `${file} não é um relatório do hangwheel e ficou como estava. Um relatório tem os cabeçalhos name, word e result: coloque-os de volta ou indique um arquivo novo.`,
    'not-csv': (file) => `${file} não serve para o relatório, que é um arquivo CSV. Indique um nome terminado em .csv.`,
  },
  resumeWrites: 'As linhas ficam guardadas: depois, "hangwheel resume" as grava.',
  copyThese: 'Acrescente estas linhas a ele:',
  written: (file) => `As linhas pendentes foram gravadas em ${file}.`,
  kept: 'As linhas ficam guardadas e serão gravadas assim que possível.',
  unsaved: 'As linhas serão gravadas assim que possível ou, se não, mostradas ao sair.',
};

export const outputFile: Regional<'outputFile'> = {
  replace: (file) => `${file} já existe. Quer substituí-lo? Digite s ou n:`,
  exists: (file) => `${file} já existe e ficou como estava. Indique outro arquivo ou apague-o primeiro.`,
  wrongKind: (file, ending) => `O hangwheel não grava arquivos como ${file}. Indique um nome terminado em ${ending}.`,
  saved: (file) => `${file} foi salvo.`,
};

export const homework: Regional<'homework'> = {
  aboutName: 'O professor vai ver seu nome com os resultados.',
  save: 'Salvar para entregar',
  saved: (file) => `Envie ${file} ao professor. Ele está nos seus downloads.`,
  copied: 'Cole isto em uma mensagem para o professor.',
  howToOpen: 'Distribua como arquivo ou coloque em qualquer site. Ele abre no navegador.',
  teachers: { about: 'Lição de casa, folhas para imprimir e quem precisa de ajuda.' },
  page: { label: 'Lição de casa', about: 'Um só arquivo para jogar esta lista em qualquer navegador.' },
  spelling: { about: 'Uma página em que os alunos digitam cada palavra inteira.' },
  sheets: { label: 'Folhas para imprimir', about: 'Letras que faltam, um caça-palavras e palavras cruzadas.' },
  shuffle: 'Embaralhar as palavras',
  wholeFolder: 'Ler esta pasta inteira',
};

export const classSummary: Regional<'classSummary'> = {
  passedOver: { unreadable: (file) => `${file} não pode ser lido. Confira o nome e as permissões.` },
  noMisses: 'Ninguém errou nenhuma palavra, por isso a lista não foi gravada.',
  size: (pupils, words) => `${count(pupils, 'aluno', 'alunos')}, ${count(words, 'palavra', 'palavras')}`,
  marks: { unfinished: 'não terminada' },
  changes: 'De uma lista para outra',
  spokenWord: (word, missed, of) => `${word}: errada em ${missed} de ${count(of, 'tentativa', 'tentativas')}.`,
};

export const worksheet: Regional<'worksheet'> = {
  lang: 'pt-BR',
  gaps: 'Letras que faltam',
  gapsTask: 'Escreva em cada quadrado a letra que falta.',
  search: 'Caça-palavras',
  searchTask: 'Encontre e circule cada palavra. Elas estão na horizontal, na vertical e na diagonal.',
  crosswordTask: 'Escreva a palavra de cada dica, com uma letra por quadrado e sem espaços.',
  answers: 'Respostas',
  notInGrid: 'Estas palavras não estão na grade:',
  howToPrint: 'Abra-o em um navegador e imprima.',
};
