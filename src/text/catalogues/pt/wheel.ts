import type { Seat } from '../../../core/game.ts';
import { BONUS, VOWEL_PRICE } from '../../../games/wheel/rules/rule-sets.ts';
import type { Catalogue } from '../../catalogue.ts';
import { count, listed } from './grammar.ts';

const points = (n: number): string => count(n, 'ponto', 'pontos');
const tiles = (n: number): string => count(n, 'casa virada', 'casas viradas');
/** The form that agrees with all the seats, or one without gender if they differ or have not said. */
export function agreeing(seats: readonly Seat[], forms: { f: string; m: string; neutral: string }): string {
  const gender = seats[0]?.gender;
  return gender && seats.every((seat) => seat.gender === gender) ? forms[gender] : forms.neutral;
}

export const wheel: Pick<Catalogue, 'wheel'> = {
  wheel: {
    rules: { classic: 'clássicas', show: 'do concurso', primetime: 'horário nobre' },
    aboutRules: {
      classic: 'Gire, peça qualquer carácter e descubra a frase toda.',
      show: 'Peça consoantes, compre vogais e resolva. Com ronda final.',
      primetime: 'Com provas rápidas, casa mistério e última volta.',
    },
    wedges: { bankrupt: 'Perde tudo', 'lose-turn': 'Perde a vez', mystery: 'Mistério' },
    wedgesShort: { bankrupt: 'PERDE\nTUDO', 'lose-turn': 'PERDE\nA VEZ', mystery: 'MISTÉ\nRIO' },
    round: (n, of) => `Ronda ${n} de ${of}`,
    bonusRound: 'Ronda final',
    called: 'Pedidas',
    banked: 'saldo',
    board: (board) => `Painel: ${board}`,
    scores: (scores) => `Pontos: ${scores}`,
    ranking: 'Classificação final',
    commands: {
      spin: 'girar',
      buy: 'comprar',
      solve: 'resolver',
      pass: 'passar',
      buzz: 'tocar',
      keep: 'ficar',
      gamble: 'virar',
      'give-up': 'desistir',
    },
    shortcuts: { buy: 'c', solve: 'r', pass: 'p' },
    howTo: {
      spin: 'girar (ou uma linha vazia)',
      buy: `comprar <vogal> (${VOWEL_PRICE})`,
      solve: 'resolver <frase>',
      pass: 'passar',
      wait: 'passar (ou uma linha vazia)',
      buzz: 'tocar (ou uma linha vazia)',
      keep: 'ficar',
      gamble: 'virar',
      choose: 'escreva o número',
      'give-up': 'desistir',
    },
    prompts: {
      spin: (name) => `${name}, gire a roda`,
      choose: (name) => `${name}, é a sua vez`,
      character: (name, value) => `${name}, peça um carácter (vale ${value})`,
      consonant: (name, value) => `${name}, peça uma consoante (vale ${value})`,
      vowel: (name) => `${name}, compre uma vogal (custa ${VOWEL_PRICE})`,
      solve: (name) => `${name}, diga a solução`,
      pick: (name, consonants, vowels) =>
        `${name}, escolha ${listed([consonants && count(consonants, 'consoante', 'consoantes'), vowels && 'uma vogal'])}`,
      tries: (n) => (n === 1 ? 'Resta 1 tentativa.' : `Restam ${n} tentativas.`),
      playing: (name) => `${name} está a jogar…`,
    },
    remaining: { vowels: 'Só restam vogais.', consonants: 'Só restam consoantes.' },
    noSolving: 'Nas clássicas não se resolve. No concurso e no horário nobre, sim.',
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
      gaveUp: (seat) => `${seat.name} não sabe.`,
      skipped: (seat) => `Salta-se a vez de ${seat.name}.`,
      hostTurned: (key) => `Ninguém pode comprar, por isso vira-se o ${key}.`,
      roundWon: (seat, phrase, value) => `${seat.name} acerta em "${phrase}" e guarda ${points(value)}.`,
      roundUnsolved: (phrase) => `Ninguém ganha esta ronda. Era "${phrase}".`,
      bonusStarted: (seat) => `${seat.name} joga a ronda final por ${points(BONUS.prize)}.`,
      tieBreak: 'Há um empate na liderança: joga quem ganhou uma ronda por último.',
      picked: (seat, key) => `${seat.name} escolhe ${key}.`,
      bonusTurned: (keys, n) => `${keys}: ${tiles(n)}.`,
      bonusWon: (seat, phrase, value) => `${seat.name} acerta em "${phrase}" e ganha ${points(value)}!`,
      bonusLost: (phrase) => `Acabaram as tentativas. Era "${phrase}".`,
      itWas: (phrase) => `Era "${phrase}".`,
      winner: (seat, score) =>
        `${seat.name} ${agreeing([seat], { f: 'é a vencedora', m: 'é o vencedor', neutral: 'vence' })} com ${points(score)}!`,
      tie: (seats, score) =>
        `${listed(
          seats.map((seat) => seat.name),
        )} ${agreeing(seats, { f: 'são as vencedoras', m: 'são os vencedores', neutral: 'partilham a vitória' })} com ${points(score)}!`,
    },
    refusals: {
      'not-your-turn': 'Não é a sua vez.',
      'game-over': 'O jogo terminou.',
      'classic-rules': 'Nas regras clássicas não se pode comprar, resolver nem passar.',
      'spin-first': 'Primeiro gire a roda.',
      'call-first': 'A roda já parou: agora peça uma letra.',
      'pick-first': 'Escolha primeiro as suas letras.',
      'solve-only': 'Já escolheu as letras: só falta dizer a solução.',
      'only-vowels': 'Só restam vogais, por isso não se gira a roda.',
      'only-consonants': 'Não restam vogais para comprar.',
      'no-money': `Uma vogal custa ${VOWEL_PRICE} pontos desta ronda.`,
      'cannot-pass': 'Só pode passar quando não pode girar nem comprar.',
      'buzz-first': 'Toque primeiro a campainha.',
      'no-clue': 'Esta frase não tem pista.',
      'not-now': 'Agora não pode fazer isso.',
      'no-such-choice': 'Escolha uma das opções.',
      'one-character': 'Peça um único carácter.',
      'not-callable': 'Isso nunca está escondido, não é preciso pedir.',
      'other-script': 'As frases não usam esse alfabeto: verifique o idioma do teclado.',
      'consonant-needed': 'Agora tem de ser uma consoante.',
      'vowel-needed': 'Agora tem de ser uma vogal.',
      'already-chosen': 'Essa letra já saiu.',
      'empty-solve': 'Escreva a frase inteira.',
    },
  },
};
