import { BONUS, ROUND_MINIMUM, VOWEL_PRICE } from '../../engine/wheel/constants.ts';
import type { Seat } from '../../store/records.ts';
import { MAX_ANSWER_LENGTH, MAX_ENTRIES, MAX_FILE_MEGABYTES } from '../../words/reader/limits.ts';
import type { FileProblem } from '../../words/reader/word-file-error.ts';
import type { Catalogue } from '../catalogue.ts';
import { count, listed } from '../grammar.ts';

const points = (n: number): string => count(n, 'ponto', 'pontos');
const tiles = (n: number): string => count(n, 'casa virada', 'casas viradas');
const fit = (n: number): string => count(n, 'palavra serve', 'palavras servem');
const atLine = (line: number | null): string => (line === null ? '' : ` (linha ${line})`);

/** The form that agrees with all the seats, or one without gender if they differ or have not said. */
function agreeing(seats: readonly Seat[], forms: { f: string; m: string; neutral: string }): string {
  const gender = seats[0]?.gender;
  return gender && seats.every((seat) => seat.gender === gender) ? forms[gender] : forms.neutral;
}

const skipReasons: Catalogue['files']['skipReasons'] = {
  'no-letter': 'não tem letras',
  underscore: 'tem um traço inferior',
  control: 'tem um carácter de controlo',
  'too-long': `tem mais de ${MAX_ANSWER_LENGTH} caracteres`,
};

