import { BONUS, ROUND_MINIMUM, VOWEL_PRICE } from '../../../games/wheel/rules/rule-sets.ts';
import { MAX_ANSWER_LENGTH } from '../../../lists/reader/limits.ts';
import type { Regional } from '../../catalogue.ts';
import { count, number } from './grammar.ts';

export const menu: Regional<'menu'> = {
  settings: 'Configurações',
  lineBack: 'Digite 0 para voltar.',
  about: {
    continue: 'Volte ao último jogo que ficou pela metade.',
    code: 'Jogue com o código que você recebeu, ou entre em uma sala.',
    friends: 'Abra uma sala, entre em outra ou escolha uma palavra secreta.',
    profile: 'Cada pessoa pode ter seus jogos e estatísticas.',
    statistics: 'Vitórias, sequências e recordes.',
    unsaved: 'Nada está sendo salvo: se você sair, o jogo termina.',
  },
};

export const modes: Regional<'modes'> = {
  quiz: { about: 'Lição de casa: cada palavra de uma lista, uma vez, com a dica.' },
  daily: { about: 'Uma palavra por dia, igual para todo mundo.' },
  wheel: { label: 'Roleta', about: 'Gire a roleta, em família ou contra robôs.' },
  kids: { tagline: 'cultive um jardim', about: 'Palavras fáceis, a dica na tela e um jardim que cresce.' },
  climb: { tagline: 'chegue ao topo' },
};

export const modeStatus: Regional<'modeStatus'> = { streak: (days) => `sequência ${number(days)}` };

export const settings: Regional<'settings'> = {
  limit: { about: 'Cada palpite errado custa uma. Sem vidas, você perde a palavra.' },
  evil: { label: 'Modo trapaceiro', about: 'A palavra muda para fugir dos seus palpites.' },
  instant: { about: 'É só apertar a letra, e ela já vale.' },
  mouse: { label: 'Mouse', about: 'Clique nas teclas, nos cartões e nas linhas. Para selecionar texto, segure Shift.' },
};

export const settingValues: Regional<'settingValues'> = { ownList: 'sua lista' };

export const profiles: Regional<'profiles'> = {
  askName: 'Qual é o seu nome?',
  noName: 'Digite um nome, ou aperte Esc para voltar.',
};

export const help: Regional<'help'> = [
  {
    title: 'Forca',
    body: 'Aperte uma letra, ou clique nela, para chutar; com Enter você digita a palavra inteira. Palpite errado custa uma vida. Repetições, números e símbolos não custam nada, e palavra de outro tamanho recebe um aviso antes. Com "Jogar sem Enter" desligado, aperte Enter depois de cada palpite.',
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
    body: `Gire e peça uma consoante, que vale pontos a cada vez que aparece. Você também pode comprar uma vogal por ${VOWEL_PRICE} pontos ou resolver. Só quem resolve fica com os pontos da rodada, no mínimo ${number(ROUND_MINIMUM)}. Quem lidera joga a rodada final, valendo ${number(BONUS.prize)} pontos; no empate, joga quem ganhou uma rodada por último.`,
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
];

export const challenge: Regional<'challenge'> = {
  askSecret: 'Digite uma palavra ou frase. Ela fica escondida.',
  askClue: 'Escreva uma dica, ou só aperte Enter.',
  askCode: 'Digite ou cole um código, ou o endereço de uma sala.',
  askWay: 'Aperte Enter para passar o teclado, ou digite c para gerar um código.',
  unplayable: `Assim não dá para jogar: use pelo menos uma letra, nenhum _ e no máximo ${MAX_ANSWER_LENGTH} caracteres.`,
  mistyped: 'Esse código tem um erro. Confira cada caractere ou peça o código de novo.',
  send: 'Quem receber pode jogar com:',
  staysOnScreen: 'O código aparece de novo quando você sair.',
};

export const review: Regional<'review'> = {
  skill: 'Habilidade',
  aboutScores:
    'A habilidade compara seus palpites com os do computador. A sorte compara os acertos com as chances: 50 é o normal.',
  columns: { chance: 'Chance' },
  legend:
    'Palavras: quantas ainda serviam. Chance: a probabilidade de o palpite acertar. Ideal: a escolha do computador, feita para ganhar e não só para acertar.',
};

export const stats: Regional<'stats'> = {
  none: 'Você ainda não terminou nenhum jogo. Que tal agora?',
  wheel: 'Roleta',
  mostLost: 'As que você mais errou',
  wheelPlayed: (n) => count(n, 'jogo na roleta', 'jogos na roleta'),
};

export const solve: Regional<'solve'> = {
  fit: (n) => count(n, 'palavra serve', 'palavras servem'),
  complete: 'Não há nada escondido. Digite _ no lugar de cada letra que falta.',
};
