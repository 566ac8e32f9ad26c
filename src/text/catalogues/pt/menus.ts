import { BONUS, ROUND_MINIMUM, VOWEL_PRICE } from '../../../games/wheel/rules/rule-sets.ts';
import { MAX_ANSWER_LENGTH } from '../../../lists/reader/limits.ts';
import type { Catalogue } from '../../catalogue.ts';
import { count, listed, number } from './grammar.ts';

const fit = (n: number): string => count(n, 'palavra serve', 'palavras servem');

export const menu: Catalogue['menu'] = {
  title: 'Menu',
  continue: 'Continuar',
  backToBoard: 'voltar ao jogo',
  category: 'Categoria',
  level: 'Nível',
  daily: 'Palavra do dia',
  code: 'Usar um código ou endereço',
  friends: 'Com amigos',
  settings: 'Definições',
  statistics: 'Estatísticas',
  help: 'Como jogar',
  helpShort: 'ajuda',
  minutes: (n) => `cerca de ${n} minutos`,
  lineCommands: '/ajuda explica os jogos e /sair termina.',
  lineBack: 'Com 0, volta atrás.',
  about: {
    continue: 'Volte ao último jogo que ficou a meio.',
    code: 'Jogue o jogo que lhe enviaram, ou entre numa sala.',
    friends: 'Abra uma sala, entre noutra ou escolha uma palavra secreta.',
    settings: 'Idioma, palavras, desenhos, vidas e perfis.',
    profile: 'Cada pessoa pode ter os seus jogos e estatísticas.',
    statistics: 'Vitórias, séries e melhores pontuações.',
    unsaved: 'Nada está a ser guardado: se sair, o jogo termina.',
  },
};

export const modes: Catalogue['modes'] = {
  hangman: { label: 'Forca', tagline: 'uma palavra nova', about: 'Uma palavra após outra, até querer parar.' },
  daily: { label: 'Palavra do dia', tagline: 'uma por dia', about: 'Todos os dias uma palavra, igual para todos.' },
  wheel: { label: 'Roda', tagline: 'gire e resolva', about: 'Gire a roda, em família ou contra robôs.' },
  kids: {
    label: 'Para crianças',
    tagline: 'um jardim a crescer',
    about: 'Palavras fáceis, a pista à vista e um jardim que cresce.',
  },
  climb: {
    label: 'Escalada',
    tagline: 'até onde chega?',
    about: 'Palavras cada vez mais difíceis e um recorde a bater.',
  },
  quiz: {
    label: 'Teste',
    tagline: 'com a sua lista',
    about: 'Para estudar: cada palavra de uma lista, uma vez, com a pista.',
  },
  learn: {
    label: 'Aprender',
    tagline: 'uma lista sua',
    about: 'Uma lição curta: as palavras para rever e algumas novas.',
  },
  practice: { label: 'Treino', about: 'Só as palavras para rever.' },
  reverse: { label: 'Aprender ao contrário', about: 'Veja a palavra e escreva a pista.' },
  spelling: { label: 'Ditado', about: 'Escreva cada palavra inteira, sem letras de ajuda.' },
  challenge: {
    label: 'Palavra secreta',
    tagline: 'desafie um amigo',
    about: 'Escolha uma palavra e passe o teclado ou envie um código.',
  },
  race: {
    label: 'Corrida',
    tagline: 'todos de uma vez',
    about: 'A mesma palavra para todos, cada um no seu painel.',
  },
};

export const modeStatus: Catalogue['modeStatus'] = {
  won: (won, played) => `ganhou ${number(won)} de ${number(played)}`,
  played: (n) => count(n, 'jogo', 'jogos'),
  best: (score) => `recorde ${number(score)}`,
  today: { new: 'nova hoje', won: 'acertou', lost: 'não acertou' },
  streak: (days) => `série ${number(days)}`,
};

