import { BONUS, ROUND_MINIMUM, VOWEL_PRICE } from '../../../engine/wheel/constants.ts';
import { MAX_ANSWER_LENGTH } from '../../../words/reader/limits.ts';
import type { Catalogue } from '../../catalogue.ts';

export const home: Pick<Catalogue, 'menu' | 'help' | 'challenge'> = {
  menu: {
    title: 'Menu',
    continue: 'Continuar',
    saved: (board) => `guardado: ${board}`,
    newGame: 'Novo jogo',
    category: 'Categoria',
    level: 'Nível',
    language: 'Língua',
    drawing: 'Desenho',
    evil: 'Modo batoteiro',
    limit: 'Erros permitidos',
    instant: 'Jogar sem Enter',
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
      newGame: 'Outra palavra, com as opções abaixo.',
      choice: 'Fica guardado e vale a partir da próxima palavra.',
      drawing: 'O desenho que os erros vão completando.',
      evil: 'A palavra muda para fugir aos seus palpites.',
      instant: 'Basta premir a letra para a jogar.',
      daily: 'Todos os dias uma palavra, igual para todos.',
      challenge: 'Escolha uma palavra secreta ou use um código.',
      wheel: 'Gire a roda, em família ou contra robôs.',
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
      body: 'Prima ? para ver a pista. Prima de novo para receber uma sugestão de letra, que conta como ajuda. No fim, prima r para rever os seus palpites.',
    },
    {
      title: 'Roda, regras clássicas',
      body: 'Gire e peça um carácter: letra, algarismo ou sinal de pontuação. Se acertar, ganha o valor da roda uma vez e gira de novo. Se falhar ou repetir, passa a vez, e a casa Perde tudo leva-lhe os pontos. Quando a frase está toda à vista, ganha quem tem mais pontos.',
    },
    {
      title: 'Roda, regras do concurso',
      body: `Gire e peça uma consoante, que vale pontos por cada vez que aparece. Também pode comprar uma vogal por ${VOWEL_PRICE} pontos ou resolver. Só quem resolve guarda os pontos da ronda, no mínimo ${ROUND_MINIMUM}. Quem lidera joga a ronda final por ${BONUS.prize} pontos; num empate, joga quem ganhou uma ronda por último.`,
    },
    {
      title: 'Voltar ao jogo',
      body: 'Todas as jogadas ficam guardadas. Saia com Ctrl-D ou pelo menu e escolha Continuar da próxima vez.',
    },
    { title: 'As suas palavras', body: 'Comece com: hangwheel --words lista.txt' },
  ],

  challenge: {
    title: 'Desafiar um amigo',
    set: 'Escolher uma palavra',
    enter: 'Usar um código',
    askSecret: 'Escreva uma palavra ou frase. Fica escondida.',
    askClue: 'Junte uma pista, ou prima só Enter.',
    askCode: 'Escreva ou cole o código.',
    askWay: 'Prima Enter para passar o teclado, ou escreva c para obter um código.',
    unplayable: `Isso não dá para jogar: use pelo menos uma letra, nenhum _ e no máximo ${MAX_ANSWER_LENGTH} caracteres.`,
    mistyped: 'Esse código tem um erro. Confirme cada carácter ou peça-o de novo.',
    handOver: 'Passar o teclado',
    makeCode: 'Criar um código para enviar',
    send: 'Quem o receber pode jogar com:',
    staysOnScreen: 'O código volta a aparecer quando sair.',
  },
};
