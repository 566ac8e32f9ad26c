import { CLEAN_MISTAKES, LIVES, LIVES_BACK, MAX_MULTIPLIER } from '../../../games/climb/rules.ts';
import type { Catalogue } from '../../catalogue.ts';
import { datesOf } from '../../grammar.ts';
import { count, listed, number } from './grammar.ts';

const fit = (n: number): string => count(n, 'palavra serve', 'palavras servem');

export const arts: Catalogue['arts'] = {
  gallows: 'forca',
  snowman: 'boneco de neve',
  flower: 'flor',
  balloons: 'balões',
};

export const hangman: Catalogue['hangman'] = {
  status: (board, made, limit, missing) =>
    `Palavra: ${board} (${made}/${limit} erros, ${count(missing, 'oculta', 'ocultas')})`,
  welcome: 'Tente uma letra ou a palavra inteira, uma por linha. Escreva ? para pedir ajuda.',
  category: (name) => `Categoria: ${name}.`,
  mistakes: (made) => `Erros ${made}`,
  lives: (left) => (left === 0 ? 'sem vidas' : left === 1 ? 'última vida' : `${left} vidas`),
  lastChance: 'Mais um erro e perde.',
  missed: 'Erradas',
  prompt: 'Tente uma letra ou a palavra',
  promptShort: 'Palpite',
  promptInstant: 'Prima uma letra para a tentar',
  promptWord: 'Palavra inteira',
  hit: (letter, n) => (n === 1 ? `Sim, há um ${letter}.` : `Sim, o ${letter} aparece ${n} vezes.`),
  miss: (letter) => `Não há ${letter}.`,
  wrongWord: (word) => `Não é "${word}".`,
  repeat: (guess) => `Já tinha tentado ${guess}, por isso conta como erro.`,
  repeatIgnored: (letter) => `Já tentou ${letter}. Não faz mal.`,
  warnRepeat: 'Já tentou isso: repetir conta como erro.',
  warnLength: (typed, needed) => `Escreveu ${count(typed, 'letra', 'letras')}, mas a resposta tem ${needed}.`,
  held: (warning) => `${warning} Enter envia na mesma.`,
  slips: {
    empty: 'Escreva uma letra ou a palavra e prima Enter.',
    'no-letter': 'Só as letras contam. Não perdeu nada.',
    accent: 'Isso é um acento sem letra. Não perdeu nada.',
    'other-script': 'Estas palavras não usam esse alfabeto: verifique o idioma do teclado. Não perdeu nada.',
    repeat: 'Essa já saiu. Não faz mal.',
  },
  noCommands: 'Os comandos são do modo de linhas. Aqui, as teclas aparecem em baixo. Não custou nada.',
  turnsNothing: 'Essas letras juntas não revelam nenhuma casa. Não perdeu nada.',
  clue: (clue) => `Pista: ${clue}`,
  thinking: 'A pensar…',
  hintInWord: (letter) => `Tente ${letter}: esta letra está na resposta.`,
  hintReminder: (letter) => `Tente ${letter}. Já sabe todas as letras que faltam.`,
  hint: (letter, fitting, holding) => `Tente ${letter}: ${fit(fitting)}; a letra ${letter} aparece em ${holding}.`,
  hintUnlisted: (letter) => `Tente ${letter}: nenhuma palavra conhecida serve, mas é uma letra provável.`,
  hintForced: (letter) => `Tente ${letter}: desta vez a palavra não tem como fugir.`,
  hintDodged: (letter, fitting, holding) =>
    `Tente ${letter}: não deve acertar, mas elimina ${holding} de ${fitting} palavras.`,
  hintDodgeable: (letter) => `Tente ${letter}, mas a palavra pode fugir.`,
  noHint: 'Desta vez não há letra para sugerir.',
  won: (made) => (made === 0 ? 'Ganhou sem nenhum erro!' : `Ganhou com ${count(made, 'erro', 'erros')}!`),
  headlines: { won: 'BOA!', lost: 'OH, NÃO!' },
  lost: 'Perdeu.',
  answer: (answer) => `A resposta era "${answer}".`,
  wasHelped: 'Este jogo fica marcado como "com ajuda".',
  more: 'menu: palavra do dia, roda e mais',
  moreShort: 'mais',
  evilNotice: 'Modo batoteiro: a palavra vai mudando para fugir aos palpites.',
  tally: (won, played) => `ganhou ${won} de ${played}`,
  tags: {
    evil: 'Modo batoteiro',
    daily: 'Palavra do dia',
    practice: 'Treino',
    challenge: 'Desafio',
    helped: 'com ajuda',
  },
};

