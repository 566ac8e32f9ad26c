import { count, number } from './grammar.ts';

// Spelled out, so that speech does not run "Word 1, 6 letters" into one number.
const SPELLED = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

export const lineMode = {
  speech: {
    blanks: (n: number) => (n === 1 ? 'blank' : `${n} blanks`),
    letters: (n: number) => count(n, 'letter', 'letters').replace(/^\d+/, (digits) => SPELLED[n] ?? digits),
    word: (n: number) => `Word ${n}`,
    words: (n: number) => `${n} words`,
    marks: {
      ',': 'comma',
      '.': 'full stop',
      "'": 'apostrophe',
      '-': 'hyphen',
      '!': 'exclamation mark',
      '?': 'question mark',
    },
  },

  lineMode: {
    welcome: '/help lists the commands, and Ctrl-D leaves.',
    /** Line mode takes these beside the English ones. */
    commands: {
      help: 'help',
      board: 'board',
      letters: 'letters',
      scores: 'scores',
      clue: 'clue',
      menu: 'menu',
      quit: 'quit',
    },
    commandList: (hasMenu: boolean) =>
      `These cost nothing: /board, /letters, /scores, /clue, ${hasMenu ? '/menu, ' : ''}/help and /quit.`,
    unknownCommand: (name: string) => `There is no /${name}, and that cost nothing. /help lists the commands.`,
    menuNeedsTerminal: 'The menu needs a terminal. From a pipe, choose the game with flags: see "hangwheel --help".',
    typeAgain: 'If you mean it, type it again.',
    burstDropped: 'Several lines came at once, so those after this one were left out.',
    tooLong: (most: number) =>
      `A line of the input is longer than ${number(most)} characters. Give one move a line; a word list goes after --words.`,
    level: 'Level',
    noClue: 'There is no clue for this one.',
    letters: { found: 'Found', absent: 'Missed', untried: 'Not tried' },
    noneYet: 'No game has ended yet.',
    soFar: (won: number, played: number) => `So far you have won ${won} of ${count(played, 'game', 'games')}.`,
    again: 'Enter plays again, /menu offers other games, q leaves.',
    againOrReview: 'Enter plays again, r reviews the game, /menu offers other games, q leaves.',
    menu: {
      choose: 'Type a number.',
      askPlayers: (usual: string) =>
        `Who is playing? Write for example Ana:f,Rui:m,bot:hard, or press Enter for ${usual}.`,
      badPlayers: 'Give 2 to 6 different names with commas between them. A bot is bot, bot:easy or bot:hard.',
    },
  },
};
