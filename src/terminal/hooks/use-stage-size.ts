import { createContext, useContext } from 'react';
import { widthOf, wrapped } from '../../text/layout.ts';
import { useNotices } from './use-notices.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const GAME_NAME = 'hangwheel';
const MAX_NOTICE_ROWS = 4;

/** The window, less a margin of one column at each side. */
export const FrameSizeContext = createContext<Size>({ width: 78, height: 24 });

/** The notices take the header's place, so that a short one moves nothing. */
export function useNoticeLines(): { readonly lines: readonly string[]; readonly isBesideName: boolean } {
  const { width } = useContext(FrameSizeContext);
  const text = useNotices().notices.join(' ');
  const isBesideName = widthOf(text) <= width - GAME_NAME.length - 2;
  return { lines: wrapped(text, width).slice(0, MAX_NOTICE_ROWS), isBesideName };
}

/** The room for the children of `<Stage>`, between its header and its key hints. It is 38x10 in the smallest window. */
export function useStageSize(): Size {
  const { width, height } = useContext(FrameSizeContext);
  return { width, height: height - Math.max(1, useNoticeLines().lines.length) - 1 };
}
