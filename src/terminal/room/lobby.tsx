import { Box, Text } from 'ink';
import { memo, type ReactNode, useMemo } from 'react';
import { roomRulesOf } from '../../games/index.ts';
import type { Host } from '../../room/host.ts';
import type { GuestInfo, RoomView } from '../../room/protocol.ts';
import { countPlayers } from '../../room/room-client.ts';
import { clipped, widthOf, wrapped } from '../../text/layout.ts';
import { Canvas, Picture } from '../art/canvas.tsx';
import { drawHeadline, type Headline, rowsOfHeadline } from '../art/lettering.ts';
import { BRIGHTS } from '../art/scenery.ts';
import { Pressable } from '../components/stage.tsx';
import { BigText, Caption, CentredLines } from '../components/text.tsx';
import { type Size, useStageSize, useText } from '../hooks.ts';
import type { Region } from '../mouse.ts';
import { fitName } from '../race/lanes.tsx';
import { asPaper, seatColour, writingOn } from '../theme/colour.ts';
import { type Theme, useTheme } from '../theme/theme.ts';
import type { Rectangle } from '../tty/display.ts';
import { keystrokeFor } from '../tty/keys.ts';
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
  const qrWidth = Math.min(width - LEAST_PANEL_WIDTH - gap, Math.max(60, width / 2));
  const qr = useMemo(
    () => planQr(address, { width: qrWidth, height: body }, isAscii),
    [address, qrWidth, body, isAscii],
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

interface CrowdProps extends Size {
  readonly guests: readonly GuestInfo[];
  onGuest?(guest: GuestInfo): void;
}

interface Tag {
  readonly text: string;
  readonly width: number;
  /** Nobody, on the tag that counts those who are left out. */
  readonly guest?: GuestInfo;
  readonly headline?: Headline | undefined;
}

type PlacedTag = Tag & Rectangle;

interface TagStyle {
  readonly rows: number;
  readonly pitch: number;
  readonly gap: number;
  readonly isFilled?: boolean;
}

const TIGHTEST: TagStyle = { rows: 1, pitch: 1, gap: 2 };
const STYLES: readonly TagStyle[] = [
  { rows: 4, pitch: 6, gap: 6 },
  { rows: 3, pitch: 5, gap: 5 },
  { rows: 1, pitch: 2, gap: 1, isFilled: true },
  TIGHTEST,
];
/** Block letters would swamp a small window. */
const LEAST_BLOCK_WIDTH = 80;

/** Everybody's name, as large as they all fit. When they do not, the latest to come are shown, who are looking. */
const Crowd = memo(function Crowd({ guests, onGuest, width, height }: CrowdProps): ReactNode {
  const theme = useTheme();
  const say = useText().roomStage;
  const tagOf = (guest: GuestInfo, { rows, isFilled }: TagStyle): Tag => {
    const name = clipped(guest.isPresent ? guest.name : `(${guest.name})`, width - 2);
    const headline = rows > 1 ? fitName(name, width, rows, theme.isAscii) : undefined;
    const text = isFilled ? ` ${name} ` : name;
    return { guest, text, headline, width: headline?.width ?? widthOf(text) };
  };
  const fits = (lines: readonly Tag[][], { rows, pitch }: TagStyle): boolean =>
    (lines.length - 1) * pitch + rows + (rows > 1 ? 1 : 0) <= height;
  const show = (lines: readonly Tag[][], style: TagStyle): ReactNode => {
    const tags = place(lines, style, width);
    const regions = (): Region[] =>
      tags.map(({ guest, ...area }) => ({ ...area, press: guest && onGuest && (() => onGuest(guest)) }));
    return (
      <Pressable regions={regions}>
        <Picture canvas={draw(tags, style, { width, height }, theme)} />
      </Pressable>
    );
  };

  for (const style of STYLES) {
    const isTooFull = guests.length * 8 * style.pitch > width * height;
    if (style.rows > 1 && (theme.isAscii || width < LEAST_BLOCK_WIDTH || isTooFull)) continue;
    const tags = guests.map((guest) => tagOf(guest, style));
    const lines = flow(tags, width, style.gap);
    if (fits(lines, style)) return show(lines, style);
  }

  const tags = guests.map((guest) => tagOf(guest, TIGHTEST));
  let lines: Tag[][] = [];
  for (let hidden = 1; hidden <= tags.length; hidden++) {
    const text = say.more(hidden);
    lines = flow([{ text, width: widthOf(text) }, ...tags.slice(hidden)], width, TIGHTEST.gap);
    if (fits(lines, TIGHTEST)) break;
  }
  return show(lines, TIGHTEST);
});

function flow(tags: readonly Tag[], width: number, gap: number): Tag[][] {
  const lines: Tag[][] = [];
  let used = Infinity;
  for (const tag of tags) {
    used += gap + tag.width;
    if (used > width) used = tag.width;
    if (used === tag.width) lines.push([]);
    lines.at(-1)?.push(tag);
  }
  return lines;
}

function place(lines: readonly Tag[][], { rows, pitch, gap }: TagStyle, width: number): PlacedTag[] {
  const span = (tags: readonly Tag[]): number => tags.reduce((sum, tag) => sum + tag.width + gap, 0);
  return lines.flatMap((line, row) =>
    line.map((tag, i) => {
      const x = ((width - span(line) + gap) >> 1) + span(line.slice(0, i));
      return { ...tag, x, y: row * pitch, height: rows > 1 ? rows + 1 : 1 };
    }),
  );
}

function draw(tags: readonly PlacedTag[], { rows, isFilled }: TagStyle, room: Size, { colours }: Theme): Canvas {
  const canvas = new Canvas(room.width, room.height);
  for (const { guest, text, headline, x, y, width } of tags) {
    const colour = guest?.isPresent ? seatColour(guest.id) : colours.quiet;
    if (headline) drawHeadline(canvas, headline, [x, 2 * (y + rows + 1) - headline.height], () => colour);
    else if (isFilled) {
      canvas.rect(x, 2 * y, width, 2, asPaper(colour));
      canvas.label(x, y, text, writingOn(colour));
    } else canvas.label(x, y + rows - 1, text, guest?.isPresent ? undefined : colour);
  }
  return canvas;
}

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
