import { alphabetical } from '../core/letters/alphabetical.ts';
import { lettersFor } from '../core/letters/letters.ts';
import { describeHint, describeTurn, describeWarning } from '../games/hangman/narration.ts';
import { missed } from '../games/hangman/rules/board.ts';
import { readGuess } from '../games/hangman/rules/typed-guess.ts';
import type { HangmanMove, HangmanView } from '../games/hangman/rules/types.ts';
import { isLastLife, nextHelp } from '../games/hangman/rules/view.ts';
import type { Conversation, Lines } from './conversation.ts';
import { type Commands, type Departure, MovePrompt } from './move-prompt.ts';

/** One word on a hangman board, in whichever game. */
export interface WordInPlay {
  view(): HangmanView;
  send(move: HangmanMove): Promise<unknown>;
  /** What `/scores` says. */
  scores(): Lines;
  /** What more there is to say of a right guess. */
  afterHit?(): Lines;
  /** More commands, or other answers to the usual ones. */
  readonly commands?: Commands;
  /** Ends the wait for a guess, for a game in which something else can end the word. */
  readonly signal?: AbortSignal;
}

/** Takes guesses until the word is won or lost, or the player goes. */
export async function playWord(talk: Conversation, word: WordInPlay): Promise<Departure | undefined> {
  const { text } = talk;
  const say = text.hangman;
  const prompt = new MovePrompt(talk, {
    help: () => [say.welcome],
    board: () => [word.view().category && say.category(word.view().category), ...statusLines(talk, word.view())],
    letters: () => letterLines(talk, word.view()),
    scores: word.scores,
    clue: async () => [
      word.view().clue || word.view().moves.includes('clue') ? await help('clue') : text.lineMode.noClue,
    ],
    ...word.commands,
  });

  async function help(type: 'clue' | 'hint' | undefined): Promise<string> {
    if (type && word.view().moves.includes(type)) await word.send({ type });
    const view = word.view();
    return type === 'clue' ? say.clue(view.clue) : describeHint(view.hint, lettersFor(view), text);
  }

  talk.say(...statusLines(talk, word.view()));
  while (word.view().status === 'playing') {
    const line = await prompt.ask(word.signal);
    if (typeof line !== 'string') return line;
    const before = word.view();
    if (line === '?') {
      talk.say(await help(nextHelp(before)));
      continue;
    }
    const typed = readGuess(line, before);
    if (typed.slip) {
      talk.say(say.slips[typed.slip]);
      continue;
    }
    const warning = typed.warning && describeWarning(typed.warning, text);
    if (!(await prompt.confirms(typed.guess.text, warning))) continue;
    if ((await word.send(typed.guess)) === 'turns-nothing') {
      talk.say(say.turnsNothing);
      continue;
    }
    const after = word.view();
    const turns = after.turns.slice(before.turns.length);
    if (after.mistakes > before.mistakes) await prompt.afterSetback();
    talk.say(...turns.map((turn) => describeTurn(turn, lettersFor(after), text)));
    talk.say(turns[0]?.outcome === 'miss' && !talk.isLive && warning);
    if (turns[0]?.outcome === 'hit') talk.say(...(word.afterHit?.() ?? []));
    talk.say(...statusLines(talk, after));
  }
  return undefined;
}

export function statusLines(talk: Conversation, view: HangmanView): Lines {
  const { status, lastChance } = talk.text.hangman;
  const board = view.answer ?? talk.board(view.tiles, lettersFor(view).upper);
  return [status(board, view.mistakes, view.limit, view.missing), isLastLife(view) && lastChance];
}

function letterLines({ text }: Conversation, view: HangmanView): Lines {
  const { upper } = lettersFor(view);
  const { found, absent, untried } = text.lineMode.letters;
  const tried = view.turns.filter((turn) => turn.type === 'letter');
  const hits = tried.filter((turn) => turn.outcome === 'hit').map((turn) => turn.text);
  const left = view.keyboard.flat().filter((key) => !tried.some((turn) => turn.text === key));
  const line = (label: string, keys: readonly string[]): string | false =>
    keys.length > 0 && `${label}: ${keys.map(upper).join(' ')}`;
  return [line(found, hits), line(absent, missed(view.turns, 'letter')), line(untried, alphabetical(left, view.lang))];
}
