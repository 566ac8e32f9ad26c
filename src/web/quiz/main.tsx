import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { AppRequest } from '../../core/presenter.ts';
import { quizPresenter, quizTitle } from '../../games/quiz/presenter.ts';
import { missedEntries } from '../../games/quiz/rules.ts';
import type { Homework } from '../../homework/html.ts';
import { catalogue } from '../../text/catalogues/en/index.ts';
import { capitalised } from '../../text/grammar.ts';
import { ActionButton, actionNamed, Panel } from '../components/controls.tsx';
import { Scene } from '../components/decorations.tsx';
import { Header, mount, Question } from '../components/frames.tsx';
import { Word } from '../components/word.tsx';
import { useController, useStore } from '../hooks.ts';
import { text } from '../text.ts';
import { matchOf, type Pupil, pupilNamed, pupilsOf, savePupil } from './pupil.ts';
import { localVoice, onVoices, Recall, Results, sayAloud, spellingKeys } from './screens.tsx';

const encoded = atob(document.getElementById('app')?.dataset.homework ?? '');
const homework: Homework = JSON.parse(new TextDecoder().decode(Uint8Array.from(encoded, (byte) => byte.charCodeAt(0))));

const keys = spellingKeys(homework.setup);
const voiceOfList = (): SpeechSynthesisVoice | undefined => localVoice(homework.setup.lang);

/** The tab remembers who is playing, so a reload goes straight on, and the next child to open the page is asked. */
function Pupils(): VNode {
  const [turn, setTurn] = useState<Pupil | undefined>(() => history.state && pupilNamed(homework, history.state));
  function begin(pupil: Pupil | undefined): void {
    history.replaceState(pupil?.name ?? null, '');
    if (pupil) savePupil(homework, pupil);
    setTurn(pupil);
  }
  if (turn) return <Try key={turn} first={turn} begin={begin} />;

  const say = catalogue.homework;
  const { sheet, entries } = homework.setup;
  return (
    <Question
      label={text.roomStage.setUp.name.label}
      about={say.aboutName}
      submit={text.keys.start}
      field={{ autocapitalize: 'words', pattern: '.*\\S.*' }}
      onAnswer={(name) => begin(pupilNamed(homework, name.normalize().replace(/\s+/g, ' ')))}
    >
      <Scene lives={7} most={7} status="playing" />
      <h2 dir="auto">{sheet.title}</h2>
      {pupilsOf(homework).map(({ name, rows }) => (
        <button key={name} type="button" onClick={() => begin(pupilNamed(homework, name))}>
          <bdi>{name}</bdi> <small>{say.done(rows.length, entries.length)}</small>
        </button>
      ))}
    </Question>
  );
}

function Try({ first, begin }: { readonly first: Pupil; begin(pupil: Pupil | undefined): void }): VNode {
  const latest = useRef(first);
  const [match] = useState(() =>
    matchOf(homework, first, (pupil) => {
      latest.current = pupil;
      savePupil(homework, pupil);
    }),
  );
  const voice = useStore(onVoices, voiceOfList);
  const context = useMemo(
    () => ({ text: catalogue, isInstant: true, isAnimated: false, canSpeak: voice !== undefined }),
    [voice],
  );
  function onRequest(request: AppRequest): void {
    const { view } = match.snapshot();
    if (request === 'again') begin({ ...latest.current, retry: { entries: missedEntries(view), log: [] } });
    if (request === 'say' && view.recall) sayAloud(view.recall.answer, voiceOfList());
  }
  const { shown, press } = useController(match, quizPresenter, { context, onRequest });
  // A finished try opens on its results.
  useLayoutEffect(() => void (match.snapshot().isOver && press({ type: 'action', id: 'next' })), []);

  const { view, summary, recall } = shown;
  const header = (
    <Header title={summary ? quizTitle(view, catalogue) : capitalised(catalogue.quiz.place(view.number, view.length))}>
      <button type="button" onClick={() => begin(first.retry && { ...latest.current, retry: undefined })}>
        {first.retry ? catalogue.homework.toResults : catalogue.homework.notYou(first.name)}
      </button>
    </Header>
  );
  const props = { shown, press, header };
  if (summary) return <Results {...props} summary={summary} rows={latest.current.rows} layout={homework.layout} />;
  const onward = (
    <Panel>
      {!recall && <h2 class={shown.word.status === 'won' ? 'good' : 'bad'}>{shown.ending?.verdict}</h2>}
      <ActionButton action={actionNamed(shown, 'next', 'cover')} class="primary" press={press} />
    </Panel>
  );
  return recall ? (
    <Recall key={view.number} {...props} keys={keys} recall={recall}>
      {onward}
    </Recall>
  ) : (
    <Word key={view.number} {...props} answer={shown.word.answer}>
      {onward}
    </Word>
  );
}

// Another tab has moved on, and this one must not write its older work over that.
addEventListener('storage', ({ key }) => key?.endsWith(homework.id) && location.reload());
mount(<Pupils />);
