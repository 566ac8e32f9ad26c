// One word that is asked by recall, as a part of any game's presenter.

import { draftAfter } from '../../core/draft.ts';
import type { GameTypes } from '../../core/game.ts';
import {
  type Intent,
  type Note,
  offered,
  type PlayerAction,
  type Presentation,
  type Response,
  type Situation,
} from '../../core/presenter.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { type RecallView, recallSlip } from './rules/recall.ts';
import type { HangmanMove, HangmanView } from './rules/types.ts';
import { NEW_WORD, type WordUi } from './word-presenter.ts';

type RecallSituation = Pick<Situation<GameTypes, never, Catalogue>, 'text' | 'canSpeak'>;

export interface RecallUi extends WordUi {
  readonly isCovered?: boolean | undefined;
}

export interface RecallPresentation extends Pick<Presentation, 'notes' | 'prompt' | 'actions' | 'guard'> {
  /** At the stage `shown`, the answer is to be drawn. Otherwise only `attempt` may give it away. */
  readonly recall: Omit<RecallView, 'stage'> & { readonly stage: RecallView['stage'] | 'shown' };
}

/** A word with no clue is shown first, unless it can be said. */
function isShown(ui: RecallUi, word: HangmanView, { stage }: RecallView, { canSpeak }: RecallSituation): boolean {
  return stage === 'asked' && word.clue === '' && !ui.isCovered && !canSpeak;
}

export function recallInput(
  ui: RecallUi,
  word: HangmanView,
  { stage }: RecallView,
  { text }: RecallSituation,
  intent: Intent,
): Response<RecallUi, HangmanMove> {
  if (stage === 'done') return { ui };
  const action = intent.type === 'action' && intent.id;
  const covered = { ...NEW_WORD, isCovered: true };
  if (action === 'cover') return { ui: covered };
  if (action === 'pass') return { ui: covered, move: { type: 'word', text: '' } };
  if (action !== 'send') {
    const draft = draftAfter(ui.draft, intent, false);
    // Typing covers the word, so that it is never copied.
    return { ui: draft === ui.draft ? ui : { draft, isCovered: true } };
  }
  const typed = ui.draft.text.trim();
  const excuse = typed.startsWith('/') ? text.hangman.noCommands : describeSlip(typed, word, text);
  return excuse ? { ui: { ...covered, excuse } } : { ui: covered, move: { type: 'word', text: typed } };
}

export function describeSlip(typed: string, word: HangmanView, { hangman, recall }: Catalogue): string | undefined {
  const slip = recallSlip(typed, word);
  return typed === '' ? recall.ask : slip && hangman.slips[slip];
}

/** What is said of the latest try. */
export function recallVerdict(word: HangmanView, { stage, attempt }: RecallView, text: Catalogue): Note | undefined {
  const say = text.recall;
  if (!attempt) return undefined;
  if (stage === 'again') return { text: say.again, tone: 'strong' };
  if (attempt.spelling !== 'right') return { text: say[attempt.spelling], tone: 'warning' };
  return { text: word.status === 'won' ? say.right : text.kids.encouragement, tone: 'good' };
}

/** `onward` is the game's own actions, which end with the way out. */
export function presentRecall(
  ui: RecallUi,
  word: HangmanView,
  recall: RecallView,
  situation: RecallSituation,
  onward: readonly PlayerAction[],
): RecallPresentation {
  const { text, canSpeak } = situation;
  const { recall: say, keys } = text;
  const stage = isShown(ui, word, recall, situation) ? 'shown' : recall.stage;
  const isTyping = stage === 'asked' || stage === 'again';
  return {
    recall: { ...recall, stage },
    notes: offered<Note>(
      stage === 'shown' && { text: say.look, tone: 'strong' },
      recallVerdict(word, recall, text),
      ui.excuse && { text: ui.excuse, tone: 'plain' },
    ),
    prompt: isTyping ? { labels: [text.hangman.promptWord], draft: ui.draft.text, isHeld: false } : undefined,
    actions: offered<PlayerAction>(
      stage === 'shown' && { id: 'cover', key: 'enter', label: say.cover },
      isTyping && { id: 'send', key: 'enter', label: say.check },
      isTyping && ui.draft.text !== '' && { id: 'erase', label: keys.erase },
      canSpeak && { id: 'say', label: say.hear },
      // A phrase may end in a question mark.
      stage === 'asked' && ui.draft.text === '' && { id: 'pass', key: '?', label: say.pass },
      ...onward,
    ),
    guard: undefined,
  };
}
