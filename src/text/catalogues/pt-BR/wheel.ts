import { BONUS, VOWEL_PRICE } from '../../../games/wheel/rules/rule-sets.ts';
import { agreeing, wheel as european } from '../pt/wheel.ts';
import { count, listed } from './grammar.ts';

const pt = european.wheel;
const points = (n: number): string => count(n, 'ponto', 'pontos');

export const wheel: typeof european = {
  wheel: {
    ...pt,
    noSolving: 'Nas clássicas não se resolve. Nas da TV e no horário nobre, sim.',
    rules: { ...pt.rules, show: 'da TV' },
    aboutRules: {
      classic: 'Gire, peça qualquer caractere e descubra a frase toda.',
      show: 'Peça consoantes, compre vogais e resolva. Com rodada final.',
      primetime: 'Com provas rápidas, casa mistério e último giro.',
    },
    wedges: { ...pt.wedges, 'lose-turn': 'Passa a vez' },
    wedgesShort: { ...pt.wedgesShort, 'lose-turn': 'PASSA\nA VEZ' },
    round: (n, of) => `Rodada ${n} de ${of}`,
    bonusRound: 'Rodada final',
    howTo: { ...pt.howTo, choose: 'digite o número' },
    prompts: {
      ...pt.prompts,
      spin: (name) => `${name}, gire a roleta`,
      choose: (name) => `${name}, é sua vez`,
      character: (name, value) => `${name}, peça um caractere (vale ${value})`,
      solve: (name) => `${name}, diga a resposta`,
      playing: (name) => `${name} está jogando…`,
    },
    warnRepeat: 'Já foi pedido: se repetir, você perde a vez.',
    events: {
      ...pt.events,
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
      ...pt.refusals,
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
  },
};
