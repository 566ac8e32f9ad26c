import { alphabetical } from '../core/letters/alphabetical.ts';
import { lettersFor } from '../core/letters/letters.ts';
import type { Seat } from '../core/seat.ts';
import { bonusChoices, hostRemark, ranking, roundName, seatLabel, turnPrompt } from '../games/wheel/narration.ts';
import type { WheelEvent, WheelStep, WheelView } from '../games/wheel/rules/types.ts';
import { botRemark, describeStep } from '../games/wheel/step-narration.ts';
import type { Conversation, Lines } from './conversation.ts';
import { howToMove } from './wheel-commands.ts';

const NEW_BOARD: readonly WheelEvent['type'][] = ['toss-up-started', 'round-started', 'bonus-started'];
const SHOWS_BOARD: readonly WheelEvent['type'][] = ['round-started', 'host-turned', 'tile-turned'];

/** The table as a game begins or resumes. */
export function openingLines(talk: Conversation, view: WheelView): Lines {
  const { text } = talk;
  const round = roundName(view, text);
  return [
    text.wheel.aboutRules[view.rules],
    view.tossUp ? text.primetime.events.tossUp(view.prize) : round && `${round}.`,
    categoryLine(talk, view),
    clueLine(talk, view),
    !talk.isSpoken && boardLine(talk, view),
    scoresLine(talk, view),
    calledLine(talk, view),
  ];
}

export function narrate(talk: Conversation, steps: readonly WheelStep[]): void {
  for (const step of steps) {
    const { event, view } = step;
    const { text, isSpoken } = talk;
    const seat = view.seats[event.seat] as Seat;
    // A toss-up by turns is mostly passes, and speech is slow.
    if (isSpoken && seat.bot && view.tossUp && event.type === 'passed') continue;
    const remark = botRemark(step, text);
    const said = [describeStep(step, text), remark && text.bots.says(seatLabel(seat, text), remark)];
    // A bot speaks before it flips the wedge, and after anything else.
    talk.say(...(event.type === 'mystery-turned' ? said.toReversed() : said));
    talk.say(NEW_BOARD.includes(event.type) && categoryLine(talk, view));
    talk.say((SHOWS_BOARD.includes(event.type) || 'found' in event) && !isSpoken && boardLine(talk, view));
    const isScoreChanged = ('points' in event && event.points !== 0) || event.type === 'bankrupt';
    const isBanked = event.type === 'round-won' || event.type === 'toss-up-won';
    talk.say(isScoreChanged && (!isSpoken || isBanked) && scoresLine(talk, view));
  }
}

export function promptLines({ text }: Conversation, view: WheelView): Lines {
  const prompt = turnPrompt(view, view.seats[view.current]?.name ?? '', text);
  const commands = howToMove(view, text);
  return [
    hostRemark(view, text),
    ...bonusChoices(view, text).map((choice, i) => `${i + 1}. ${choice}`),
    commands.length > 0 ? `${prompt}: ${commands.join(', ')}` : `${prompt}.`,
  ];
}

export function rankingLines({ text }: Conversation, view: WheelView): Lines {
  const places = ranking(view).map(
    ({ seat, place, score }) => `${place}. ${seatLabel(view.seats[seat] as Seat, text)}: ${text.number(score)}`,
  );
  return [`${text.wheel.ranking}:`, ...places];
}

export function calledLine({ text }: Conversation, view: WheelView): string | false {
  return view.called.length > 0 && `${text.wheel.called}: ${view.called.map(lettersFor(view).upper).join(' ')}`;
}

export function untriedLine({ text }: Conversation, view: WheelView): string {
  const left = alphabetical(view.alphabet, view.lang).filter((key) => !view.called.includes(key));
  return `${text.lineMode.letters.untried}: ${left.map(lettersFor(view).upper).join(' ')}`;
}

export function categoryLine({ text }: Conversation, { category }: WheelView): string {
  return category && text.hangman.category(category);
}

export function clueLine({ text }: Conversation, { clue }: WheelView): string {
  return clue ? text.hangman.clue(clue) : '';
}

/** There is no board while the bonus category is being chosen. */
export function boardLine(talk: Conversation, view: WheelView): string {
  return view.tiles.length === 0 ? '' : talk.text.wheel.board(talk.board(view.tiles, lettersFor(view).upper));
}

export function scoresLine({ text }: Conversation, { seats, traits, scores, roundScores }: WheelView): string {
  const entries = seats.map((seat, i) => {
    const [banked, purse] = [text.number(scores[i] ?? 0), text.number(roundScores[i] ?? 0)];
    return `${seatLabel(seat, text)}: ${traits.hasRoundPurses ? `${purse} (${text.wheel.banked} ${banked})` : banked}`;
  });
  return text.wheel.scores(entries.join(', '));
}
