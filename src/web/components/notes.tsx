import type { VNode } from 'preact';
import { directionOf } from '../../core/letters/tiles.ts';
import type { Note } from '../../core/presenter.ts';

interface Props {
  readonly notes: readonly Note[];
  /** More for a screen reader, such as the board. */
  readonly spoken: readonly string[];
}

/** What has just happened and what to do now. A screen reader says each line as it changes. */
export function Notes({ notes, spoken }: Props): VNode {
  return (
    <div id="notes" class="notes" role="log" aria-live="polite">
      {notes.map((note) => !note.isExtra && note.text && <NoteLine key={note.text} {...note} />)}
      {spoken.map(
        (line) =>
          line && (
            <p key={line} class="spoken">
              {line}
            </p>
          ),
      )}
    </div>
  );
}

/** A list's own words run in their own direction, whatever the sentence around them does. */
export function NoteLine({ text, tone, quote = '' }: Note): VNode {
  const start = text.lastIndexOf(quote);
  return (
    <p class={tone}>
      {text.slice(0, start)}
      {quote && <bdi dir={directionOf(quote)}>{quote}</bdi>}
      {text.slice(start + quote.length)}
    </p>
  );
}
