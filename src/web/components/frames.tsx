import { type HTMLAttributes, type InputHTMLAttributes, type RenderableProps, render, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isBounce } from '../../core/draft.ts';
import { directionOf } from '../../core/letters/tiles.ts';
import type { Note } from '../../core/presenter.ts';
import { text } from '../text.ts';
import { Button } from './controls.tsx';
import { Wordmark } from './decorations.tsx';

export function Header({ title, children }: RenderableProps<{ title: string }>): VNode {
  return (
    <header>
      <h1 class="accent">hangwheel</h1>
      <span>{title}</span>
      {children}
    </header>
  );
}

/** A whole screen with one thing to say. */
export function Notice({ message, children }: RenderableProps<{ message: string }>): VNode {
  return (
    <main class="sheet column">
      <Wordmark />
      <p class="lead" role="alert">
        {message}
      </p>
      {children}
    </main>
  );
}

/** Moves the focus to an element as it appears, since the one that had it is gone. */
function useFocus<Target extends HTMLElement>(): { current: Target | null } {
  const ref = useRef<Target>(null);
  useLayoutEffect(() => ref.current?.focus({ preventScroll: true }), []);
  return ref;
}

/** A screen's heading, which takes the focus as it appears. */
export function Headline(props: Pick<HTMLAttributes, 'class' | 'children'>): VNode {
  return <h2 {...props} ref={useFocus<HTMLHeadingElement>()} tabIndex={-1} />;
}

/** Starts a page. */
export function mount(app: VNode): void {
  // A held or bounced Enter would press one button after another, as each takes the focus.
  let enteredAt = Number.NEGATIVE_INFINITY;
  addEventListener('keydown', (event) => {
    const isEnter = event.key === 'Enter';
    if (isEnter && !(event.target instanceof HTMLInputElement) && isBounce(enteredAt, event.timeStamp))
      event.preventDefault();
    enteredAt = isEnter ? event.timeStamp : Number.NEGATIVE_INFINITY;
  });
  render(app, document.getElementById('app') as HTMLElement);
}

interface QuestionProps {
  readonly label: string;
  readonly about: string;
  /** What was wrong with the last answer. */
  readonly complaint?: string;
  readonly field: Pick<InputHTMLAttributes, 'class' | 'defaultValue' | 'autocapitalize' | 'pattern'>;
  readonly submit?: string;
  onAnswer(answer: string): void;
}

/** A whole screen that asks for one thing. */
export function Question(props: RenderableProps<QuestionProps>): VNode {
  const { label, about, complaint = '', field, submit = text.page.join, children, onAnswer } = props;
  const input = useFocus<HTMLInputElement>();
  function onSubmit(event: Event): void {
    event.preventDefault();
    onAnswer(input.current?.value.trim() ?? '');
  }
  return (
    <main class="sheet column">
      <Wordmark />
      {children}
      <form onSubmit={onSubmit}>
        <label for="answer">{label}</label>
        <input
          {...field}
          autocomplete="off"
          id="answer"
          ref={input}
          required
          maxLength={60}
          dir="auto"
          spellcheck={false}
          title={about}
          aria-describedby="about"
          aria-invalid={complaint !== ''}
        />
        <p id="about" class={complaint ? 'bad' : 'quiet'} role="alert">
          {complaint || about}
        </p>
        <Button label={submit} type="submit" class="primary" />
      </form>
    </main>
  );
}

interface NotesProps {
  readonly notes: readonly Note[];
  /** More for a screen reader, such as the board. */
  readonly spoken: readonly string[];
}

/** What has just happened and what to do now. A screen reader says each line as it changes. */
export function Notes({ notes, spoken }: NotesProps): VNode {
  return (
    <div id="notes" class="notes" role="log" aria-live="polite">
      {notes.map((note) => !note.isExtra && note.text && <NoteLine key={note.text} {...note} />)}
      {spoken.filter(Boolean).map((line) => (
        <p key={line} class="spoken">
          {line}
        </p>
      ))}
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
