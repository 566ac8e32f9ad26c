import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { SeriesSummary } from '../../games/hangman/series-presenter.ts';
import type { WordPresentation } from '../../games/hangman/word-presenter.ts';
import { type Layout, type ReportRow, reportText } from '../../reports/rows.ts';
import { catalogue } from '../../text/catalogues/en/index.ts';
import { capitalised } from '../../text/grammar.ts';
import { actionNamed } from '../components/controls.tsx';
import { Confetti, Scene } from '../components/decorations.tsx';
import type { Presented } from '../hooks.ts';
import { useFocus } from '../hooks.ts';

interface Props extends Presented<WordPresentation> {
  readonly header: VNode;
  readonly summary: SeriesSummary;
  /** The first try's, whichever try this is. */
  readonly rows: readonly ReportRow[];
  readonly layout: Layout;
}

const MARKS = { star: '★', tick: '✓', cross: '✗', heart: '♥' } as const;
const MARK_HUES = { star: 'gold', tick: 'teal', cross: 'pink', heart: 'pink' } as const;

/** The end of a try, and the ways to hand the work in. */
export function Results({ shown, press, header, summary: { verdicts, words, actions }, rows, layout }: Props): VNode {
  const say = catalogue.homework;
  const [way, setWay] = useState<'saved' | 'copied'>();
  const field = useRef<HTMLTextAreaElement>(null);
  const report = reportText(rows, layout);
  const file = `${rows[0]?.list} ${rows[0]?.name}.csv`.trim().replace(/[\s<>:"/\\|?*]+/g, '-');
  const again = actions.find(({ id }) => id === 'again');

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
        <h2 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1}>
          {verdicts[0]?.text}
        </h2>
      </section>
      <section class="table column">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard */}
        <ol class="ranking" tabIndex={0}>
          {words.map(({ answer, mark, detail }) => (
            <li key={answer} class="rounded">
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
          <button type="button" class="primary" onClick={save}>
            {say.save}
          </button>
          <button type="button" class="narrow" onClick={copy}>
            {capitalised(catalogue.keys.copy)}
          </button>
        </div>
        {again && (
          <button
            type="button"
            disabled={!actionNamed(shown, 'again')}
            onClick={() => press({ type: 'action', id: 'again' })}
          >
            {capitalised(again.label)}
          </button>
        )}
      </section>
      {!again && <Confetti />}
    </main>
  );
}
