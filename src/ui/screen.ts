import type { ReactNode } from 'react';
import type { Key } from './terminal/keys.ts';

/** The room inside the frame. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Note {
  readonly text: string;
  readonly tone: 'plain' | 'quiet' | 'good' | 'bad' | 'warning' | 'accent';
}

/** A screen keeps its state outside React, so that several keys in one read each see the one before. */
export interface Screen {
  /** `swallow` drops the keys that arrived together with this one. */
  onKey(key: Key): 'swallow' | undefined;
  render(size: Size): ReactNode;
  /** It has become the visible screen, or stopped being it. */
  onShow?(): void;
  onHide?(): void;
}
