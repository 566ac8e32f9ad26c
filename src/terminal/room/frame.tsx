import type { ReactNode } from 'react';
import type { KeyHint } from '../components/stage.tsx';
import { Stage } from '../components/stage.tsx';
import { useKeypress, useNavigation, useText } from '../hooks.ts';

/** What a host or a guest adds to each of the screens that they share. */
export interface Frame {
  /** For latecomers. Only a host has one, and only while the room is unlocked. */
  readonly address?: string | undefined;
  readonly labels: readonly string[];
  readonly hints: readonly KeyHint[];
  /** A guest has none, and waits for the host. */
  readonly playAgain?: (() => void) | undefined;
}

export const BARE_FRAME: Frame = { labels: [], hints: [] };

interface FramedStageProps {
  readonly frame: Frame;
  readonly title: string;
  /** The screen's own, which come before the frame's. */
  readonly hints?: readonly (KeyHint | false | undefined)[];
  readonly children: ReactNode;
}

export function FramedStage({ frame, title, hints = [], children }: FramedStageProps): ReactNode {
  const { keys } = useText();
  const { openHome } = useNavigation();
  useKeypress((key) => key.name === 'escape' && openHome());
  return (
    <Stage title={title} labels={frame.labels} hints={[...hints, ...frame.hints, ['esc', keys.menu]]}>
      {children}
    </Stage>
  );
}

/** An address as it is typed: browsers and `join` both add the http://. */
export function shortAddress(address: string): string {
  return address.replace(/^http:\/\//, '');
}
