import { Text } from 'ink';
import type { ReactNode } from 'react';
import { fitHeadline } from '../art/headline.ts';
import { Wordmark } from '../components/wordmark.tsx';
import { GAME_NAME, type Size } from '../hooks/use-stage-size.ts';
import { useTheme } from '../theme/theme.ts';

const IN_STROKES = String.raw`
|   |   /\   |\  |  ,--.  \      /  |   |  ,---  ,---  |
|---|  /--\  | \ |  | -.   \ /\ /   |---|  |--   |--   |
|   | /    \ |  \|  '--'    V  V    |   |  '---  '---  '---`.slice(1);
const STROKES_WIDTH = 59;

/** The wordmark. In ASCII its block letters need a very wide window, so a narrower one gets it in strokes. */
export function Masthead({ width, height }: Size): ReactNode {
  const { isAscii, ink } = useTheme();
  if (!isAscii || width < STROKES_WIDTH || fitHeadline(GAME_NAME, width, height, isAscii)) {
    return <Wordmark width={width} height={height} />;
  }
  return (
    <Text bold color={ink.accent}>
      {IN_STROKES}
    </Text>
  );
}
