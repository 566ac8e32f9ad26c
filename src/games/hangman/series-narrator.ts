import type { Lines, Listener, Narrator, Reply } from '../../core/narrator.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { type WordNarrator, wordNarrator } from './narration.ts';
import { describeSlip, recallVerdict } from './recall-presenter.ts';
import type { RecallView } from './rules/recall.ts';
import { isWordOver, type SeriesMove, type SeriesTypes, type SeriesView } from './rules/series.ts';
import type { HangmanView } from './rules/types.ts';
import { wordEnding } from './series-presenter.ts';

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
    const {
      word: { category, clue },
      recall,
    } = view();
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