function causeAndMend(problem: FileProblem): string {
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
      return `é grande demais: o limite é de ${MAX_FILE_MEGABYTES} MB e ${MAX_ENTRIES / 1e6} milhões de entradas. Use só uma parte da lista.`;
    case 'binary':
      return 'não é um ficheiro de texto. Guarde a lista como texto simples ou CSV, em UTF-8.';
    case 'workbook':
      return 'é uma folha de cálculo. Guarde-a como CSV e use esse ficheiro.';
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

/** Model-written, in European spelling. */
export const pt: Catalogue = {
  languageName: 'português',
  levels: { easy: 'fácil', normal: 'normal', hard: 'difícil' },
  arts: { gallows: 'forca', snowman: 'boneco', flower: 'flor' },
  speech: {
    hidden: 'traço',
    marks: {
      ' ': 'espaço',
      ',': 'vírgula',
      '.': 'ponto',
      "'": 'apóstrofo',
      '-': 'hífen',
      '!': 'ponto de exclamação',
      '?': 'ponto de interrogação',
    },
  },

  keys: {
    guess: 'tentar',
    wholeWord: 'palavra',
    clue: 'pista',
    hint: 'ajuda',
    menu: 'menu',
    playAgain: 'novo jogo',
    review: 'rever',
    leave: 'sair',
    back: 'voltar',
    choose: 'escolher',
    change: 'mudar',
    move: 'mover',
    scroll: 'percorrer',
    next: 'seguinte',
    start: 'começar',
    spin: 'girar',
    call: 'pedir',
    buy: 'comprar vogal',
    buyShort: 'vogal',
    solve: 'resolver',
    pass: 'passar',
    anyKey: 'qualquer tecla',
    skip: 'avança',
  },

  notices: {
    skipped: (n) =>
      `${count(n, 'entrada foi ignorada', 'entradas foram ignoradas')}; "hangwheel words <ficheiro>" diz porquê.`,
    cannotSave: (path) =>
      `Não é possível guardar, mas pode jogar. Liberte espaço ou aponte HANGWHEEL_HOME para uma pasta diferente de ${path}.`,
    damaged: (place) => `Um registo danificado foi ignorado e mantido: ${place}`,
    newer: (place) => `Um registo de um hangwheel mais recente ficou intacto; atualize para o abrir: ${place}`,
    tooSmall: (columns, rows) =>
      `A janela é pequena demais. Aumente-a para ${columns}x${rows} ou mais; o jogo não se perde.`,
    nothingToResume: 'Não há nada para continuar: nenhum jogo ficou a meio.',
    nothingToPractise: 'Nada para treinar: nenhuma palavra está por ganhar sem ajuda.',
    howToLeave: 'Ctrl-D sai.',
    resumed: 'A continuar o jogo guardado.',
  },

  farewell: {
    thanks: 'Até à próxima!',
    hangman: (won, played) => `Ganhou ${won} de ${count(played, 'jogo', 'jogos')}.`,
    wheel: (played) => `Jogos da roda: ${played}.`,
    saved: 'Para continuar: hangwheel resume',
  },

  hangman: {
    status: (board, made, limit, missing) =>
      `Palavra: ${board} (${made}/${limit} erros, ${count(missing, 'oculta', 'ocultas')})`,
    welcome: 'Tente uma letra ou a palavra inteira, uma por linha. Escreva ? para ter ajuda.',
    category: (name) => `Categoria: ${name}.`,
    mistakes: (made, limit) => `Erros ${made}/${limit}`,
    lastChance: 'Mais um erro e perde.',
    missed: 'Falhadas',
    prompt: 'Tente uma letra ou a palavra',
    promptShort: 'Palpite',
    promptInstant: 'Prima uma letra',
    promptWord: 'Palavra inteira',
    hit: (letter, n) => (n === 1 ? `Sim, há um ${letter}.` : `Sim, o ${letter} aparece ${n} vezes.`),
    miss: (letter) => `Não há ${letter}.`,
    wrongWord: (word) => `Não é "${word}".`,
    repeat: (guess) => `Já tinha tentado ${guess}, por isso conta como erro.`,
    repeatIgnored: (letter) => `Já tentou ${letter}. Não conta.`,
    warnRepeat: 'Já tentou isso: repetir conta como erro.',
    warnLength: (typed, needed) => `Escreveu ${count(typed, 'letra', 'letras')}, mas a resposta tem ${needed}.`,
    slips: {
      empty: 'Escreva uma letra ou a palavra e prima Enter.',
      'no-letter': 'Só as letras contam. Não perdeu nada.',
    },
    clue: (clue) => `Pista: ${clue}`,
    thinking: 'A pensar…',
    hint: (letter, fitting, holding) => `Tente ${letter}: ${fit(fitting)}; a letra ${letter} aparece em ${holding}.`,
    hintUnlisted: (letter) => `Tente ${letter}: nenhuma palavra conhecida serve, mas é uma letra provável.`,
    noHint: 'Não há ajuda para esta posição.',
    won: (made) => (made === 0 ? 'Ganhou sem nenhum erro!' : `Ganhou com ${count(made, 'erro', 'erros')}!`),
    lost: 'Perdeu.',
    answer: (answer) => `A resposta era "${answer}".`,
    wasHelped: 'Este jogo conta como jogo com ajuda.',
    again: 'Enter joga de novo, r revê o jogo, q sai.',
    evilNotice: 'Modo malvado ligado: a palavra muda para fugir aos palpites.',
    tally: (won, played) => `ganhou ${won} de ${played}`,
    tags: {
      evil: 'Modo malvado',
      daily: 'Palavra do dia',
      practice: 'Treino',
      challenge: 'Desafio',
      helped: 'com ajuda',
    },
  },

  daily: {
    streak: (days) => `Sequência diária: ${count(days, 'dia', 'dias')}.`,
    share: 'Para partilhar com os amigos:',
  },

  review: {
    title: 'Revisão',
    columns: { guess: 'Palpite', fitted: 'Palavras', chance: 'Prob.', best: 'Ideal' },
    legend:
      'Palavras: quantas ainda serviam. Prob.: a probabilidade de o palpite acertar. Ideal: a escolha do computador, feita para ganhar e não só para acertar.',
    luck: (hits, expected) =>
      `Acertou ${count(hits, 'vez', 'vezes')}; o esperado era ${expected.toFixed(1).replace('.', ',')}.`,
    skill: (agreed, guesses) => `Escolheu como o computador em ${agreed} de ${count(guesses, 'palpite', 'palpites')}.`,
  },

  challenge: {
    title: 'Desafiar um amigo',
    set: 'Escolher uma palavra',
    enter: 'Introduzir um código',
    askSecret: 'Escreva uma palavra ou frase. Fica escondida.',
    askClue: 'Junte uma pista, ou prima só Enter.',
    askCode: 'Escreva ou cole o código.',
    askWay: 'Prima Enter para passar o teclado, ou escreva c para obter um código.',
    unplayable: `Isso não dá para jogar: use pelo menos uma letra, nenhum _ e no máximo ${MAX_ANSWER_LENGTH} caracteres.`,
    mistyped: 'Esse código tem um erro. Confirme cada carácter ou peça-o de novo.',
    handOver: 'Passar o teclado',
    makeCode: 'Criar um código para enviar',
    send: 'Quem o receber pode jogar com:',
    staysOnScreen: 'Volta a aparecer quando sair.',
  },

  menu: {
    title: 'Menu',
    continue: 'Continuar',
    saved: (board) => `guardado: ${board}`,
    newGame: 'Novo jogo',
    category: 'Categoria',
    level: 'Nível',
    language: 'Língua',
    drawing: 'Desenho',
    evil: 'Modo malvado',
    limit: 'Erros permitidos',
    instant: 'Teclas diretas',
    daily: 'Palavra do dia',
    challenge: 'Desafiar um amigo',
    wheel: 'Roda',
    practice: 'Treino',
    statistics: 'Estatísticas',
    help: 'Como jogar',
    leave: 'Sair',
    any: 'qualquer',
    on: 'sim',
    off: 'não',
    about: {
      continue: 'Volte ao último jogo que ficou a meio.',
      newGame: 'Uma nova palavra, com as escolhas abaixo.',
      choice: 'Fica guardado e vale a partir da próxima palavra.',
      drawing: 'O desenho que os erros vão completando.',
      evil: 'A palavra muda para fugir aos seus palpites.',
      instant: 'Cada letra conta logo, sem Enter.',
      daily: 'A mesma palavra para todos, hoje.',
      challenge: 'Escolha uma palavra secreta ou jogue um código.',
      wheel: 'Gire por pontos, em família ou contra robôs.',
      practice: 'Repita as palavras que perdeu ou em que teve ajuda.',
    },
  },

  help: [
    {
      title: 'Forca',
      body: 'Escreva uma letra, ou a palavra inteira, e prima Enter. Um palpite errado ou repetido é um erro. Perde quando os erros passam do limite. Algarismos, símbolos e teclas ao acaso não custam nada.',
    },
    {
      title: 'Sem ideias?',
      body: 'Prima ? para ver a pista. Prima de novo para ter uma sugestão de letra, que conta como ajuda. No fim, r revê os seus palpites.',
    },
    {
      title: 'Roda, regras clássicas',
      body: 'Gire e peça um carácter: letra, algarismo ou sinal de pontuação. Se acertar, ganha o valor da roda uma vez e gira de novo. Se falhar ou repetir, passa a vez, e a casa Perde tudo leva-lhe os pontos. Quando a frase está toda à vista, ganha quem tem mais pontos.',
    },
    {
      title: 'Roda, regras do concurso',
      body: `Gire e peça uma consoante, que rende os pontos por cada casa. Também pode comprar uma vogal por ${VOWEL_PRICE} pontos ou resolver. Só quem resolve guarda os pontos da ronda, no mínimo ${ROUND_MINIMUM}. Quem lidera joga a ronda final por ${BONUS.prize} pontos; num empate, quem ganhou uma ronda há menos tempo.`,
    },
    {
      title: 'Voltar ao jogo',
      body: 'Todas as jogadas ficam guardadas. Saia com Ctrl-D ou pelo menu e escolha Continuar da próxima vez.',
    },
    { title: 'As suas palavras', body: 'Comece com: hangwheel --words lista.txt' },
  ],

  stats: {
    title: 'Estatísticas',
    none: 'Ainda não há jogos terminados. Experimente!',
    hangman: 'Forca',
    played: 'Jogos',
    won: 'Vitórias',
    all: 'Todos',
    unaided: 'Sem ajuda',
    helped: 'Com ajuda',
    streak: (now, best) => `Vitórias seguidas: ${now} (melhor: ${best})`,
    dailyStreak: (now, best) => `Sequência diária: ${now} (melhor: ${best})`,
    byMistakes: 'Vitórias por número de erros',
    wheel: 'Roda',
    wheelPlayed: (n) => count(n, 'jogo da roda', 'jogos da roda'),
    best: 'Melhor',
  },

  seats: {
    title: 'Quem vai jogar?',
    player: (n) => `Jogador ${n}`,
    bot: (n) => `Robô ${n}`,
    botAt: (level) => `robô, ${level}`,
    kinds: { person: 'pessoa', f: 'ela', m: 'ele' },
    rules: 'Regras',
    count: 'Lugares',
    aboutSeat: 'Escreva um nome. As setas escolhem pessoa ou robô.',
    sharedName: (name) => `Há dois lugares com o nome ${name}. Mude um deles.`,
  },

  wheel: {
    rules: { classic: 'clássicas', show: 'do concurso' },
    aboutRules: {
      classic: 'Gire, peça qualquer carácter e descubra a frase toda.',
      show: 'Peça consoantes, compre vogais e resolva. Com ronda final.',
    },
    wedges: { bankrupt: 'Perde tudo', 'lose-turn': 'Perde a vez' },
    wedgesShort: { bankrupt: 'PERDE\nTUDO', 'lose-turn': 'PERDE\nA VEZ' },
    round: (n, of) => `Ronda ${n} de ${of}`,
    bonusRound: 'Ronda final',
    called: 'Pedidas',
    banked: 'total',
    board: (board) => `Painel: ${board}`,
    scores: (scores) => `Pontos: ${scores}`,
    ranking: 'Classificação final',
    again: 'Enter joga de novo, q sai.',
    commands: { spin: 'girar', buy: 'comprar', solve: 'resolver', pass: 'passar' },
    shortcuts: { buy: 'c', solve: 'r', pass: 'p' },
    howTo: {
      spin: 'girar (ou uma linha vazia)',
      buy: `comprar <vogal> (${VOWEL_PRICE})`,
      solve: 'resolver <frase>',
      pass: 'passar',
    },
    prompts: {
      spin: (name) => `${name}, gire a roda`,
      choose: (name) => `${name}, é a sua vez`,
      character: (name, value) => `${name}, peça um carácter (${value})`,
      consonant: (name, value) => `${name}, peça uma consoante (${value})`,
      vowel: (name) => `${name}, compre uma vogal (${VOWEL_PRICE})`,
      solve: (name) => `${name}, resolva`,
      pick: (name, consonants, vowels) =>
        `${name}, escolha ${listed([consonants && count(consonants, 'consoante', 'consoantes'), vowels && 'uma vogal'], 'e')}`,
      tries: (n) => (n === 1 ? 'Resta 1 tentativa.' : `Restam ${n} tentativas.`),
      playing: (name) => `${name} está a jogar…`,
    },
    remaining: { vowels: 'Só restam vogais.', consonants: 'Só restam consoantes.' },
    warnRepeat: 'Já foi pedido: repetir faz perder a vez.',
    events: {
      spun: (seat, wedge) => `${seat.name} gira: ${wedge}.`,
      bankrupt: (seat, lost) =>
        `${seat.name} ${agreeing([seat], { f: 'fica falida', m: 'fica falido', neutral: 'vai à falência' })}${lost > 0 ? ` e perde ${points(lost)}` : ''}.`,
      called: (seat, key) => `${seat.name} pede ${key}`,
      bought: (seat, key) => `${seat.name} compra ${key}`,
      found: tiles,
      absent: 'não há',
      repeated: 'já foi pedido',
      wrongSolve: (seat, text) => `${seat.name} arrisca "${text}": errado.`,
      passed: (seat) => `${seat.name} passa a vez.`,
      hostTurned: (key) => `Ninguém pode comprar, por isso vira-se o ${key}.`,
      roundWon: (seat, phrase, value) => `${seat.name} resolve "${phrase}" e guarda ${points(value)}.`,
      roundUnsolved: (phrase) => `Ninguém ganha esta ronda. Era "${phrase}".`,
      bonusStarted: (seat) => `${seat.name} joga a ronda final por ${points(BONUS.prize)}.`,
      tieBreak: 'Há um empate na liderança: joga quem ganhou uma ronda há menos tempo.',
      picked: (seat, key) => `${seat.name} escolhe ${key}.`,
      bonusTurned: (keys, n) => `${keys}: ${tiles(n)}.`,
      bonusWon: (seat, phrase, value) => `${seat.name} resolve "${phrase}" e ganha ${points(value)}!`,
      bonusLost: (phrase) => `Acabaram as tentativas. Era "${phrase}".`,
      winner: (seat, score) =>
        `${seat.name} ${agreeing([seat], { f: 'é a vencedora', m: 'é o vencedor', neutral: 'vence' })} com ${points(score)}!`,
      tie: (seats, score) =>
        `${listed(
          seats.map((seat) => seat.name),
          'e',
        )} ${agreeing(seats, { f: 'são as vencedoras', m: 'são os vencedores', neutral: 'partilham a vitória' })} com ${points(score)}!`,
    },
    refusals: {
      'game-over': 'O jogo terminou.',
      'classic-rules': 'Nas regras clássicas não se compra, não se resolve nem se passa.',
      'spin-first': 'Gire primeiro a roda.',
      'call-first': 'A roda já parou: faça primeiro o seu pedido.',
      'pick-first': 'Escolha primeiro as suas letras.',
      'solve-only': 'As letras estão escolhidas: agora resolva.',
      'only-vowels': 'Só restam vogais, por isso não se gira a roda.',
      'only-consonants': 'Não restam vogais para comprar.',
      'no-money': `Uma vogal custa ${VOWEL_PRICE} pontos desta ronda.`,
      'cannot-pass': 'Só pode passar quando não pode girar nem comprar.',
      'one-character': 'Peça um único carácter.',
      'not-callable': 'Isso nunca está escondido, não é preciso pedir.',
      'consonant-needed': 'Agora tem de ser uma consoante.',
      'vowel-needed': 'Agora tem de ser uma vogal.',
      'already-chosen': 'Essa letra já está em jogo.',
      'empty-solve': 'Escreva a frase inteira.',
    },
  },

  files: {
    problem: (file, problem) => `${file} ${causeAndMend(problem)}`,
    skipReasons,
    labels: {
      file: 'Ficheiro',
      format: 'Formato',
      encoding: 'Codificação',
      header: 'Cabeçalho',
      entries: 'Entradas',
      duplicates: 'Repetidas',
      clues: 'Com pista',
      categories: 'Categorias',
      skipped: 'Ignoradas',
    },
    none: 'não tem',
    plainText: 'texto simples',
    line: (n) => `linha ${n}`,
    more: (n) => `e mais ${n}`,
    answers: (n) => count(n, 'palavra para a forca', 'palavras para a forca'),
    phrases: (n) => count(n, 'frase para a roda', 'frases para a roda'),
  },

  solve: {
    fit,
    letter: 'Letra',
    order: 'A primeira letra é a melhor para ganhar, nem sempre a mais provável.',
    phrase: 'As contagens somam todas as palavras por completar.',
    complete: 'Não há nada escondido. Escreva _ no lugar de cada letra em falta.',
  },
};
