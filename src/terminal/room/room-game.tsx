import { Box, Text } from 'ink';
import { Activity, type ComponentType, type ReactNode, useContext, useMemo } from 'react';
import { membersOf, ownGuest } from '../../room/news.ts';
import type { RoomView } from '../../room/protocol.ts';
import type { RoomMatch } from '../../room/room-client.ts';
import { centred, clipped, wrapped } from '../../text/layout.ts';
import { FrameSizeContext, useText } from '../hooks/contexts.ts';
import { useMatch } from '../hooks/use-match.ts';
import type { GameScreenProps } from '../hooks/use-presenter.ts';
import { RaceScreen } from '../race/race-screen.tsx';
import { seatColour, writingOn } from '../theme/colour.ts';
import { useTheme } from '../theme/theme.ts';
import { WheelScreen } from '../wheel/wheel-screen.tsx';
import { Waiting } from './crowd.tsx';
import { type Frame, FramedStage } from './frame.tsx';

interface RoomGameProps {
  readonly match: RoomMatch;
  readonly room: RoomView;
  readonly frame: Frame;
}

/** The screen of each game that a room can play. */
const ROOM_SCREENS: { readonly [Name in RoomMatch['game']]: ComponentType<Required<GameScreenProps<Name>>> } = {
  race: RaceScreen,
  wheel: RoomWheel,
};

/** The game in play. A pause hides the board, since the clock has stopped, and keeps what was typed on it. */
export function RoomGame({ match, room, frame }: RoomGameProps): ReactNode {
  const text = useText();
  const say = text.roomStage;
  const Screen = ROOM_SCREENS[match.game];
  return (
    <>
      <Activity key={match.id} mode={room.isPaused ? 'hidden' : 'visible'}>
        <Screen match={match as never} room={room} frame={frame} />
      </Activity>
      {room.isPaused && (
        <FramedStage frame={frame} title={say.commands.pause.label}>
          <Waiting headline={say.commands.pause.label} reason={text.room.paused} />
        </FramedStage>
      )}
    </>
  );
}

const LEAST_NAMED_WIDTH = 18;

/** The wheel's own stage. Beneath it are each team's members in the colour of its score, whoever is up first. */
function RoomWheel({ room, frame, match }: Required<GameScreenProps<'wheel'>>): ReactNode {
  const text = useText();
  const { style, glyphs } = useTheme();
  const { view, isOver } = useMatch(match);
  const window = useContext(FrameSizeContext);
  const isWatching = !isOver && ownGuest(room)?.seat === null;

  const teams = view.seats.map(({ name }, seat) => ({ name, members: membersOf(room, seat) }));
  const hasTeams = teams.some(({ members }) => members.length > 1);
  const current = isOver || view.phase === 'toss-up' ? undefined : view.current;
  const barRows = !hasTeams || window.height < 16 ? 0 : window.height < 36 ? 1 : 2;
  const size = useMemo(() => ({ ...window, height: window.height - barRows }), [window, barRows]);

  const up = hasTeams && barRows === 0 ? teams[current ?? -1]?.members[0] : undefined;
  const labels = [up && text.wheel.prompts.playing(up.name), isWatching && text.roomStage.watching].filter(
    (label) => typeof label === 'string',
  );

  const each = Math.floor((window.width + 1) / teams.length) - 1;
  const bar = teams.map(({ name, members }, seat) => {
    const names = members.map((member) => (member.isPresent ? member.name : `(${member.name})`)).join(', ');
    const label = `${seat === current ? `${glyphs.pointer} ` : ''}${each >= LEAST_NAMED_WIDTH ? name : seat + 1}: ${names}`;
    const [first = '', ...rest] = barRows > 1 ? wrapped(label, each) : [label];
    const paint = { colour: writingOn(seatColour(seat)), background: seatColour(seat) };
    const lines = [first, rest.join(' ')]
      .slice(0, barRows)
      .map((line) => style(centred(clipped(line, each), each), paint));
    return <Text key={seat}>{lines.join('\n')}</Text>;
  });
  return (
    <Box flexDirection="column">
      <FrameSizeContext value={size}>
        <WheelScreen match={match} room={room} frame={{ ...frame, labels: [...labels, ...frame.labels] }} />
      </FrameSizeContext>
      <Box width={window.width} columnGap={1} justifyContent="center" flexShrink={0}>
        {barRows > 0 && bar}
      </Box>
    </Box>
  );
}
