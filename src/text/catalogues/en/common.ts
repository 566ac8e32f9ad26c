import { count } from './grammar.ts';

export const common = {
  levels: { easy: 'easy', normal: 'normal', hard: 'hard' },
  keys: {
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
  },

  notices: {
    skipped: (n: number) => `${count(n, 'entry was', 'entries were')} skipped; "hangwheel words <file>" says why.`,
    cannotSave: (path: string) =>
      `Cannot save, but you can play on. Free some space, or set HANGWHEEL_HOME to a folder other than ${path}.`,
    damaged: (place: string) => `A damaged record was skipped and kept: ${place}`,
    takenOver: 'This game was continued in another terminal. Moves here no longer count.',
    newer: (place: string) => `A record from a newer hangwheel was left untouched; update to open it: ${place}`,
    tooSmall: (columns: number, rows: number) =>
      `The window is too small. Make it at least ${columns}x${rows}; your game is kept.`,
    nothingToResume: 'There is nothing to resume: no game is unfinished.',
    nothingToPractise: 'Nothing to practise: no word is due.',
    resumed: 'Continuing your saved game.',
    copied: 'Copied, if your terminal allows it.',
    howToSelect: 'To select text, hold Shift as you drag (Option or Fn on a Mac).',
  },

  farewell: {
    thanks: 'Thanks for playing!',
    hangman: (won: number, played: number) => `You won ${won} of ${count(played, 'game', 'games')}.`,
    wheel: (played: number) => `Wheel games: ${played}.`,
    saved: 'To continue: hangwheel resume',
  },
};
