import type { InputHTMLAttributes, VNode } from 'preact';
import { useFocus } from '../hooks/elements.ts';
import { text } from '../text.ts';
import { Wordmark } from './decorations.tsx';

interface Props {
  readonly label: string;
  readonly about: string;
  /** What was wrong with the last answer. */
  readonly complaint: string;
  readonly field: Pick<InputHTMLAttributes, 'class' | 'defaultValue' | 'autocomplete' | 'autocapitalize' | 'pattern'>;
  onAnswer(answer: string): void;
}

/** A whole screen that asks for one thing on the way into a room. */
export function Question({ label, about, complaint, field, onAnswer }: Props): VNode {
  const input = useFocus<HTMLInputElement>();
  function submit(event: Event): void {
    event.preventDefault();
    onAnswer(input.current?.value.trim() ?? '');
  }
  return (
    <main class="sheet">
      <Wordmark />
      <form onSubmit={submit}>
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
          {text.page.join}
        </button>
      </form>
    </main>
  );
}
