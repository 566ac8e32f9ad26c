// One word on a hangman board, as a part of any game's presenter.

import { type Draft, draftAfter, EMPTY_DRAFT, heldBack, isHeld, keyPressOf } from '../../core/draft.ts';
import type { GameTypes } from '../../core/game.ts';
import { lettersFor } from '../../core/letters/letters.ts';
import {
  type Intent,
  type KeyState,
  type Note,
  offered,
  type PlayerAction,
  type Presentation,
  type Response,
  type Situation,
} from '../../core/presenter.ts';
import type { GameText } from '../../text/catalogue.ts';
import { describeHint, describeRefusal, describeTurn, describeWarning, verdict } from './narration.ts';
import { isLastLife, nextHelp } from './rules/board.ts';
import { readGuess, readSolving, type Solving, type TypedGuess } from './rules/typed-guess.ts';
import type { Guess, HangmanMove, HangmanView } from './rules/types.ts';

export interface WordUi {
  readonly draft: Draft;
  /** Whether the whole word is being typed into the blanks. */
  readonly isOpen?: boolean | undefined;
  /** Why the latest key cost nothing. */
  readonly excuse?: string | undefined;
  /** A clue that was just asked for leads the notes until the next guess. */
  readonly isClueNew?: boolean | undefined;
}

export interface Ending {
  /** A word or two, in block letters where they fit. */
  readonly headline: string;
  readonly verdict: string;
  /** More to say under the verdict, such as a score, the most important first. */
  readonly lines: readonly string[];
  /** A loss is not shown as a failure. */
  readonly isKind?: boolean;
}

export interface WordPresentation extends Presentation {
  readonly word: HangmanView;
  /** `instant`: a letter is a guess. `word`: letters go into the blanks. `typed`: a guess waits for Enter. */
  readonly entry: 'instant' | 'word' | 'typed';
  readonly solving: Solving | undefined;
  readonly keyStates: ReadonlyMap<string, KeyState>;
  readonly ending: Ending | undefined;
}

type WordSituation = Pick<Situation<GameTypes>, 'text' | 'isInstant' | 'now' | 'sent' | 'refusal'>;
type WordResponse = Response<WordUi, HangmanMove>;

export const NEW_WORD: WordUi = { draft: EMPTY_DRAFT };

/** Without a keyboard, as in Chinese, letters come from an input method and wait for Enter. */
function entryFor({ isOpen }: WordUi, word: HangmanView, isInstant: boolean): WordPresentation['entry'] {
  if (isOpen) return 'word';
  return isInstant && word.keyboard.length > 0 ? 'instant' : 'typed';
}

export function wordInput(ui: WordUi, word: HangmanView, situation: WordSituation, intent: Intent): WordResponse {
  if (word.moves.length === 0) return { ui };
  const action = intent.type === 'action' && intent.id;
  if (action === 'word') return { ui: { draft: ui.draft, isOpen: true } };
  if (action === 'back') return { ui: NEW_WORD };
  if (action === 'send') return send(ui, word, situation);
  const help = action === 'help' && nextHelp(word);
  if (help) return { ui: { ...ui, excuse: undefined, isClueNew: help === 'clue' }, move: { type: help } };

  const key = keyPressOf(intent);
  if (key.text === '?') return { ui };
  const isInstant = entryFor(ui, word, situation.isInstant) === 'instant';
  const isPressedAlone = intent.type === 'letter' && !ui.isOpen && ui.draft.text === '';
  if (isPressedAlone || (isInstant && key.name === 'character' && key.text !== '/')) {
    return guessAtOnce(key.text, word, situation.text);
  }
  const draft = draftAfter(ui.draft, intent, true);
  // A paste or a slash opens the prompt, so that the letters in it are no guesses.
  return { ui: draft === ui.draft ? ui : { draft, isOpen: ui.isOpen || isInstant } };
}

function excused(excuse: string | undefined): WordResponse {
  return { ui: { ...NEW_WORD, excuse } };
}

function guessAtOnce(letter: string, word: HangmanView, { hangman: say }: GameText): WordResponse {
  const typed = readGuess(letter, word);
  if (typed.slip) return excused(say.slips[typed.slip === 'empty' ? 'no-letter' : typed.slip]);
  if (typed.warning) return excused(say.repeatIgnored(lettersFor(word).upper(letter)));
  return { ui: NEW_WORD, move: typed.guess };
}

function send(ui: WordUi, word: HangmanView, { text, now }: WordSituation): WordResponse {
  const say = text.hangman;
  if (ui.draft.text.startsWith('/')) return excused(say.noCommands);
  const { typed } = readDraft(ui, word, text);
  if (typed.slip) return excused(typed.slip === 'empty' && ui.isOpen ? undefined : say.slips[typed.slip]);
  // Someone who presses Enter after every letter has every other one land here.
  if (ui.isOpen && typed.guess.type === 'letter') return guessAtOnce(typed.guess.text, word, text);
  const held = heldBack(ui.draft, now, typed.warning !== undefined);
  return held ? { ui: { draft: held, isOpen: ui.isOpen } } : { ui: NEW_WORD, move: typed.guess };
}

type DraftReading = { typed: TypedGuess; solving?: Solving | undefined; warning?: string | undefined };

/** One letter is a guess at that letter. More are the word, or in the blanks perhaps only its missing letters. */
function readDraft({ draft, isOpen }: WordUi, word: HangmanView, text: GameText): DraftReading {
  if (draft.text.startsWith('/')) return { typed: { slip: 'no-letter' } };
  const called = word.turns.flatMap((turn) => (turn.type === 'letter' ? turn.text : []));
  const solving = isOpen ? readSolving(draft.text, { ...word, called }) : undefined;
  const plain = readGuess(draft.text, word);
  const typed = solving && !plain.slip && plain.guess.type === 'word' ? readGuess(solving.text, word) : plain;
  return { typed, solving, warning: typed.warning && describeWarning(typed.warning, text, solving) };
}

