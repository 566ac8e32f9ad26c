import { BONUS, ROUND_MINIMUM, VOWEL_PRICE } from '../../../engine/wheel/constants.ts';
import { MAX_ANSWER_LENGTH } from '../../../words/reader/limits.ts';

export const home = {
  menu: {
    title: 'Menu',
    continue: 'Continue',
    saved: (board: string) => `saved: ${board}`,
    newGame: 'New game',
    category: 'Category',
    level: 'Level',
    language: 'Language',
    drawing: 'Drawing',
    evil: 'Evil mode',
    limit: 'Mistakes allowed',
    instant: 'Instant keys',
    daily: 'Daily word',
    challenge: 'Challenge a friend',
    wheel: 'Wheel',
    practice: 'Practice',
    statistics: 'Statistics',
    help: 'How to play',
    leave: 'Leave',
    any: 'any',
    on: 'on',
    off: 'off',
    about: {
      continue: 'Go on with the latest unfinished game.',
      newGame: 'A new hangman word, with the choices below.',
      choice: 'Remembered, and used from the next word on.',
      drawing: 'The picture that mistakes complete.',
      evil: 'The host swaps words to dodge your guesses.',
      instant: 'A letter key guesses at once, without Enter.',
      daily: 'The same word for everyone today.',
      challenge: 'Set a secret word, or play a code.',
      wheel: 'Spin for points with family or bots.',
      practice: 'Replay the words you lost or needed hints for.',
    },
  },

  help: [
    {
      title: 'Hangman',
      body: 'Type a letter, or the whole word, and press Enter. A wrong or repeated guess is a mistake. You lose when the mistakes go past the limit. Digits, symbols and stray keys cost nothing.',
    },
    {
      title: 'Stuck?',
      body: 'Press ? for the clue. Press it again for a hint, which marks the game as helped. After a game, r reviews your guesses.',
    },
    {
      title: 'Wheel, classic rules',
      body: 'Spin, then call one character: a letter, digit or punctuation mark. A hit scores the wheel once and you spin again. A miss or a repeat passes the turn, and Bankrupt takes your score. When the sentence is uncovered, the highest score wins.',
    },
    {
      title: 'Wheel, show rules',
      body: `Spin and call a consonant, which pays for each tile. Or buy a vowel for ${VOWEL_PRICE}, or solve. Only the solver banks the round, at least ${ROUND_MINIMUM}. The leader then plays a bonus round for ${BONUS.prize}; in a tie, the one who last won a round.`,
    },
    {
      title: 'Coming back',
      body: 'Every move is saved. Leave with Ctrl-D or from the menu, and choose Continue next time.',
    },
    { title: 'Your own words', body: 'Start with: hangwheel --words list.txt' },
  ],

  challenge: {
    title: 'Challenge a friend',
    set: 'Set a word',
    enter: "Enter a friend's code",
    askSecret: 'Type a word or phrase. It stays hidden.',
    askClue: 'Add a clue, or just press Enter.',
    askCode: 'Type or paste the code.',
    askWay: 'Press Enter to hand over the keyboard, or type c for a code.',
    unplayable: `That cannot be played: use at least one letter, no _, and at most ${MAX_ANSWER_LENGTH} characters.`,
    mistyped: 'That code is mistyped. Check every character, or ask for it again.',
    handOver: 'Hand over the keyboard',
    makeCode: 'Make a code to send',
    send: 'Your friend can play it with:',
    staysOnScreen: 'It is printed again when you leave.',
  },
};
