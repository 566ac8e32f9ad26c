import { Box, Text } from 'ink';
import { type ReactNode, useMemo } from 'react';
import { roomRulesOf } from '../../games/index.ts';
import type { Host } from '../../room/host.ts';
import { countPlayers } from '../../room/news.ts';
import type { GuestInfo, RoomView } from '../../room/protocol.ts';
import { clipped, wrapped } from '../../text/layout.ts';
import { rowsOfHeadline } from '../art/lettering.ts';
import { BRIGHTS } from '../art/scenery.ts';
import { BigText } from '../components/big-text.tsx';
import { Caption, CentredLines } from '../components/notes.tsx';
import { Pressable } from '../components/pressable.tsx';
import { type Size, useStageSize, useText } from '../hooks/contexts.ts';
import { useTheme } from '../theme/theme.ts';
import { keystrokeFor } from '../tty/keys.ts';
import { Crowd } from './crowd.tsx';
import { shortAddress } from './frame.tsx';
import { planQr, QrCode } from './qr-code.tsx';

interface LobbyProps {
  readonly host: Host;
  readonly address: string;
  readonly room: RoomView;
  onGuest(guest: GuestInfo): void;
}

const LEAST_PANEL_WIDTH = 26;
const WIDEST_PANEL = 140;
const COPY = keystrokeFor('c');

/** How to get in, who can, and who has. */
export function Lobby(props: LobbyProps): ReactNode {
  const { host, address, room } = props;
  const text = useText();
  const { isAscii } = useTheme();
  const { width, height } = useStageSize();
  const isWsl = host.reach === 'wsl';
  const isHinting = host.state().isUnvisited && !room.isLocked && !isWsl;
  const reach = isHinting ? text.room.nobodyCame : text.room.reach[host.reach];
  const reachRows = wrapped(reach, width).length;
  const body = height - reachRows - (height > 20 ? 1 : 0);
  const gap = width > 100 ? 4 : 2;
  const qr = useMemo(
    () =>
      planQr(
        address,
        { width: Math.min(width - LEAST_PANEL_WIDTH - gap, Math.max(60, width / 2)), height: body },
        isAscii,
      ),
    [address, width, gap, body, isAscii],
  );
  const panel = {
    width: Math.min(WIDEST_PANEL, width - (qr ? qr.width + gap : 0)),
    height: qr ? Math.min(body, Math.max(qr.height, room.guests.length > 20 ? body : 0)) : body,
  };
  return (
    <Box flexDirection="column" alignItems="center" justifyContent="space-between" height={height} flexShrink={0}>
      <Box height={height - reachRows} alignItems="center" columnGap={gap}>
        {qr && <QrCode plan={qr} />}
        <Panel {...props} hasQr={qr !== undefined} {...panel} />
      </Box>
      <Caption text={reach} width={width} height={reachRows} tone={isHinting || isWsl ? 'warning' : 'quiet'} />
    </Box>
  );
}

function Panel(props: LobbyProps & Size & { readonly hasQr: boolean }): ReactNode {
  const { host, address, room, onGuest, hasQr, width, height } = props;
  const text = useText();
  const say = text.roomStage;
  const { ink, paint, colours, isAscii, isLight } = useTheme();
  const { code } = host.options;
  const parts = useMemo(() => roomRulesOf(room.game).describe({ supply: host.supply, text }), [room.game, host, text]);
  const programme = [text.modes[room.game].label, ...parts].filter(Boolean).join(' · ');
  const typed = shortAddress(address);
  const place = typed.slice(0, -code.length);

  const lines = wrapped(typed, width);
  const game = wrapped(programme, width).slice(0, height > 12 ? 2 : 1);
  const gap = height >= 15 ? 1 : 0;
  const spare = height - lines.length - game.length - 2 - 3 * gap;
  const rowsOf = (words: string, most: number): number => rowsOfHeadline(words, width, most, isAscii);
  const placeRows = rowsOf(place, Math.min(5, Math.floor(spare / 5)));
  const codeRows = rowsOf(code, Math.floor(spare / (placeRows > 0 ? 3.5 : 2)));
  const crowdRows = spare - codeRows - (placeRows > 0 ? placeRows + 1 : 0) - (codeRows > 0 ? 0 : -gap);
  const invitation = room.isLocked ? text.room.locked : hasQr ? say.scanOrOpen : say.open;
  return (
    <Box flexDirection="column" alignItems="center" width={width} height={height} flexShrink={0}>
      <Text color={room.isLocked ? ink.warning : ink.quiet}>{clipped(invitation, width)}</Text>
      <Pressable press={COPY}>
        <Text bold>{lines.join('\n')}</Text>
      </Pressable>
      <Pressable
        press={COPY}
        flexDirection="column"
        alignItems="center"
        rowGap={1}
        marginTop={codeRows > 0 ? gap : 0}
        marginBottom={gap}
      >
        {placeRows > 0 && <BigText text={place} width={width} height={placeRows} colour={colours.accent} />}
        {codeRows > 0 && (
          <BigText text={code} width={width} height={codeRows} colour={isLight ? colours.bad : BRIGHTS} />
        )}
      </Pressable>
      <CentredLines lines={game.map(paint.accent)} />
      <Box marginBottom={gap}>
        <Text bold>{room.guests.length > 0 ? countPlayers(room, text) : text.room.nobody}</Text>
      </Box>
      {crowdRows > 0 && room.guests.length > 0 && (
        <Crowd guests={room.guests} onGuest={onGuest} width={width} height={crowdRows} />
      )}
      {crowdRows > 0 && room.guests.length === 0 && !hasQr && (
        <Caption text={say.enlargeForQr} width={width} height={1} />
      )}
    </Box>
  );
}