/** What a game adds to its word. */
export interface WordExtras extends Pick<Presentation, 'title' | 'labels'> {
  /** They outrank the word's own notes, but not the answer. */
  readonly notes?: readonly Note[];
  /** They come after the word's own, and end with the way out. */
  readonly actions: readonly PlayerAction[];
  readonly helpLabel?: string | undefined;
  readonly ending?: Partial<Ending> | undefined;
  /** Tells the words of one game apart. */
  readonly number?: number;
}

export function presentWord(
  ui: WordUi,
  word: HangmanView,
  situation: WordSituation,
  extras: WordExtras,
): WordPresentation {
  const { text, sent } = situation;
  const { hangman: say, keys } = text;
  const { title, labels, number = 0 } = extras;
  const canGuess = word.moves.length > 0;
  const entry = entryFor(ui, word, situation.isInstant);
  const { solving, warning } = readDraft(ui, word, text);
  const isOpen = canGuess && entry === 'word';
  const help = nextHelp(word);
  const own = notesOnWord(ui, word, text, canGuess ? remarkOn(ui, warning, situation) : undefined);
  const prompts = {
    typed: [say.prompt, say.promptShort],
    instant: [say.promptInstant, say.promptShort],
    word: [say.promptWord],
  };
  return {
    title,
    labels,
    word,
    entry,
    solving: canGuess ? solving : undefined,
    keyStates: keyStatesOf(word, sent),
    notes: own.toSpliced(word.answer === null ? own.length : -1, 0, ...(extras.notes ?? [])),
    prompt: canGuess ? { labels: prompts[entry], draft: ui.draft.text, isHeld: isHeld(ui.draft) } : undefined,
    actions: offered<PlayerAction>(
      canGuess && entry !== 'instant' && { id: 'send', key: 'enter', label: keys.guess },
      canGuess && !isOpen && { id: 'word', key: entry === 'instant' ? 'enter' : undefined, label: keys.wholeWord },
      canGuess && ui.draft.text !== '' && { id: 'erase', label: keys.erase },
      help && { id: 'help', key: '?', label: extras.helpLabel ?? keys[help], isPressedOften: true },
      ...(isOpen ? extras.actions.with(-1, { id: 'back', key: 'esc', label: keys.back }) : extras.actions),
    ),
    ending:
      word.status === 'playing'
        ? undefined
        : { headline: say.headlines[word.status], verdict: verdict(word, text), lines: [], ...extras.ending },
    turn: String(number),
    setbacks: String(word.mistakes),
    guard: word.status === 'playing' ? undefined : `word ${number}`,
  };
}

/** What there is to say of the latest key, or of the draft. */
function remarkOn(ui: WordUi, warning: string | undefined, { text, sent, refusal }: WordSituation): Note | undefined {
  const say = text.hangman;
  const excuse = ui.excuse ?? describeRefusal(refusal, text);
  if (excuse) return { text: excuse, tone: 'plain' };
  if (sent.some(({ type }) => type === 'hint')) return { text: say.thinking, tone: 'quiet' };
  if (warning && isHeld(ui.draft)) return { text: say.held(warning), tone: 'warning' };
  // In the blanks, a word that is too short is only unfinished.
  return warning && !ui.isOpen ? { text: warning, tone: 'warning' } : undefined;
}

function notesOnWord(ui: WordUi, word: HangmanView, text: GameText, remark: Note | undefined): Note[] {
  const say = text.hangman;
  const clue = clueNote(word.clue, text);
  if (word.answer !== null) return offered(clue, { text: say.answer(word.answer), tone: 'strong', quote: word.answer });
  return offered<Note>(
    isLastLife(word) && { text: say.lastChance, tone: 'warning', isExtra: true },
    ui.isOpen && { text: text.studio.howToSolve, tone: 'quiet', isExtra: true },
    clue,
    remark ?? (!(ui.isClueNew && clue) && newsOf(word, text)),
  );
}

export function clueNote(clue: string | null, { hangman }: GameText): Note | undefined {
  return clue ? { text: hangman.clue(clue), tone: 'accent', quote: clue } : undefined;
}

function newsOf(word: HangmanView, text: GameText): Note | undefined {
  const letters = lettersFor(word);
  const turn = word.turns.at(-1);
  if (word.hint) return { text: describeHint(word.hint, letters, text), tone: 'accent' };
  if (turn) return { text: describeTurn(turn, letters, text), tone: turn.outcome === 'hit' ? 'good' : 'bad' };
  return word.isEvil ? { text: text.hangman.evilNotice, tone: 'warning' } : undefined;
}

export function keyStatesOf(word: HangmanView, sent: WordSituation['sent'] = []): Map<string, KeyState> {
  const states = new Map<string, KeyState>();
  for (const move of sent) if (move.type === 'letter') states.set(lettersFor(word).key((move as Guess).text), 'sent');
  for (const { type, text, outcome } of word.turns)
    if (type === 'letter' && outcome !== 'repeat') states.set(text, outcome);
  return states;
}

/** The places that the latest guess turned, while the word is in play. */
export function freshPlaces(word: HangmanView): number[] {
  const turn = word.turns.at(-1);
  if (word.status !== 'playing' || turn?.outcome !== 'hit') return [];
  return word.tiles.flatMap((tile, place) => (tile && lettersFor(word).keys(tile).includes(turn.text) ? place : []));
}
