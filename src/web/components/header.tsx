import type { ComponentChildren, VNode } from 'preact';

interface Props {
  readonly title: string;
  readonly children?: ComponentChildren;
}

export function Header({ title, children }: Props): VNode {
  return (
    <header>
      <h1>hangwheel</h1>
      <span>{title}</span>
      {children}
    </header>
  );
}
