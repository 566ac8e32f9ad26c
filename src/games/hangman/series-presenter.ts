import { draftAfter } from '../../core/draft.ts';
import type { GameTypes } from '../../core/game.ts';
import type { Lines, Listener, Narrator, Reply } from '../../core/narrator.ts';
import {
  type Context,
  type Intent,
  menuAction,
  type Note,
  offered,
  type PlayerAction,
  type Presenter,
  type Response,
  type Situation,
} from '../../core/presenter.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { verdict, type WordNarrator, wordNarrator } from './narration.ts';
import { type RecallView, recallSlip, spellingOf } from './rules/recall.ts';
import { isWordOver, type SeriesMove, type SeriesTypes, type SeriesView } from './rules/series.ts';
import type { HangmanMove, HangmanView } from './rules/types.ts';
import {
  type Ending,
  NEW_WORD,
  presentWord,
  type WordExtras,
  type WordPresentation,
  type WordUi,
  wordInput,
} from './word-presenter.ts';

type AnySeries = SeriesTypes<unknown, unknown, unknown>;

interface SeriesUi extends WordUi {
  /** Whether the player has covered a word that was shown for recall. */
  readonly isCovered?: boolean;
  readonly isSummedUp?: boolean;
}

/** The page after the last word. */
export interface SeriesSummary {
  readonly title: string;
  readonly verdicts: readonly Note[];
  readonly words: readonly {
    readonly answer: string;
    readonly mark: 'star' | 'tick' | 'cross' | 'heart';
    readonly detail: string;
  }[];
  readonly actions: readonly PlayerAction[];
}

export interface SeriesPresentation<View> extends WordPresentation {
  readonly view: View;
  /** For a narrow screen. */
  readonly shortTitle: string;
  readonly summary: SeriesSummary | undefined;
  /** With it, there is no hangman board to draw. */
  readonly recall?: ShownRecall;
}

/** At the stage `shown`, the answer is to be drawn. Otherwise only `attempt` may give it away. */
export type ShownRecall = Omit<RecallView, 'stage'> & { readonly stage: RecallView['stage'] | 'shown' };

interface SeriesParts<Types extends GameTypes, History> {
  word(situation: Situation<Types, History, Catalogue>): WordExtras & { readonly shortTitle: string };
  summary(situation: Situation<Types, History, Catalogue>): SeriesSummary;
}

/** A child's loss is no failure, and a word with a wrong accent is not faultless. */
function wordEnding(word: HangmanView, text: Catalogue): Pick<Ending, 'verdict'> & Partial<Ending> {
  const status = word.status === 'won' ? 'won' : 'lost';
  const isKind = word.isGentle === true;
  const usual = isKind
    ? { headline: text.kids.headlines[status], verdict: text.kids[status], isKind }
    : { verdict: verdict(word, text) };
  return spellingOf(word) === 'accents' ? { ...usual, verdict: text.recall.accents } : usual;
}

/** One word after another. Each stays on the board, finished, until Enter. */
export function seriesPresenter<Types extends Omit<AnySeries, 'state'> & GameTypes, History = never>(
  parts: SeriesParts<Types, History>,
): Presenter<Types, SeriesUi, SeriesPresentation<Types['view']>, History, Catalogue> {
  return {
    start: () => NEW_WORD,
    input(ui, situation, intent) {
      const { view, text, isOver } = situation;
      if (intent.type === 'action' && intent.id === 'next')
        return isOver ? { ui: { ...ui, isSummedUp: true } } : { ui: NEW_WORD, move: { type: 'next' } };
      if (isWordOver(view)) return { ui };
      return view.recall ? recallInput(ui, view.word, text, intent) : wordInput(ui, view.word, situation, intent);
    },
    present(ui, situation) {
      const { view, text, isOver } = situation;
      const { word, recall, number } = view;
      const extras = parts.word(situation);
      const summary = ui.isSummedUp ? parts.summary(situation) : undefined;
      const next = { id: 'next', key: 'enter', label: isOver ? text.climb.summary : text.quiz.nextWord };
      const actions = offered(...(summary?.actions ?? [isWordOver(view) && next, ...extras.actions]), menuAction(text));
      const withCategory = (title: string): string => [title, word.category].filter(Boolean).join(' · ');
      const shown = presentWord(ui, word, situation, {
        ...extras,
        title: withCategory(extras.title),
        ending: { ...(word.status !== 'playing' && wordEnding(word, text)), ...extras.ending },
        actions,
        number,
      });
      const own = recall && !summary && presentRecall(ui, word, recall, situation, actions);
      return { ...shown, ...own, view, summary, shortTitle: withCategory(extras.shortTitle) };
    },
  };
}

