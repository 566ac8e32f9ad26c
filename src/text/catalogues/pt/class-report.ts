import type { classReport as english } from '../en/class-report.ts';
import { count } from './grammar.ts';

export const classReport: typeof english = {
  classReport: {
    problems: {
      'in-use': (file) => `${file} está aberto noutro programa. Feche-o lá.`,
      'no-folder': (file) => `${file} não pode ser criado: a pasta não existe. Verifique o caminho.`,
      unwritable: (file) =>
        `${file} não pode ser escrito. Verifique as permissões e o espaço livre, ou indique outro ficheiro.`,
      'not-a-report': (file) =>
        `${file} não é um relatório do hangwheel e ficou como estava. Um relatório tem os cabeçalhos name, word e result: reponha-os ou indique um ficheiro novo.`,
      'not-csv': (file) =>
        `${file} não serve para o relatório, que é um ficheiro CSV. Indique um nome terminado em .csv.`,
    },
    resumeWrites: 'As linhas ficam guardadas: depois, "hangwheel resume" escreve-as.',
    copyThese: 'Acrescente-lhe estas linhas:',
    written: (file) => `As linhas pendentes foram escritas em ${file}.`,
    kept: 'As linhas ficam guardadas e serão escritas logo que possível.',
    unsaved: 'As linhas serão escritas logo que possível ou, se não, mostradas ao sair.',
  },
  outputFile: {
    replace: (file) => `${file} já existe. Quer substituí-lo? Escreva s ou n:`,
    exists: (file) => `${file} já existe e ficou como estava. Indique outro ficheiro ou apague-o primeiro.`,
    wrongKind: (file, ending) =>
      `O hangwheel não escreve ficheiros como ${file}. Indique um nome terminado em ${ending}.`,
    saved: (file) => `${file} foi guardado.`,
  },
  homework: {
    aboutName: 'O professor vai vê-lo com os resultados.',
    done: (n, of) => `${n} de ${of} feitas`,
    notYou: (name) => `Não é ${name}?`,
    toResults: 'Voltar aos resultados',
    save: 'Guardar para entregar',
    saved: (file) => `Envie ${file} ao professor. Está nas transferências.`,
    copied: 'Cole isto numa mensagem para o professor.',
    howToOpen: 'Distribua-o como ficheiro ou ponha-o em qualquer site. Abre num navegador.',
    teachers: { label: 'Para professores', about: 'Trabalhos de casa, fichas para imprimir e quem precisa de ajuda.' },
    page: { label: 'Trabalho de casa', about: 'Um só ficheiro para jogar esta lista em qualquer navegador.' },
    spelling: { label: 'Teste de ortografia', about: 'Uma página em que os alunos escrevem cada palavra inteira.' },
    sheets: { label: 'Fichas para imprimir', about: 'Letras em falta, uma sopa de letras e palavras cruzadas.' },
    help: { label: 'Quem precisa de ajuda', about: 'Escolha um relatório ou uma pasta com as entregas.' },
    shuffle: 'Baralhar as palavras',
    wholeFolder: 'Ler toda esta pasta',
    results: 'Ver os resultados',
    nextWeek: 'Criar a lista da próxima semana',
  },
  classSummary: {
    passedOver: {
      'not-a-report': (file) => `${file} não é um relatório do hangwheel e foi ignorado.`,
      unreadable: (file) => `${file} não pode ser lido. Verifique o nome e as permissões.`,
    },
    noRows: 'Não há resultados para mostrar.',
    noMisses: 'Ninguém falhou nenhuma palavra, por isso a lista não foi escrita.',
    noList: 'Antes',
    size: (pupils, words) => `${count(pupils, 'aluno', 'alunos')}, ${count(words, 'palavra', 'palavras')}`,
    marks: { right: 'certa', helped: 'com ajuda', lost: 'errada', unfinished: 'por terminar' },
    hardest: 'As mais difíceis',
    missed: 'Erros',
    typed: 'Escreveram',
    changes: 'De lista para lista',
    change: 'Evolução',
    spokenPupil: (name, won, of) => `${name}: acertou ${won} de ${of}.`,
    spokenWord: (word, missed, of) => `${word}: errada em ${missed} de ${count(of, 'tentativa', 'tentativas')}.`,
  },
  worksheet: {
    lang: 'pt',
    name: 'Nome',
    date: 'Data',
    gaps: 'Letras em falta',
    gapsTask: 'Escreve em cada quadrado a letra que falta.',
    search: 'Sopa de letras',
    searchTask: 'Encontra cada palavra e rodeia-a. Estão na horizontal, na vertical e na diagonal.',
    crossword: 'Palavras cruzadas',
    crosswordTask: 'Escreve a palavra de cada pista, com uma letra por quadrado e sem espaços.',
    across: 'Horizontais',
    down: 'Verticais',
    answers: 'Soluções',
    notInGrid: 'Estas palavras não estão na grelha:',
    howToPrint: 'Abra-o num navegador e imprima-o.',
  },
};