export const kids: Catalogue['kids'] = {
  headlines: { won: 'VIVA!', lost: 'QUASE!' },
  won: 'Descobriste a palavra. Muito bem!',
  lost: 'Boa tentativa! Esta era difícil.',
  encouragement: 'Para a próxima já sabes.',
  nextWord: 'outra palavra',
  found: (n) => count(n, 'palavra descoberta', 'palavras descobertas'),
  garden: (flowers) => `O teu jardim tem ${count(flowers, 'flor', 'flores')}.`,
};

export const daily: Catalogue['daily'] = {
  streak: (days) => `Palavra do dia: ${days === 1 ? '1 dia' : `${days} dias seguidos`}.`,
  share: 'Para partilhar com os amigos:',
  par: (par) => `par ${par}`,
  aboutPar: (par) =>
    `Par ${par}: o computador ${par === 0 ? 'não errou' : `errou ${count(par, 'vez', 'vezes')}`} nesta palavra.`,
  helpCounts: 'A pista e cada ajuda contam para o par, como um erro.',
  again: 'jogar uma palavra normal',
  againShort: 'outra palavra',
  againOrReview: 'Enter joga uma palavra normal, r revê o jogo, /menu mostra outros jogos, q sai.',
  solverLost: (par) => `Par ${par}: o computador não descobriu esta palavra.`,
  won: 'Ganhou!',
  underPar: (by) => `${by} abaixo do par!`,
  onPar: 'Igualou o par!',
  overPar: (by) => `${by} acima do par.`,
  early: 'Este dia ainda não chegou, por isso o jogo não conta.',
  earlyTag: 'não conta',
  next: (time) => `Próxima palavra daqui a ${time}.`,
  waiting: 'A palavra de hoje está à sua espera.',
  time: (hours, minutes) => (hours > 0 ? `${hours} h ${minutes} min` : `${minutes} min`),
  spokenTime: (hours, minutes) =>
    listed([hours && count(hours, 'hora', 'horas'), minutes && count(minutes, 'minuto', 'minutos')]),
  clue: 'pista',
  spokenResult: (mistakes, isWon) =>
    isWon ? `vitória ${mistakes === 0 ? 'sem erros' : `com ${count(mistakes, 'erro', 'erros')}`}` : 'derrota',
  guesses: { hit: 'certo', miss: 'errado' },
};

export const calendar: Catalogue['calendar'] = {
  ...datesOf('pt-PT'),
  key: 'calendário',
  weekdays: ['dom', 'seg', 'ter', 'qua', 'qui', 'sex', 'sáb'],
  firstWeekday: 1,
  marks: { par: 'par ou melhor', won: 'ganhou', lost: 'perdeu' },
  parShort: 'par',
  today: 'Hoje',
  unplayed: 'Ainda por jogar.',
  begun: 'O jogo ficou a meio.',
  playedIn: (language) => `Jogou em ${language}.`,
  keys: { play: 'jogar', show: 'ver', day: 'dia', month: 'mês' },
  spokenDays: (mark, days, total) => `${mark}: ${total === 1 ? 'dia' : 'dias'} ${listed(days)}.`,
  spokenRun: (first, last) => `${first} a ${last}`,
  notPlayed: 'não jogou',
  toPlayMissed: 'Para jogar um dia em falta: hangwheel --daily AAAA-MM-DD',
  ask: 'Prima Enter para jogar a de hoje, ou escreva um dia deste mês ou uma data (AAAA-MM-DD). Com - ou + muda de mês.',
};

