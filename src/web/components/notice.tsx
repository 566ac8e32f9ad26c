import type { ComponentChildren, VNode } from 'preact';
import { Wordmark } from './wordmark.tsx';

interface Props {
  readonly message: string;
  readonly children?: ComponentChildren;
}

/** A whole screen with one thing to say. */
export function Notice({ message, children }: Props): VNode {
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
