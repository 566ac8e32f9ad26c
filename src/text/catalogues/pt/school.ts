import type { Catalogue } from '../../catalogue.ts';
import { count, number } from './grammar.ts';

export const quiz: Catalogue['quiz'] = {
  place: (n, of) => `palavra ${number(n)} de ${number(of)}`,
  nextWord: 'próxima palavra',
  startAgain: 'Começar de novo',
  retry: 'Repescagem',
  right: (n, of) => `Acertou ${number(n)} de ${number(of)}.`,
  wellDone: 'Muito bem!',
  missed: 'por acertar',
  mistakes: (n) => `${count(n, 'erro', 'erros')}`,
  hints: (n) => `${count(n, 'ajuda', 'ajudas')}`,
  missedWords: (words) => `Para rever: ${words}.`,
  practise: 'Para jogar com elas outra vez: hangwheel --practice',
  playMissed: 'repetir as que errou',
  playMissedShort: 'repetir',
  missedOrLeave: 'Enter repete as palavras que errou, /menu mostra outros jogos, q sai.',
  menuOrLeave: 'Enter mostra outros jogos, q sai.',
  notAFile: (file) => `${file} não é um ficheiro. Indique uma lista de palavras, como semana3.csv.`,
  tooLong: (file, most) =>
    `${file} tem mais de ${number(most)} palavras, demais para um teste. Use uma parte da lista.`,
  reported: 'Os resultados estão no relatório.',
};

export const recall: Catalogue['recall'] = {
  welcome: 'Escreva cada palavra inteira numa linha. Escreva ? se não souber.',
  ask: 'Escreva a palavra.',
  look: 'Olhe bem para a palavra. Enter esconde.',
  word: (word) => `A sua palavra: ${word}`,
  cover: 'esconder',
  check: 'verificar',
  pass: 'não sei',
  hear: 'Ouvir a palavra',
  right: 'Certo!',
  accents: 'Quase! Atenção aos acentos.',
  marks: 'Quase! Atenção aos espaços e à pontuação.',
  wrong: 'Ainda não. Olhe mais uma vez.',
  again: 'É assim que se escreve. Escreva mais uma vez.',
  compared: (typed, right) => `Escreveu ${typed}, e o certo é ${right}.`,
};

export const learn: Catalogue['learn'] = {
  left: (n) => `${n === 1 ? 'falta' : 'faltam'} ${count(n, 'palavra', 'palavras')}`,
  comesAgain: 'Vai aparecer outra vez nesta lição.',
  learned: (words) => `Aprendeu: ${words}.`,
  known: (n, of) => `Já sabe ${number(n)} de ${number(of)}.`,
  due: (n) => `${number(n)} para rever`,
  stillDue: (n) => `Hoje ainda há ${count(n, 'palavra', 'palavras')} para rever.`,
  comeBack: (days) => (days === 1 ? 'Volte amanhã.' : `Volte daqui a ${number(days)} dias.`),
  stages: {
    new: (n) => count(n, 'nova', 'novas'),
    started: (n) => count(n, 'começada', 'começadas'),
    familiar: (n) => count(n, 'quase sabida', 'quase sabidas'),
    known: (n) => count(n, 'sabida', 'sabidas'),
  },
  more: 'outra lição',
  moreOrLeave: 'Enter começa outra lição, /menu mostra outros jogos, q sai.',
  chooseList: 'Para aprender palavras novas, abra as suas listas ou escreva: hangwheel learn <lista>',
  noClues: 'Esta lista não tem pistas para perguntar, por isso não pode ser invertida.',
};

export const classReport: Catalogue['classReport'] = {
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
};

export const outputFile: Catalogue['outputFile'] = {
  replace: (file) => `${file} já existe. Quer substituí-lo? Escreva s ou n:`,
  exists: (file) => `${file} já existe e ficou como estava. Indique outro ficheiro ou apague-o primeiro.`,
  wrongKind: (file, ending) =>
    `O hangwheel não escreve ficheiros como ${file}. Indique um nome terminado em ${ending}.`,
  saved: (file) => `${file} foi guardado.`,
};

export const homework: Catalogue['homework'] = {
  aboutName: 'O professor vai vê-lo com os resultados.',
  done: (n, of) => `${n} de ${of} feitas`,
  look: 'Olhe bem para a palavra e depois esconda-a.',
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
};

export const classSummary: Catalogue['classSummary'] = {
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
};

export const worksheet: Catalogue['worksheet'] = {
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
};
