import { Box } from 'ink';
import { type ReactNode, useContext, useMemo } from 'react';
import type { MatchClient } from '../../core/client.ts';
import type { RoomView } from '../../room/protocol.ts';
import { FrameSizeContext, useText } from '../hooks/contexts.ts';
import { useMatch } from '../hooks/use-match.ts';
import { WheelScreen } from '../wheel/wheel-screen.tsx';
import type { Frame } from './frame.tsx';
import { type Team, TeamBar } from './team-bar.tsx';

interface RoomWheelProps {
  readonly match: MatchClient<'wheel'>;
  readonly room: RoomView;
  readonly frame: Frame;
}

/** The wheel's own stage, with who is up for each team beneath it. */
export function RoomWheel({ room, frame, match }: RoomWheelProps): ReactNode {
  const say = useText().roomStage;
  const { view, isOver } = useMatch(match);
  const window = useContext(FrameSizeContext);
  const you = room.guests.find(({ id }) => id === room.you);
  const seat = you?.seat ?? undefined;

  const teams = view.seats.map(({ name }, at): Team => {
    const members = room.guests.filter((guest) => guest.seat === at);
    return { name, members: members.toSorted((a, b) => Number(b.isUp) - Number(a.isUp)) };
  });
  const hasTeams = teams.some(({ name, members }) => members.some((member) => member.name !== name));
  const current = isOver || view.phase === 'toss-up' ? undefined : view.current;
  const barRows = !hasTeams || window.height < 16 ? 0 : window.height < 36 ? 1 : 2;
  const size = useMemo(() => ({ ...window, height: window.height - barRows }), [window, barRows]);

  const up = hasTeams && barRows === 0 ? teams[current ?? -1]?.members[0] : undefined;
  const labels = [
    up && say.isUp(up.name),
    you && !isOver && seat === undefined && say.watching,
    hasTeams && seat !== undefined && say.yourTeam(teams[seat]?.name ?? ''),
  ].filter((label) => typeof label === 'string');
  return (
    <Box flexDirection="column">
      <FrameSizeContext value={size}>
        <WheelScreen match={match} room={room} frame={{ ...frame, labels: [...labels, ...frame.labels] }} />
      </FrameSizeContext>
      {barRows > 0 && <TeamBar teams={teams} current={current} width={window.width} height={barRows} />}
    </Box>
  );
}
