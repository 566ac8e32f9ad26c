import { hangman as pt } from '../pt/hangman.ts';
import { count, number } from './grammar.ts';

export const hangman: typeof pt = {
  ...pt,
  hangman: {
    ...pt.hangman,
    welcome: 'Chute uma letra ou a palavra inteira, uma por linha. Digite ? para pedir ajuda.',
    lastChance: 'Mais um erro e você perde.',
    prompt: 'Chute uma letra ou a palavra',
    promptInstant: 'Digite uma letra para tentar',
    hit: (letter, n) => (n === 1 ? `Sim, tem um ${letter}.` : pt.hangman.hit(letter, n)),
    miss: (letter) => `Não tem ${letter}.`,
    repeat: (guess) => `Você já tinha tentado ${guess}, então conta como erro.`,
    repeatIgnored: (letter) => `Você já tentou ${letter}. Não tem problema.`,
    warnRepeat: 'Você já tentou isso: repetir conta como erro.',
    warnLength: (typed, needed) => `Você digitou ${count(typed, 'letra', 'letras')}, mas a resposta tem ${needed}.`,
    held: (warning) => `${warning} Enter envia mesmo assim.`,
    slips: {
      empty: 'Digite uma letra ou a palavra e aperte Enter.',
      'no-letter': 'Só valem letras. Você não perdeu nada.',
      accent: 'Isso é um acento sem letra. Você não perdeu nada.',
      'other-script': 'Estas palavras não usam esse alfabeto: confira o idioma do teclado. Você não perdeu nada.',
      repeat: 'Você já tentou essa. Não tem problema.',
    },
    noCommands: 'Os comandos são do modo de linhas. Aqui, as teclas aparecem embaixo. Você não perdeu nada.',
    turnsNothing: 'Essas letras juntas não revelam nenhuma casa. Você não perdeu nada.',
    clue: (clue) => `Dica: ${clue}`,
    thinking: 'Pensando…',
    hint: (letter, fitting, holding) =>
      `Tente ${letter}: ${count(fitting, 'palavra serve', 'palavras servem')}; a letra ${letter} aparece em ${number(holding)}.`,
    won: (made) => `Você ganhou ${made === 0 ? 'sem nenhum erro' : `com ${count(made, 'erro', 'erros')}`}!`,
    headlines: { won: 'BOA!', lost: 'AH, NÃO!' },
    lost: 'Você perdeu.',
    more: 'menu: palavra do dia, roleta e mais',
    evilNotice: 'Modo trapaceiro: a palavra vai mudando para fugir dos palpites.',
    tags: { ...pt.hangman.tags, evil: 'Modo trapaceiro' },
  },
};