export const climb: Catalogue['climb'] = {
  intro: (height) => `${LIVES} vidas para ${count(height, 'palavra', 'palavras')}, cada vez mais difíceis.`,
  introMore: 'As palavras limpas multiplicam os pontos e devolvem vidas. Arriscar a palavra cedo dá um bónus.',
  rulesLabel: 'regras',
  summary: 'resumo',
  rules: [
    {
      title: 'Vidas',
      body: `São ${LIVES} vidas para toda a escalada. Uma palavra resolvida devolve ${LIVES_BACK.solved}, e uma limpa, ${LIVES_BACK.clean}. A escalada termina no topo ou quando as vidas acabam.`,
    },
    { title: 'Pontos', body: `Quanto mais difícil é a palavra, mais vale.` },
    {
      title: 'Palavras limpas',
      body: `É limpa a palavra resolvida com ${CLEAN_MISTAKES} erro no máximo e sem ajudas. Cada limpa seguida aumenta o multiplicador, até ×${MAX_MULTIPLIER}. Com qualquer outra, volta a ×1.`,
    },
    {
      title: 'Arriscar cedo',
      body: `Acerte na palavra inteira com duas ou mais letras ocultas e ganhe um bónus, tanto maior quanto mais faltarem. Falhar custa uma vida.`,
    },
    {
      title: 'Ajuda',
      body: `? compra a pista por um quarto do valor da palavra e, depois, cada ajuda por metade. Paga-se no fim da palavra, ganhe ou perca.`,
    },
  ],
  standing: (score, lives) => `Tem ${count(score, 'ponto', 'pontos')} e ${count(lives, 'vida', 'vidas')}.`,
  toBeat: (score) => `Marca a superar: ${number(score)}.`,
  worth: (points, times) => `Esta palavra vale ${number(points)} (×${times}).`,
  prices: (clue, hint) => `? compra a pista por ${number(clue)} e, depois, cada ajuda por ${number(hint)}.`,
  hintPrice: (hint) => `Uma ajuda custa ${number(hint)}.`,
  callNow: (bonus) => `Adivinhar a palavra já dá mais ${number(bonus)}.`,
  helpCost: (points) => `A ajuda custou ${count(points, 'ponto', 'pontos')}.`,
  banner: {
    score: 'Pontos',
    worth: 'palavra',
    call: 'arriscar',
    toBeat: 'a superar',
    beaten: 'superou',
    best: 'recorde',
  },
  parts: {
    word: (n) => `${number(n)} pela palavra`,
    call: (n) => `${number(n)} por arriscar`,
    help: (n) => `menos ${number(n)} de ajuda`,
  },
  clean: (times) => `Limpa! A próxima vale ×${times}.`,
  multiplierLost: 'Volta a ×1.',
  livesBack: (n) => `${count(n, 'vida', 'vidas')} de volta.`,
  top: (score) => `Chegou ao topo com ${count(score, 'ponto', 'pontos')}!`,
  fell: (word, height, score) => `Caiu na palavra ${word} de ${height}, com ${count(score, 'ponto', 'pontos')}.`,
  ahead: (n) => `Venceu o desafio por ${number(n)}!`,
  behind: (n) => `Ficou a ${number(n)} de igualar o desafio.`,
  level: 'O desafio terminou empatado.',
  newBest: (score) => `Novo recorde pessoal: ${number(score)}!`,
  best: (score) => `Recorde pessoal: ${number(score)}.`,
  you: 'Eu',
  friend: 'Rival',
  figures: {
    score: 'Pontos',
    solved: 'Palavras',
    clean: 'Limpas',
    mistakes: 'Erros',
  },
  send: 'Um amigo pode escalar as mesmas palavras com:',
  codeKey: 'código para um amigo',
  codeKeyShort: 'código',
};
