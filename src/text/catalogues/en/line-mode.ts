export const lineMode = {
  speech: {
    hidden: 'blank',
    marks: {
      ' ': 'space',
      ',': 'comma',
      '.': 'full stop',
      "'": 'apostrophe',
      '-': 'hyphen',
      '!': 'exclamation mark',
      '?': 'question mark',
    },
  },
};
