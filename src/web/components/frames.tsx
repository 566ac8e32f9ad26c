import { type ComponentChildren, render, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isBounce } from '../../core/draft.ts';
import { Wordmark } from './decorations.tsx';

interface HeaderProps {
  readonly title: string;
  readonly children?: ComponentChildren;
}

export function Header({ title, children }: HeaderProps): VNode {
  return (
    <header>
      <h1>hangwheel</h1>
      <span>{title}</span>
      {children}
    </header>
  );
}

interface NoticeProps {
  readonly message: string;
  readonly children?: ComponentChildren;
}

/** A whole screen with one thing to say. */
export function Notice({ message, children }: NoticeProps): VNode {
  return (
    <main class="sheet">
      <Wordmark />
      <p class="lead" role="alert">
        {message}
      </p>
      {children}
    </main>
  );
}

/**
 * The controls of one step. As it appears it takes the focus, and for a moment it ignores taps, so that the second
 * half of a double tap presses nothing in it.
 */
export function Panel({ children }: { readonly children: ComponentChildren }): VNode {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // On a phone, a field in focus would cover the letter buttons with another keyboard.
    const wanted = matchMedia('(pointer: fine)').matches ? 'input, [data-first]' : '[data-first]';
    (ref.current?.querySelector<HTMLElement>(wanted) ?? ref.current)?.focus({ preventScroll: true });
  }, []);
  return (
    <section class="panel" ref={ref} tabIndex={-1} aria-labelledby="notes">
      {children}
    </section>
  );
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
