import { BONUS, ROUND_MINIMUM, VOWEL_PRICE } from '../../../games/wheel/rules/rule-sets.ts';
import { MAX_ANSWER_LENGTH } from '../../../lists/reader/limits.ts';
import { home as pt } from '../pt/home.ts';
import { number, regrouped } from './grammar.ts';

export const home: typeof pt = {
  menu: {
    ...pt.menu,
    settings: 'Configurações',
    lineBack: 'Digite 0 para voltar.',
    about: {
      ...pt.menu.about,
      continue: 'Volte ao último jogo que ficou pela metade.',
      code: 'Jogue com o código que você recebeu, ou entre em uma sala.',
      friends: 'Abra uma sala, entre em outra ou escolha uma palavra secreta.',
      profile: 'Cada pessoa pode ter seus jogos e estatísticas.',
      statistics: 'Vitórias, sequências e recordes.',
      unsaved: 'Nada está sendo salvo: se você sair, o jogo termina.',
    },
  },

  modes: {
    ...pt.modes,
    quiz: { ...pt.modes.quiz, about: 'Lição de casa: cada palavra de uma lista, uma vez, com a dica.' },
    daily: { ...pt.modes.daily, about: 'Uma palavra por dia, igual para todo mundo.' },
    wheel: { ...pt.modes.wheel, label: 'Roleta', about: 'Gire a roleta, em família ou contra robôs.' },
    kids: {
      ...pt.modes.kids,
      tagline: 'cultive um jardim',
      about: 'Palavras fáceis, a dica na tela e um jardim que cresce.',
    },
    climb: { ...pt.modes.climb, tagline: 'chegue ao topo' },
  },

  modeStatus: { ...pt.modeStatus, best: regrouped(pt.modeStatus.best), streak: (days) => `sequência ${number(days)}` },

  settings: {
    ...pt.settings,
    limit: { label: 'Vidas', about: 'Cada palpite errado custa uma. Sem vidas, você perde a palavra.' },
    evil: { label: 'Modo trapaceiro', about: 'A palavra muda para fugir dos seus palpites.' },
    instant: { ...pt.settings.instant, about: 'É só apertar a letra, e ela já vale.' },
    mouse: {
      label: 'Mouse',
      about: 'Clique nas teclas, nos cartões e nas linhas. Para selecionar texto, segure Shift.',
    },
  },

  settingValues: { ...pt.settingValues, ownList: 'sua lista' },

  profiles: { ...pt.profiles, askName: 'Qual é o seu nome?', noName: 'Digite um nome, ou aperte Esc para voltar.' },

  help: [
    {
      title: 'Forca',
      body: 'Digite uma letra, ou a palavra inteira, e aperte Enter. Palpite errado custa uma vida. Palpite repetido, ou palavra de outro tamanho, só custa se você insistir depois do aviso. Números, símbolos e teclas apertadas sem querer não custam nada.',
    },
    {
      title: 'Empacou?',
      body: 'Aperte ? para ver a dica. Aperte de novo para receber uma sugestão de letra, que conta como ajuda. No final, aperte r para rever seus palpites.',
    },
    {
      title: 'Roleta, regras clássicas',
      body: 'Gire e peça um caractere: letra, número ou sinal de pontuação. Se acertar, você ganha o valor da roleta uma vez e gira de novo. Se errar ou repetir, passa a vez, e o Perde tudo zera seus pontos. Quando a frase aparece inteira, ganha quem tem mais pontos.',
    },
    {
      title: 'Roleta, regras da TV',
      body: `Gire e peça uma consoante, que vale pontos a cada vez que aparece. Você também pode comprar uma vogal por ${VOWEL_PRICE} pontos ou resolver. Só quem resolve fica com os pontos da rodada, no mínimo ${ROUND_MINIMUM}. Quem lidera joga a rodada final, valendo ${BONUS.prize} pontos; no empate, joga quem ganhou uma rodada por último.`,
    },
    {
      title: 'Roleta, horário nobre',
      body: 'Um programa inteiro com as regras da TV. Antes de cada rodada tem uma prova rápida: toque a campainha quando souber, mas quem erra fica de fora. Os prêmios aumentam, a casa mistério esconde uma bolada ou um Perde tudo, e no último giro é uma letra para cada um. Quem lidera escolhe uma categoria e joga contra o relógio, valendo um envelope lacrado.',
    },
    {
      title: 'Voltar ao jogo',
      body: 'Todas as jogadas ficam salvas. Saia com Ctrl-D ou pelo menu e escolha Continuar na próxima vez.',
      needsSaving: true,
    },
    { title: 'Suas palavras', body: 'Escolha Minhas listas no menu, ou comece com: hangwheel --words lista.txt' },
  ],

  challenge: {
    ...pt.challenge,
    askSecret: 'Digite uma palavra ou frase. Ela fica escondida.',
    askClue: 'Escreva uma dica, ou só aperte Enter.',
    askCode: 'Digite ou cole um código, ou o endereço de uma sala.',
    askWay: 'Aperte Enter para passar o teclado, ou digite c para gerar um código.',
    unplayable: `Assim não dá para jogar: use pelo menos uma letra, nenhum _ e no máximo ${MAX_ANSWER_LENGTH} caracteres.`,
    mistyped: 'Esse código tem um erro. Confira cada caractere ou peça o código de novo.',
    send: 'Quem receber pode jogar com:',
    staysOnScreen: 'O código aparece de novo quando você sair.',
  },
};