function recallInput(
  ui: SeriesUi,
  word: HangmanView,
  text: Catalogue,
  intent: Intent,
): Response<SeriesUi, HangmanMove> {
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

function describeSlip(typed: string, word: HangmanView, { hangman, recall }: Catalogue): string | undefined {
  const slip = recallSlip(typed, word);
  return typed === '' ? recall.ask : slip && hangman.slips[slip];
}

/** What is said of the latest try. */
function recallVerdict(word: HangmanView, { stage, attempt }: RecallView, text: Catalogue): Note | undefined {
  const say = text.recall;
  if (!attempt) return undefined;
  if (stage === 'again') return { text: say.again, tone: 'strong' };
  if (attempt.spelling !== 'right') return { text: say[attempt.spelling], tone: 'warning' };
  return { text: word.status === 'won' ? say.right : text.kids.encouragement, tone: 'good' };
}

/** `onward` is the game's own actions, which end with the way out. */
function presentRecall(
  ui: SeriesUi,
  word: HangmanView,
  recall: RecallView,
  { text, canSpeak }: Context<unknown, Catalogue>,
  onward: readonly PlayerAction[],
): Pick<SeriesPresentation<unknown>, 'recall' | 'notes' | 'prompt' | 'actions' | 'guard'> {
  const { recall: say, keys } = text;
  // A word with no clue is shown first, unless it can be said.
  const isShown = recall.stage === 'asked' && word.clue === '' && !ui.isCovered && !canSpeak;
  const stage = isShown ? 'shown' : recall.stage;
  const isTyping = stage === 'asked' || stage === 'again';
  return {
    recall: { ...recall, stage },
    notes: offered<Note>(
      isShown && { text: say.look, tone: 'strong' },
      recallVerdict(word, recall, text),
      ui.excuse && { text: ui.excuse, tone: 'plain' },
    ),
    prompt: isTyping ? { labels: [text.hangman.promptWord], draft: ui.draft.text, isHeld: false } : undefined,
    actions: offered<PlayerAction>(
      isShown && { id: 'cover', key: 'enter', label: say.cover },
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

/** Line mode cannot erase, so a word is covered by scrolling it out of a tall window. */
const COVER = '\n'.repeat(80);

/** One word after another, with the lines that a game says before and after each. */
export function seriesNarrator(
  match: { snapshot(): { readonly view: SeriesView<unknown> } },
  listener: Listener,
  around: { before(): Lines; after?(): Lines },
): Omit<Narrator<SeriesTypes<unknown, unknown, unknown>>, 'commands' | 'ending'> & Pick<WordNarrator, 'commands'> {
  const { text, isLive, manner } = listener;
  const say = text.hangman;
  const view = (): SeriesView<unknown> => match.snapshot().view;
  const word = wordNarrator(() => view().word, listener);
  /** Whether a person has the word in sight that they are to write. A pipe writes at once. */
  let isShown = false;

  function question(): Lines {
    const { category, clue } = view().word;
    const { recall } = view();
    const heading = [category && say.category(category), clue && say.clue(clue)];
    if (!recall) return [...heading, ...word.status()];
    if (recall.attempt) return [...heading, ...describeAttempt(view().word, recall, text)];
    isShown = clue === '' && isLive;
    return [...heading, !clue && text.recall.word(recall.answer), isShown ? text.recall.look : text.recall.ask];
  }

  function readRecall(line: string): Reply<SeriesMove> {
    if (isShown) {
      isShown = false;
      return [manner !== 'spoken' && COVER, text.recall.ask];
    }
    const slip = line !== '?' && describeSlip(line, view().word, text);
    return slip ? [slip] : { move: { type: 'word', text: line === '?' ? '' : line } };
  }

  return {
    ...word,
    read: (line) => (view().recall ? readRecall(line) : word.read(line)),
    commands: {
      ...word.commands,
      help: () => [view().recall ? text.recall.welcome : say.welcome],
      board: () => (view().recall ? question() : word.commands.board()),
    },
    opening: () => [
      view().recall ? text.recall.welcome : say.welcome,
      ...(isWordOver(view()) ? [] : [...around.before(), ...question()]),
    ],
    automaticMove: () => (isWordOver(view()) ? { type: 'next' } : undefined),
    // The rest of a paste was meant for the word that has just ended.
    setbacks: () => `${word.setbacks()} ${isWordOver(view())}`,
    change(before) {
      const now = view();
      if (now.number !== before.number) return [...around.before(), ...question()];
      const after = (isWordOver(now) && around.after?.()) || [];
      if (now.recall) return [...describeAttempt(now.word, now.recall, text), ...after];
      const closing = isWordOver(now) && `${wordEnding(now.word, text).verdict} ${say.answer(now.word.answer ?? '')}`;
      return [...word.change(before.word), closing, ...after];
    },
  };
}

/** The letters that differ are in brackets, which are as clear in speech as in print. */
function describeAttempt(word: HangmanView, recall: RecallView, text: Catalogue): Lines {
  const { typed = '', spelling, letters = [] } = recall.attempt ?? {};
  const side = (name: 'typed' | 'right'): string =>
    letters
      .map((letter) => (letter.isSame ? letter[name] : `[${letter[name]}]`))
      .join('')
      .replaceAll('][', '');
  return [
    spelling !== 'right' && text.hangman.answer(letters.map(({ right }) => right).join('')),
    spelling !== 'right' && typed && text.recall.compared(side('typed'), side('right')),
    recallVerdict(word, recall, text)?.text,
  ];
}
