import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { alphabetical } from '../../core/letters/languages.ts';
import { lettersFor } from '../../core/letters/letters.ts';
import { graphemes } from '../../core/letters/tiles.ts';
import type { SeriesSummary, ShownRecall } from '../../games/hangman/series-presenter.ts';
import type { QuizSetup } from '../../games/quiz/rules.ts';
import { type Layout, type ReportRow, reportText } from '../../reports/rows.ts';
import { catalogue } from '../../text/catalogues/en/index.ts';
import { Board, type BoardProps } from '../components/board.tsx';
import { ActionButton, actionNamed, Button, Solver } from '../components/controls.tsx';
import { Confetti, Scene } from '../components/decorations.tsx';
import { Headline, Notes } from '../components/frames.tsx';
import type { WordProps } from '../components/word.tsx';

interface RecallProps extends WordProps {
  readonly keys: readonly string[];
  readonly recall: ShownRecall;
}

/** The terminal's own note names a key, which a touch screen lacks. */
const LOOK = { text: catalogue.homework.look, tone: 'strong' } as const;

/** A word of a spelling test: its clue, what is typed, and after a slip the right word under it. */
export function Recall({ shown, press, header, keys, recall, children }: RecallProps): VNode {
  const { word, prompt, notes } = shown;
  const { stage, answer, attempt } = recall;
  const say = catalogue.recall;
  const question = word.clue || (stage === 'asked' ? say.ask : '');
  const wording = { howToSolve: say.ask, send: say.check };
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
      <Notes notes={stage === 'shown' ? [LOOK] : notes} spoken={[stage === 'asked' ? question : told]} />
      {prompt ? (
        <Solver key={stage} prompt={prompt} keys={keys} rules={word} label={say.ask} wording={wording} press={press}>
          <ActionButton action={actionNamed(shown, 'pass')} press={press} />
        </Solver>
      ) : (
        children
      )}
      {stage === 'done' && word.status === 'won' && <Confetti />}
    </main>
  );
}

function rowsOf(recall: RecallProps['recall'], draft: string): Pick<BoardProps, 'tiles' | 'fresh' | 'answer'>[] {
  const { stage, answer, attempt } = recall;
  const tiles = graphemes(stage === 'asked' ? draft : answer);
  if (!attempt?.typed) return [{ tiles: stage === 'asked' ? [...tiles, null] : tiles, fresh: [...tiles.keys()] }];
  if (attempt.spelling === 'right') return [{ tiles: graphemes(attempt.typed) }];
  const { letters } = attempt;
  // A space that only one of them has keeps a tile, so that the rows stay in step.
  const side = (name: 'typed' | 'right'): string[] =>
    letters.map((pair) => (pair.isSame ? pair[name] : pair[name].replace(' ', '·')));
  const differing = letters.flatMap(({ isSame }, i) => (isSame ? [] : i));
  return [
    { tiles: letters.map(({ isSame, typed }) => (isSame ? typed : null)), answer: side('typed') },
    { tiles: side('right').map((letter) => letter || null), fresh: differing },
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
  const regional = navigator.language.startsWith(`${lang}-`) && inLanguage(navigator.language);
  return regional || inLanguage(lang) || inLanguage(language);
}

export function sayAloud(word: string, voice: SpeechSynthesisVoice | undefined): void {
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(word), { voice, lang: voice.lang, rate: 0.85 }));
}

interface ResultsProps extends WordProps {
  readonly summary: SeriesSummary;
  /** The first try's, whichever try this is. */
  readonly rows: readonly ReportRow[];
  readonly layout: Layout;
}

const MARKS = { star: '★', tick: '✓', cross: '✗', heart: '♥' } as const;
const MARK_HUES = { star: 'gold', tick: 'teal', cross: 'pink', heart: 'pink' } as const;

/** The end of a try, and the ways to hand the work in. */
export function Results({ shown, press, header, summary, rows, layout }: ResultsProps): VNode {
  const { verdicts, words, actions } = summary;
  const say = catalogue.homework;
  const [way, setWay] = useState<'saved' | 'copied'>();
  const field = useRef<HTMLTextAreaElement>(null);
  const report = reportText(rows, layout);
  const file = `${rows[0]?.list} ${rows[0]?.name}.csv`.trim().replace(/[\s<>:"/\\|?*]+/g, '-');
  const again = actions.find(({ id }) => id === 'again');
  const retry = (): void => press({ type: 'action', id: 'again' });

  function save(): void {
    const href = URL.createObjectURL(new Blob([report], { type: 'text/csv' }));
    Object.assign(document.createElement('a'), { href, download: file }).click();
    setWay('saved');
  }

  /** `navigator.clipboard` is missing on a site without HTTPS. If this fails too, the rows are there to select. */
  function copy(): void {
    field.current?.removeAttribute('hidden');
    field.current?.select();
    document.execCommand('copy');
    setWay('copied');
  }

  return (
    <main class="stage column results homework" data-gentle={shown.word.isGentle}>
      {header}
      <section class="ceremony column">
        <Scene lives={7} most={7} status="won" />
        <Headline>{verdicts[0]?.text}</Headline>
      </section>
      <section class="table column">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard */}
        <ol class="ranking" tabIndex={0}>
          {words.map(({ answer, mark, detail }) => (
            <li key={answer} class="rounded raised">
              <b class="place bright" style={{ '--hue': `var(--${MARK_HUES[mark]})` }} aria-hidden="true">
                {MARKS[mark]}
              </b>
              <bdi lang={shown.word.lang}>{answer}</bdi>
              <span class="quiet">{detail}</span>
            </li>
          ))}
        </ol>
        <p role="status">{way === 'saved' ? say.saved(file) : way && say.copied}</p>
        <textarea ref={field} hidden={way !== 'copied'} readOnly aria-label={say.copied} value={report.slice(1)} />
        <div class="row">
          <Button label={say.save} class="primary" onClick={save} />
          <Button label={catalogue.keys.copy} class="narrow" onClick={copy} />
        </div>
        {again && <Button label={again.label} disabled={!actionNamed(shown, 'again')} onClick={retry} />}
      </section>
      {!again && <Confetti />}
    </main>
  );
}
