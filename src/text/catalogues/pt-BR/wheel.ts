import { BONUS, VOWEL_PRICE } from '../../../games/wheel/rules/rule-sets.ts';
import type { Regional } from '../../catalogue.ts';
import { agreeing } from '../pt/wheel.ts';
import { count, listed, number } from './grammar.ts';

const points = (n: number): string => count(n, 'ponto', 'pontos');

export const wheel: Regional<'wheel'> = {
  noSolving: 'Nas clássicas não se resolve. Nas da TV e no horário nobre, sim.',
  rules: { show: 'da TV' },
  aboutRules: {
    classic: 'Gire, peça qualquer caractere e descubra a frase toda.',
    show: 'Peça consoantes, compre vogais e resolva. Com rodada final.',
    primetime: 'Com provas rápidas, casa mistério e último giro.',
  },
  wedges: { 'lose-turn': 'Passa a vez' },
  wedgesShort: { 'lose-turn': 'PASSA\nA VEZ' },
  round: (n, of) => `Rodada ${n} de ${of}`,
  bonusRound: 'Rodada final',
  howTo: { choose: 'digite o número' },
  prompts: {
    spin: (name) => `${name}, gire a roleta`,
    choose: (name) => `${name}, é sua vez`,
    character: (name, value) => `${name}, peça um caractere (vale ${number(value)})`,
    solve: (name) => `${name}, diga a resposta`,
    playing: (name) => `${name} está jogando…`,
  },
  warnRepeat: 'Já foi pedido: se repetir, você perde a vez.',
  events: {
    bankrupt: (seat, lost) =>
      lost > 0 ? `${seat.name} perde ${points(lost)}.` : `${seat.name} não tinha nada a perder.`,
    absent: 'não tem',
    skipped: (seat) => `A vez de ${seat.name} foi pulada.`,
    hostTurned: (key) => `Ninguém pode comprar, então o ${key} sai de graça.`,
    roundWon: (seat, phrase, value) => `${seat.name} acerta "${phrase}" e garante ${points(value)}.`,
    roundUnsolved: (phrase) => `Ninguém ganha esta rodada. Era "${phrase}".`,
    bonusStarted: (seat) => `${seat.name} joga a rodada final, valendo ${points(BONUS.prize)}.`,
    tieBreak: 'Deu empate na liderança: joga quem ganhou uma rodada por último.',
    bonusWon: (seat, phrase, value) => `${seat.name} acerta "${phrase}" e ganha ${points(value)}!`,
    winner: (seat, score) =>
      `${seat.name} ${agreeing([seat], { f: 'é a campeã', m: 'é o campeão', neutral: 'vence' })} com ${points(score)}!`,
    tie: (seats, score) => `${listed(seats.map((seat) => seat.name))} dividem a vitória com ${points(score)}!`,
  },
  refusals: {
    'game-over': 'O jogo acabou.',
    'classic-rules': 'Nas regras clássicas não dá para comprar, resolver nem passar.',
    'spin-first': 'Primeiro gire a roleta.',
    'call-first': 'A roleta já parou: agora peça uma letra.',
    'pick-first': 'Primeiro escolha suas letras.',
    'solve-only': 'Você já escolheu as letras: só falta dizer a resposta.',
    'only-vowels': 'Só restam vogais, então não dá para girar a roleta.',
    'no-money': `Uma vogal custa ${VOWEL_PRICE} pontos desta rodada.`,
    'cannot-pass': 'Você só pode passar quando não dá para girar nem comprar.',
    'buzz-first': 'Primeiro toque a campainha.',
    'no-clue': 'Esta frase não tem dica.',
    'not-now': 'Agora não dá para fazer isso.',
    'one-character': 'Peça um caractere só.',
    'not-callable': 'Isso nunca fica escondido, não precisa pedir.',
    'other-script': 'As frases não usam esse alfabeto: confira o idioma do teclado.',
    'consonant-needed': 'Agora precisa ser uma consoante.',
    'vowel-needed': 'Agora precisa ser uma vogal.',
    'empty-solve': 'Digite a frase inteira.',
  },
};

export const primetime: Regional<'primetime'> = {
  mysteryRound: 'Rodada mistério',
  finalRound: 'Último giro',
  events: {
    tossUp: (prize) => `Prova rápida, valendo ${number(prize)} pontos!`,
    tossUpWon: (name, phrase, points) =>
      `${name} acerta "${phrase}", garante ${number(points)} pontos e começa a rodada.`,
    finalRound: 'Um último giro define o valor. Depois, é uma letra para cada um.',
    bonusStarted: (name) => `${name} joga a rodada final, valendo um envelope lacrado.`,
    bonusSolved: (name, phrase) => `${name} acerta "${phrase}"!`,
    envelopeWon: (name, prize) => `O envelope é aberto: ${name} ganha ${number(prize)} pontos!`,
    envelopeLost: (prize) => `O envelope é aberto: tinha ${number(prize)} pontos.`,
    clocksDropped: 'O resto do jogo é sem relógio.',
  },
};

export const bots: Regional<'bots'> = {
  remarks: {
    bold: { bankrupt: 'Foi só um tropeço.', wrong: 'Foi pressa demais.', bigHit: 'Sai da frente!' },
    exact: { solved: 'Exatamente como calculei.' },
    cheery: { solved: 'Oba!', bankrupt: 'Tudo bem, depois tem mais!', wrong: 'Opa! Valeu a tentativa!' },
    gruff: {
      solved: 'Até que enfim.',
      bankrupt: 'Essa roleta está viciada.',
      wrong: 'Quem inventa essas coisas?',
      gamble: 'Vamos logo com isso.',
      bigHit: 'Dá para o gasto.',
    },
  },
};

export const seats: Regional<'seats'> = {
  rounds: 'Rodadas',
  aboutStart: 'Aperte Enter para jogar ou digite o primeiro nome.',
  aboutRounds: 'Quantas rodadas vêm antes da rodada final.',
  aboutTimer: 'Sem relógio, cada um joga na sua vez, com tentativas contadas.',
  aboutSeat: 'Digite um nome. Com as setas, escolha pessoa ou robô.',
};

export const studio: Regional<'studio'> = {
  round: (n) => `Rodada ${n}`,
  playedFor: (points) => `valendo ${points}`,
  atLeast: (points) => `valendo pelo menos ${points}`,
  howToSolve: 'Digite as letras que faltam ou a frase toda.',
  warnGiveUp: 'Aperte Enter de novo para desistir.',
};
