import { count, number } from './grammar.ts';

// Spelled out, so that speech does not run "Word 1, 6 letters" into one number.
const SPELLED = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

export const levels = { easy: 'easy', normal: 'normal', hard: 'hard' };

export const keys = {
  guess: 'guess',
  wholeWord: 'whole word',
  clue: 'clue',
  hint: 'hint',
  menu: 'menu',
  playAgain: 'play again',
  review: 'review',
  leave: 'leave',
  erase: 'erase',
  back: 'back',
  choose: 'choose',
  change: 'change',
  move: 'move',
  scroll: 'scroll',
  copy: 'copy',
  next: 'next',
  start: 'start',
  spin: 'spin',
  call: 'call',
  buy: 'buy a vowel',
  buyShort: 'vowel',
  solve: 'solve',
  pass: 'pass',
  anyKey: 'any key',
  skip: 'skips',
};

export const notices = {
  skipped: (n: number) => `${count(n, 'entry was', 'entries were')} skipped; "hangwheel words <file>" says why.`,
  cannotSave: (path: string) =>
    `Cannot save, but you can play on. Free some space, or set HANGWHEEL_HOME to a folder other than ${path}.`,
  damaged: (place: string) => `A damaged record was skipped and kept: ${place}`,
  takenOver: 'This game was continued in another terminal. Moves here no longer count.',
  newer: (place: string) => `A record from a newer hangwheel was left untouched; update to open it: ${place}`,
  tooSmall: (columns: number, rows: number) =>
    `The window is too small. Make it at least ${columns}x${rows}; your game is kept.`,
  nothingToResume: 'There is nothing to resume: you have no unfinished games.',
  nothingToPractise: 'Nothing to practise: no word is due.',
  resumed: 'Continuing your saved game.',
  copied: 'Copied, if your terminal allows it.',
  howToSelect: 'To select text, hold Shift as you drag (Option or Fn on a Mac).',
};

export const farewell = {
  thanks: 'Thanks for playing!',
  hangman: (won: number, played: number) => `You won ${won} of ${count(played, 'game', 'games')}.`,
  wheel: (played: number) => `Wheel games: ${played}.`,
  saved: 'To continue: hangwheel resume',
};

export const speech = {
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
};

export const lineMode = {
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
    `These are free: /board, /letters, /scores, /clue, ${hasMenu ? '/menu, ' : ''}/help and /quit.`,
  unknownCommand: (name: string) => `There is no /${name}. No harm done: /help lists the commands.`,
  menuNeedsTerminal: 'The menu needs a terminal. From a pipe, choose the game with flags: see "hangwheel --help".',
  typeAgain: 'If you mean it, type it again.',
  burstDropped: 'Several lines came at once, so those after this one were left out.',
  tooLong: (most: number) =>
    `A line of the input is longer than ${number(most)} characters. Give one move a line; a word list goes after --words.`,
  level: 'Level',
  noClue: 'There is no clue for this one.',
  letters: { found: 'Found', absent: 'Missed', untried: 'Not tried' },
  noneYet: 'You have not finished a game yet.',
  soFar: (won: number, played: number) => `So far you have won ${won} of ${count(played, 'game', 'games')}.`,
  again: 'Enter plays again, /menu offers other games, q leaves.',
  againOrReview: 'Enter plays again, r reviews the game, /menu offers other games, q leaves.',
  menu: {
    choose: 'Type a number.',
    askPlayers: (usual: string) =>
      `Who is playing? Write for example Ana:f,Rui:m,bot:hard, or press Enter for ${usual}.`,
    badPlayers: 'Give 2 to 6 different names with commas between them. A bot is bot, bot:easy or bot:hard.',
  },
};