export const settings: Catalogue['settings'] = {
  pack: {
    label: 'Palavras',
    about: 'Palavras fáceis para crianças, do dia a dia ou raras.',
    values: { kids: 'para crianças', standard: 'comuns', expert: 'raras' },
  },
  category: { label: 'Categoria', about: 'Só saem palavras de uma categoria.' },
  level: { label: 'Nível', about: 'A dificuldade de descobrir a palavra, letra a letra.' },
  lang: { label: 'Idioma', about: 'O idioma das palavras e destes textos.' },
  art: { label: 'Desenho', about: 'A história que os seus palpites vão contando.' },
  limit: { label: 'Vidas', about: 'Cada palpite errado custa uma. Sem vidas, perde a palavra.' },
  evil: { label: 'Modo batoteiro', about: 'A palavra muda para fugir aos seus palpites.' },
  timer: {
    label: 'Relógio no horário nobre',
    about: 'Sem relógio, joga um de cada vez nas provas rápidas e há três tentativas na final.',
  },
  instant: { label: 'Jogar sem Enter', about: 'Basta premir a letra para a jogar.' },
  mouse: { label: 'Rato', about: 'Clique nas teclas, nos cartões e nas linhas. Para selecionar texto, use o Shift.' },
};

export const settingValues: Catalogue['settingValues'] = {
  any: 'qualquer',
  on: 'sim',
  off: 'não',
  ownList: 'a sua lista',
  fromNextWord: 'Vale a partir da próxima palavra.',
};

export const profiles: Catalogue['profiles'] = {
  title: 'Perfil',
  default: 'Principal',
  current: 'em uso',
  add: 'Novo perfil',
  askName: 'Como se chama?',
  noName: 'Escreva um nome, ou prima Esc para voltar.',
};

export const help: Catalogue['help'] = [
  {
    title: 'Forca',
    body: 'Prima uma letra, ou clique nela, para a tentar; com Enter escreve a palavra inteira. Um palpite errado custa uma vida. Repetições, algarismos e símbolos não custam nada, e uma palavra de outro tamanho recebe primeiro um aviso. Com "Jogar sem Enter" desligado, prima Enter depois de cada palpite.',
  },
  {
    title: 'Sem ideias?',
    body: 'Prima ? para ver a pista. Prima de novo para receber uma sugestão de letra, que conta como ajuda. No fim, prima r para rever os seus palpites.',
  },
  {
    title: 'Roda, regras clássicas',
    body: 'Gire e peça um carácter: letra, algarismo ou sinal de pontuação. Se acertar, ganha o valor da roda uma vez e gira de novo. Se falhar ou repetir, passa a vez, e a casa Perde tudo leva-lhe os pontos. Quando a frase está toda à vista, ganha quem tem mais pontos.',
  },
  {
    title: 'Roda, regras do concurso',
    body: `Gire e peça uma consoante, que vale pontos por cada vez que aparece. Também pode comprar uma vogal por ${VOWEL_PRICE} pontos ou resolver. Só quem resolve guarda os pontos da ronda, no mínimo ${number(ROUND_MINIMUM)}. Quem lidera joga a ronda final por ${number(BONUS.prize)} pontos; num empate, joga quem ganhou uma ronda por último.`,
  },
  {
    title: 'Roda, horário nobre',
    body: 'Um episódio inteiro com as regras do concurso. Antes de cada ronda há uma prova rápida: toque a campainha quando souber, mas quem erra fica de fora. Os prémios sobem, a casa mistério esconde um grande prémio ou um Perde tudo, e na última volta é uma letra para cada um. Quem lidera escolhe uma categoria e joga contra o relógio por um envelope fechado.',
  },
  {
    title: 'Voltar ao jogo',
    body: 'Todas as jogadas ficam guardadas. Saia com Ctrl-D ou pelo menu e escolha Continuar da próxima vez.',
    needsSaving: true,
  },
  { title: 'As suas palavras', body: 'Escolha As minhas listas no menu, ou comece com: hangwheel --words lista.txt' },
];

export const challenge: Catalogue['challenge'] = {
  askSecret: 'Escreva uma palavra ou frase. Fica escondida.',
  askClue: 'Junte uma pista, ou prima só Enter.',
  askCode: 'Escreva ou cole um código, ou o endereço de uma sala.',
  askWay: 'Prima Enter para passar o teclado, ou escreva c para obter um código.',
  unplayable: `Isso não dá para jogar: use pelo menos uma letra, nenhum _ e no máximo ${MAX_ANSWER_LENGTH} caracteres.`,
  otherVersion: 'Esse código é de outra versão do hangwheel. Ambos precisam da mais recente.',
  mistyped: 'Esse código tem um erro. Confirme cada carácter ou peça-o de novo.',
  handOver: 'Passar o teclado',
  makeCode: 'Criar um código para enviar',
  send: 'Quem o receber pode jogar com:',
  staysOnScreen: 'O código volta a aparecer quando sair.',
};

