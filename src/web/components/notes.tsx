import type { VNode } from 'preact';

export interface Note {
  readonly text: string;
  readonly tone?: 'good' | 'bad' | 'warning' | 'accent' | 'quiet' | 'strong' | 'spoken';
}

/** What has just happened and what to do now. A screen reader says each line as it changes; `spoken` ones are only said. */
export function Notes({ notes }: { readonly notes: readonly Note[] }): VNode {
  return (
    <div id="notes" class="notes" role="log" aria-live="polite">
      {notes
        .filter(({ text }) => text !== '')
        .map(({ text, tone }) => (
          <p key={text} class={tone}>
            {text}
          </p>
        ))}
    </div>
  );
}
