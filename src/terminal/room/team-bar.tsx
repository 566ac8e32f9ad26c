import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { GuestInfo } from '../../room/protocol.ts';
import { centred, clipped } from '../../text/layout.ts';
import type { Size } from '../hooks/contexts.ts';
import { seatColour, writingOn } from '../theme/colour.ts';
import { useTheme } from '../theme/theme.ts';

export interface Team {
  readonly name: string;
  /** Whoever takes its next turn is first. */
  readonly members: readonly GuestInfo[];
}

interface TeamBarProps extends Size {
  /** By seat. */
  readonly teams: readonly Team[];
  readonly current: number | undefined;
}

const LEAST_NAMED_WIDTH = 18;

/** Who is up for each team, in the colour of its score. A second row names their teammates. */
export function TeamBar({ teams, current, width, height }: TeamBarProps): ReactNode {
  const { style, paint, glyphs } = useTheme();
  const each = Math.floor((width + 1) / teams.length) - 1;
  return (
    <Box width={width} height={height} columnGap={1} justifyContent="center" flexShrink={0}>
      {teams.map(({ name, members: [up, ...others] }, seat) => {
        const label = `${each >= LEAST_NAMED_WIDTH ? name : seat + 1}: ${up?.name ?? ''}`;
        const line = centred(clipped(seat === current ? `${glyphs.pointer} ${label}` : label, each), each);
        const colour = seatColour(seat);
        return (
          <Box key={name} flexDirection="column" width={each}>
            <Text>{style(line, { colour: writingOn(colour), background: colour })}</Text>
            {height > 1 && (
              <Text>{paint.quiet(centred(clipped(others.map((member) => member.name).join(', '), each), each))}</Text>
            )}
          </Box>
        );
      })}
    </Box>
  );
}
