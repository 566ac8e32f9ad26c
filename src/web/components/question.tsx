import type { ComponentChildren, InputHTMLAttributes, VNode } from 'preact';
import { useFocus } from '../hooks/elements.ts';
import { text } from '../text.ts';
import { Wordmark } from './decorations.tsx';

interface Props {
  readonly label: string;
  readonly about: string;
  /** What was wrong with the last answer. */
  readonly complaint: string;
  readonly field: Pick<InputHTMLAttributes, 'class' | 'defaultValue' | 'autocomplete' | 'autocapitalize' | 'pattern'>;
  readonly submit?: string;
  readonly children?: ComponentChildren;
  onAnswer(answer: string): void;
}

/** A whole screen that asks for one thing. */
export function Question({
  label,
  about,
  complaint,
  field,
  submit = text.page.join,
  children,
  onAnswer,
}: Props): VNode {
  const input = useFocus<HTMLInputElement>();
  function onSubmit(event: Event): void {
    event.preventDefault();
    onAnswer(input.current?.value.trim() ?? '');
  }
  return (
    <main class="sheet">
      <Wordmark />
      {children}
      <form onSubmit={onSubmit}>
        <label for="answer">{label}</label>
        <input
          {...field}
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
        <button type="submit" class="primary">
          {submit}
        </button>
      </form>
    </main>
  );
}
