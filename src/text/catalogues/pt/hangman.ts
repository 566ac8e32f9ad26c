import type { Catalogue } from '../../catalogue.ts';
import { count } from './grammar.ts';

const fit = (n: number): string => count(n, 'palavra serve', 'palavras servem');

export const hangman: Pick<Catalogue, 'arts' | 'hangman'> = {
  arts: { gallows: 'forca', snowman: 'boneco', flower: 'flor', balloons: 'balões' },
  hangman: {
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
  },
};
