import type { classReport as english } from '../en/class-report.ts';
import { count } from './grammar.ts';

export const classReport: typeof english = {
  classReport: {
    problems: {
      'in-use': (file) => `${file} está aberto em outro programa. Feche-o lá.`,
      'no-folder': (file) => `${file} não pode ser criado: a pasta não existe. Confira o caminho.`,
      unwritable: (file) =>
        `${file} não pode ser gravado. Confira as permissões e o espaço livre, ou indique outro arquivo.`,
      'not-a-report': (file) =>
        `${file} não é um relatório do hangwheel e ficou como estava. Um relatório tem os cabeçalhos name, word e result: coloque-os de volta ou indique um arquivo novo.`,
      'not-csv': (file) =>
        `${file} não serve para o relatório, que é um arquivo CSV. Indique um nome terminado em .csv.`,
    },
    resumeWrites: 'As linhas ficam guardadas: depois, "hangwheel resume" as grava.',
    copyThese: 'Acrescente estas linhas a ele:',
    written: (file) => `As linhas pendentes foram gravadas em ${file}.`,
    kept: 'As linhas ficam guardadas e serão gravadas assim que possível.',
    unsaved: 'As linhas serão gravadas assim que possível ou, se não, mostradas ao sair.',
  },
  outputFile: {
    replace: (file) => `${file} já existe. Quer substituí-lo? Digite s ou n:`,
    exists: (file) => `${file} já existe e ficou como estava. Indique outro arquivo ou apague-o primeiro.`,
    wrongKind: (file, ending) => `O hangwheel não grava arquivos como ${file}. Indique um nome terminado em ${ending}.`,
    saved: (file) => `${file} foi salvo.`,
  },
  classSummary: {
    passedOver: {
      'not-a-report': (file) => `${file} não é um relatório do hangwheel e foi ignorado.`,
      unreadable: (file) => `${file} não pode ser lido. Confira o nome e as permissões.`,
    },
    noRows: 'Não há resultados para mostrar.',
    noMisses: 'Ninguém errou nenhuma palavra, por isso a lista não foi gravada.',
    noList: 'Antes',
    size: (pupils, words) => `${count(pupils, 'aluno', 'alunos')}, ${count(words, 'palavra', 'palavras')}`,
    marks: { right: 'certa', helped: 'com ajuda', lost: 'errada', unfinished: 'não terminada' },
    hardest: 'As mais difíceis',
    missed: 'Erros',
    typed: 'Escreveram',
    changes: 'De uma lista para outra',
    change: 'Evolução',
    spokenPupil: (name, won, of) => `${name}: acertou ${won} de ${of}.`,
    spokenWord: (word, missed, of) => `${word}: errada em ${missed} de ${count(of, 'tentativa', 'tentativas')}.`,
  },
  worksheet: {
    lang: 'pt-BR',
    name: 'Nome',
    date: 'Data',
    gaps: 'Letras que faltam',
    gapsTask: 'Escreva em cada quadrado a letra que falta.',
    search: 'Caça-palavras',
    searchTask: 'Encontre e circule cada palavra. Elas estão na horizontal, na vertical e na diagonal.',
    crossword: 'Palavras cruzadas',
    crosswordTask: 'Escreva a palavra de cada dica, com uma letra por quadrado e sem espaços.',
    across: 'Horizontais',
    down: 'Verticais',
    answers: 'Respostas',
    notInGrid: 'Estas palavras não estão na grade:',
    howToPrint: 'Abra-o em um navegador e imprima.',
  },
};
