import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { countPlayers } from '../../room/news.ts';
import type { RoomView } from '../../room/protocol.ts';
import { wrapped } from '../../text/layout.ts';
import { rowsOfHeadline } from '../art/lettering.ts';
import { BRIGHTS } from '../art/scenery.ts';
import { BigText } from '../components/big-text.tsx';
import { Caption } from '../components/notes.tsx';
import { useStageSize, useText } from '../hooks/contexts.ts';
import { useTheme } from '../theme/theme.ts';
import { Crowd } from './crowd.tsx';

interface WaitingProps {
  readonly headline?: string;
  /** What is waited for. */
  readonly reason: string;
  readonly room?: RoomView;
}

/** The body of a screen on which there is nothing to do: a guest's lobby, or a pause. */
export function Waiting({ headline = '', reason, room }: WaitingProps): ReactNode {
  const text = useText();
  const { isAscii } = useTheme();
  const { width, height } = useStageSize();
  const most = Math.min(10, Math.floor(height / 3));
  const headlineRows = rowsOfHeadline(headline, width, most, isAscii) || 1;
  const reasonRows = wrapped(reason, width).length;
  const gap = height > 14 ? 1 : 0;
  const spare = height - headlineRows - reasonRows - 1 - 3 * gap;
  return (
    <Box flexDirection="column" alignItems="center" rowGap={gap}>
      {headline !== '' && <BigText text={headline} width={width} height={most} colour={BRIGHTS} />}
      <Caption text={reason} tone="accent" width={width} height={reasonRows} />
      {room && <Text bold>{countPlayers(room, text)}</Text>}
      {room && <Crowd guests={room.guests} width={width} height={Math.min(spare, height >> 1)} />}
    </Box>
  );
}
