import { CLEAN_MISTAKES, LIVES, LIVES_BACK, MAX_MULTIPLIER } from '../../../games/climb/rules.ts';
import { count, number } from './grammar.ts';

export const climb = {
  climb: {
    intro: (height: number) => `${LIVES} lives for ${count(height, 'word', 'words')}, each harder than the last.`,
    introMore: 'Clean words multiply your points and win lives back. Call a word early for a bonus.',
    rulesLabel: 'rules',
    summary: 'summary',
    rules: [
      {
        title: 'Lives',
        body: `You have ${LIVES} lives for the whole climb. A solved word wins ${LIVES_BACK.solved} back, and a clean one ${LIVES_BACK.clean}. The climb ends when they run out, or at the top.`,
      },
      { title: 'Points', body: `The harder a word is to find, the more it is worth.` },
      {
        title: 'Clean words',
        body: `A word with at most ${CLEAN_MISTAKES} mistake and no hint is clean. Each one in a row raises the multiplier, up to ×${MAX_MULTIPLIER}. Any other word resets it.`,
      },
      {
        title: 'Calling early',
        body: `Type the whole word with two or more letters hidden for a bonus: the more are hidden, the larger it is. A wrong call costs a life.`,
      },
      {
        title: 'Help',
        body: `? buys the clue for a quarter of what the word is worth, then hints for half each. They are paid when the word ends, won or lost.`,
      },
    ],
    standing: (score: number, lives: number) =>
      `You have ${count(score, 'point', 'points')} and ${count(lives, 'life', 'lives')}.`,
    toBeat: (score: number) => `To beat: ${number(score)}.`,
    worth: (points: number, times: number) => `This word is worth ${number(points)} (×${times}).`,
    prices: (clue: number, hint: number) => `? buys the clue for ${number(clue)}, then hints for ${number(hint)} each.`,
    hintPrice: (hint: number) => `A hint costs ${number(hint)}.`,
    callNow: (bonus: number) => `Calling the word now adds ${number(bonus)}.`,
    helpCost: (points: number) => `Help cost ${count(points, 'point', 'points')}.`,
    banner: {
      score: 'Score',
      worth: 'word',
      call: 'call now',
      toBeat: 'to beat',
      beaten: 'ahead of',
      best: 'best',
    },
    points: (n: number) => `${count(n, 'point', 'points')}`,
    parts: {
      word: (n: number) => `${number(n)} for the word`,
      call: (n: number) => `${number(n)} for calling early`,
      help: (n: number) => `less ${number(n)} for help`,
    },
    clean: (times: number) => `Clean! The next word counts ×${times}.`,
    multiplierLost: 'Back to ×1.',
    livesBack: (n: number) => `${count(n, 'life', 'lives')} back.`,
    top: (score: number) => `You reached the top with ${count(score, 'point', 'points')}!`,
    fell: (word: number, height: number, score: number) =>
      `You fell at word ${word} of ${height} with ${count(score, 'point', 'points')}.`,
    ahead: (n: number) => `You beat your friend by ${number(n)}!`,
    behind: (n: number) => `Your friend leads by ${number(n)}.`,
    level: 'You and your friend are level.',
    newBest: (score: number) => `A new personal best: ${number(score)}!`,
    best: (score: number) => `Personal best: ${number(score)}.`,
    you: 'You',
    friend: 'Friend',
    figures: {
      score: 'Score',
      solved: 'Words',
      clean: 'Clean',
      mistakes: 'Mistakes',
    },
    send: 'A friend can climb the same words with:',
    codeKey: 'code for a friend',
    codeKeyShort: 'code',
  },
};