export const review: Catalogue['review'] = {
  title: 'Revisão',
  columns: { guess: 'Palpite', fitted: 'Palavras', chance: 'Prob.', best: 'Ideal' },
  legend:
    'Palavras: quantas ainda serviam. Prob.: a probabilidade de o palpite acertar. Ideal: a escolha do computador, feita para ganhar e não só para acertar.',
  skill: 'Perícia',
  luck: 'Sorte',
  score: (name, score) => `${name}: ${score} em 100.`,
  aboutScores:
    'A perícia compara os seus palpites com os do computador. A sorte compara os acertos com as probabilidades: 50 é o normal.',
  noLuck: 'Neste modo a sorte não conta.',
  best: (guess) => `Melhor palpite: ${guess}.`,
  bestCut: (guess, from, to) => `Melhor palpite: ${guess}, que reduziu ${number(from)} palavras a ${number(to)}.`,
  worst: (guess, better) => `Pior palpite: ${guess}. ${better} teria sido melhor.`,
  worstOdds: (guess, chance, better, its) => `Pior palpite: ${guess}, com ${chance} contra ${its} da letra ${better}.`,
  noWorst: 'Nenhum palpite foi pior do que os outros.',
  wordsLeft: (guess, words) => `Depois de ${guess} ${words.length === 1 ? 'restava' : 'restavam'}: ${listed(words)}.`,
  spokenGuess: (guess, isHit, fitted, chance) =>
    `${guess}: ${isHit ? 'certo' : 'errado'}. Palavras possíveis: ${number(fitted)}. Probabilidade: ${chance}.`,
  spokenBest: (letter) => `O computador teria tentado ${letter}.`,
};

export const stats: Catalogue['stats'] = {
  title: 'Estatísticas',
  none: 'Ainda não há jogos terminados. Experimente!',
  hangman: 'Forca',
  played: 'Jogos',
  won: 'Vitórias',
  all: 'Todos',
  unaided: 'Sem ajuda',
  helped: 'Com ajuda',
  streak: (now, best) => `Vitórias seguidas: ${now} (recorde: ${best})`,
  dailyStreak: (now, best) => `Dias seguidos: ${now} (recorde: ${best})`,
  byMistakes: 'Vitórias por número de erros',
  wheel: 'Roda',
  figures: {
    played: 'jogos',
    won: 'vitórias',
    wonInHangman: 'ganhos na forca',
    streak: 'seguidas',
    daily: 'dias seguidos',
    climb: 'melhor escalada',
  },
  details: 'detalhes',
  mostLost: 'As que mais perdeu',
  times: (n) => count(n, 'vez', 'vezes'),
  climb: (played, best) => `Escaladas: ${number(played)} (recorde: ${number(best)})`,
  quiz: (played, won, words) => `Testes: ${number(played)} (palavras certas: ${number(won)} de ${number(words)})`,
  race: (played) => `Corridas: ${number(played)}`,
  spokenTally: (name, played, won) => `${name}: ganhou ${number(won)} de ${number(played)}.`,
  spokenWins: (wins, mistakes) =>
    `${count(wins, 'vitória', 'vitórias')} ${mistakes === 0 ? 'sem erros' : `com ${count(mistakes, 'erro', 'erros')}`}.`,
  wheelPlayed: (n) => count(n, 'jogo na roda', 'jogos na roda'),
  best: 'Recorde',
};

export const solve: Catalogue['solve'] = {
  fit,
  letter: 'Letra',
  order: 'A primeira letra é a melhor para ganhar, nem sempre a mais provável.',
  phrase: 'As contagens somam todas as palavras incompletas.',
  complete: 'Não há nada escondido. Escreva _ no lugar de cada letra em falta.',
};
