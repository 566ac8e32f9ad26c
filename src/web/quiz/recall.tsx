import type { ComponentChildren, VNode } from 'preact';
import { alphabetical } from '../../core/letters/languages.ts';
import { lettersFor } from '../../core/letters/letters.ts';
import { graphemes } from '../../core/letters/tiles.ts';
import type { RecallPresentation } from '../../games/hangman/series-presenter.ts';
import type { WordPresentation } from '../../games/hangman/word-presenter.ts';
import type { QuizSetup } from '../../games/quiz/rules.ts';
import { catalogue } from '../../text/catalogues/en/index.ts';
import { capitalised } from '../../text/grammar.ts';
import { Board, type BoardProps } from '../components/board.tsx';
import { ActionButton, actionNamed, Solver } from '../components/controls.tsx';
import { Confetti } from '../components/decorations.tsx';
import { Notes } from '../components/frames.tsx';
import type { Presented } from '../hooks.ts';

interface Props extends Presented<WordPresentation> {
  readonly header: VNode;
  readonly keys: readonly string[];
  readonly recall: RecallPresentation['recall'];
  /** Takes the place of the field while there is nothing to type. */
  readonly children: ComponentChildren;
}

/** A word of a spelling test: its clue, what is typed, and after a slip the right word under it. */
export function Recall({ shown, press, header, keys, recall, children }: Props): VNode {
  const { word, prompt, notes } = shown;
  const { stage, answer, attempt } = recall;
  const say = catalogue.recall;
  const question = word.clue || (stage === 'asked' ? say.ask : '');
  const hear = actionNamed(shown, 'say');
  const isSlip = attempt?.typed && attempt.spelling !== 'right';
  const spelled = (whole: string): string => graphemes(whole).join(' ');
  const told = isSlip ? say.compared(spelled(attempt.typed), spelled(answer)) : say.word(answer);
  return (
    <main class="stage column recall" data-gentle={word.isGentle}>
      {header}
      {(question || hear) && (
        <section class="card rounded fine">
          {question && <h2 dir="auto">{question}</h2>}
          <ActionButton action={hear} class="bright" press={press} />
        </section>
      )}
      <section class="puzzle column">
        {rowsOf(recall, prompt?.draft ?? '').map((row, i) => (
          <Board key={i} {...row} letters={lettersFor(word)} direction={word.direction} />
        ))}
      </section>
      <Notes notes={notes} spoken={[stage === 'asked' ? question : told]} />
      {prompt ? (
        <Solver
          key={stage}
          prompt={prompt}
          keys={keys}
          rules={word}
          label={say.ask}
          wording={{ howToSolve: say.ask, send: capitalised(say.check) }}
          press={press}
        >
          <ActionButton action={actionNamed(shown, 'pass')} press={press} />
        </Solver>
      ) : (
        children
      )}
      {stage === 'done' && word.status === 'won' && <Confetti />}
    </main>
  );
}

function rowsOf(
  { stage, answer, attempt }: Props['recall'],
  draft: string,
): Pick<BoardProps, 'tiles' | 'fresh' | 'answer'>[] {
  const tiles = graphemes(stage === 'asked' ? draft : answer);
  if (!attempt?.typed) return [{ tiles: stage === 'asked' ? [...tiles, null] : tiles, fresh: [...tiles.keys()] }];
  if (attempt.spelling === 'right') return [{ tiles: graphemes(attempt.typed) }];
  const { letters } = attempt;
  // A space that only one of them has keeps a tile, so that the rows stay in step.
  const side = (name: 'typed' | 'right'): string[] =>
    letters.map((pair) => (pair.isSame ? pair[name] : pair[name].replace(' ', '·')));
  return [
    { tiles: letters.map(({ isSame, typed }) => (isSame ? typed : null)), answer: side('typed') },
    {
      tiles: side('right').map((letter) => letter || null),
      fresh: letters.flatMap(({ isSame }, i) => (isSame ? [] : i)),
    },
  ];
}

/** A test that counts accents and spaces needs buttons for them. They are the whole list's, so they give no word away. */
export function spellingKeys(setup: QuizSetup): string[] {
  const { upper, isLetter } = lettersFor(setup);
  const usual = setup.keyboard.flat();
  const signs =
    usual.length > 0 ? setup.entries.flatMap(({ answer }) => graphemes(answer.toLocaleLowerCase(setup.lang))) : [];
  const keys = [...new Map([...signs, ...usual].map((sign) => [upper(sign), sign])).values()];
  return [...alphabetical(keys.filter(isLetter), setup.lang), ...keys.filter((key) => !isLetter(key))];
}

/** A browser lists its voices some time after a page has loaded. */
export function onVoices(listener: () => void): () => void {
  const speech: SpeechSynthesis | undefined = globalThis.speechSynthesis;
  if (speech) speech.onvoiceschanged = listener;
  return () => {};
}

/** Any voice but a local one would send the words to a server. */
export function localVoice(lang = 'en'): SpeechSynthesisVoice | undefined {
  const voices = globalThis.speechSynthesis?.getVoices().filter(({ localService }) => localService) ?? [];
  const inLanguage = (tag = ''): SpeechSynthesisVoice | undefined =>
    voices.find((voice) => `${voice.lang.replace('_', '-')}-`.startsWith(`${tag}-`));
  const [language] = lang.split('-');
  // The device's own region sounds the most familiar.
  return (
    (navigator.language.startsWith(`${lang}-`) && inLanguage(navigator.language)) ||
    inLanguage(lang) ||
    inLanguage(language)
  );
}

export function sayAloud(word: string, voice: SpeechSynthesisVoice | undefined): void {
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(word), { voice, lang: voice.lang, rate: 0.85 }));
}
