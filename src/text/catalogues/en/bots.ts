export const bots = {
  bots: {
    marked: (name: string) => `${name} (bot)`,
    says: (name: string, remark: string) => `${name}: "${remark}"`,
    remarks: {
      bold: {
        solved: "That's how it's done!",
        bankrupt: 'Only a pit stop.',
        wrong: 'Hmph. Too fast for my own good.',
        gamble: 'All or nothing!',
        bigHit: 'Out of my way!',
      },
      dreamy: {
        solved: 'I saw it in the stars.',
        bankrupt: 'Easy come, easy go.',
        wrong: 'It sounded so lovely, though.',
        gamble: 'I have a feeling about this.',
        bigHit: 'Oh, was that me?',
      },
      exact: {
        solved: 'Exactly as calculated.',
        bankrupt: 'Improbable, but not impossible.',
        wrong: 'I shall check my figures.',
        gamble: 'The odds are acceptable.',
        bigHit: 'A satisfactory result.',
      },
      cheery: {
        solved: 'Hooray!',
        bankrupt: 'Oh well, more to win back!',
        wrong: 'Oops! Worth a try!',
        gamble: 'Ooh, I love surprises!',
        bigHit: 'Look at them all!',
      },
      gruff: {
        solved: 'About time.',
        bankrupt: 'This wheel is rigged.',
        wrong: 'Who writes these?',
        gamble: 'Oh, get on with it.',
        bigHit: "That'll do.",
      },
      calm: {
        solved: 'All in good time.',
        bankrupt: 'Points come and go.',
        wrong: 'One lives and learns.',
        gamble: 'What will be, will be.',
        bigHit: 'Patience pays.',
      },
    },
  },
};
