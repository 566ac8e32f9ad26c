import { Box, Text } from 'ink';
import {
  Activity,
  type ComponentType,
  type ReactNode,
  useCallback,
  useContext,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import { MAX_NAME_LENGTH } from '../../games/wheel/seats.ts';
import { confirmation, guestMenu, hostCommands, hostMenu } from '../../player/menus/host.ts';
import type { Menu } from '../../player/menus/page.ts';
import { stepped } from '../../player/menus/rows.ts';
import { type GuestClient, needsName } from '../../room/guest.ts';
import type { Host } from '../../room/host.ts';
import type { GuestInfo, RoomView } from '../../room/protocol.ts';
import {
  type DescribeHeld,
  membersOf,
  ownGuest,
  type RoomClient,
  type RoomMatch,
  showNews,
} from '../../room/room-client.ts';
import { centred, clipped, wrapped } from '../../text/layout.ts';
import { describeNotice } from '../../text/notices.ts';
import { Question } from '../components/page.tsx';
import { type KeyHint, Stage } from '../components/stage.tsx';
import {
  FrameSizeContext,
  NavigationContext,
  NoticesContext,
  useKeypress,
  useNavigation,
  useNotices,
  useScreen,
  useTerminal,
  useText,
} from '../hooks.ts';
import { MenuScreen } from '../menus/menu-screen.tsx';
import { RaceScreen } from '../race/race-screen.tsx';
import { seatColour, writingOn } from '../theme/colour.ts';
import { useTheme } from '../theme/theme.ts';
import { isCharacter } from '../tty/keys.ts';
import type { GameScreenProps } from '../use-presenter.ts';
import { WheelScreen } from '../wheel/wheel-screen.tsx';
import { BARE_FRAME, type Frame, FramedStage, shortAddress } from './frame.tsx';
import { Lobby, Waiting } from './lobby.tsx';

/** A key that is held down would otherwise skip word after word. */
const SKIP_GUARD_MS = 700;

/** The big screen. A host who plays types guesses, and so gives commands from the menu. */
export function HostScreen({ host, isFromHome = false }: { host: Host; isFromHome?: boolean }): ReactNode {
  const text = useText();
  const { roomStage: say, keys } = text;
  const { notify } = useNotices();
  const state = useSyncExternalStore(host.subscribe, host.state);
  const { match } = state;
  const room = state.room as RoomView;
  // What the host can do follows from these too.
  useSyncExternalStore(host.subscribe, () => `${host.room.isInPlay} ${host.room.game?.canGiveToBot}`);
  const [address, setAddress] = useState(host.addresses[0] as string);
  const [isInviting, setInviting] = useState(false);
  const [{ open: menu }, show] = useState<{ readonly open?: Menu }>({});
  const invite = useCallback(() => setInviting(true), []);
  const openMenu = useCallback(() => show({ open: hostMenu(host, invite) }), [host, invite]);
  const openGuest = useCallback(({ id }: GuestInfo) => show({ open: guestMenu(host, id) }), [host]);
  const { copy } = useScreen();
  const closeMenu = useCallback(() => show({}), []);
  const describeHeld = useCallback(({ name }: GuestInfo) => say.nameWaits(name), [say]);

  // The host may press no key for a whole game, and other notices wait for one.
  useEffect(() => {
    return match?.subscribe(() => {
      for (const notice of host.reports.takeNotices()) notify(describeNotice(notice, text));
    });
  }, [match, host, notify, text]);

  function start(): void {
    if (!host.room.start()) notify(text.room.nobody);
  }

  const commands = hostCommands(host, text, invite);
  const takesLetters = !isInviting && (room.you === null || !match || room.isPaused);
  const skippedAt = useRef(-Infinity);
  useKeypress((key) => {
    const isHeldSkip = isCharacter(key, 's') && key.at - skippedAt.current < SKIP_GUARD_MS;
    if (isCharacter(key, 's')) skippedAt.current = key.at;
    if (menu || isHeldSkip) return;
    const step = takesLetters && commands.find((command) => isCharacter(key, command.key))?.onEnter();
    if (step && 'open' in step) show(step);
    else if ((isInviting || !match) && isCharacter(key, 'a')) setAddress(stepped(host.addresses, address, 1));
    else if ((isInviting || !match) && isCharacter(key, 'c')) copy(address);
    else if (!match && key.name === 'enter' && !key.isRepeat) start();
    else if (isInviting && (key.name === 'escape' || isCharacter(key, 'j'))) setInviting(false);
  });

  const addressHint: KeyHint | false = host.addresses.length > 1 && [
    'a',
    say.otherAddress(host.addresses.indexOf(address) + 1, host.addresses.length),
    say.otherAddressShort,
  ];
  const hints = commands.map(({ key, hint }): KeyHint => [key, hint]);
  const frame: Frame = {
    address: room.isLocked ? undefined : address,
    labels: room.isLocked ? [say.locked] : match ? [shortAddress(address)] : [],
    hints: !match ? [...hints, ['c', keys.copy]] : takesLetters ? hints : [],
    playAgain: start,
  };
  const lobby = <Lobby host={host} address={address} room={room} onGuest={openGuest} />;
  const held = room.guests.find(({ isNameHeld }) => isNameHeld);
  return (
    <RoomShell
      isFromHome={isFromHome}
      source={host}
      describeHeld={describeHeld}
      notice={!match && held && describeHeld(held)}
      isOut={state.isClosed}
      menu={menu}
      onMenu={openMenu}
      onBack={closeMenu}
    >
      {isInviting && (
        <Stage title={say.room} hints={[addressHint, ['c', keys.copy], ['esc', keys.back]]}>
          {lobby}
        </Stage>
      )}
      {match ? (
        <Activity mode={isInviting ? 'hidden' : 'visible'}>
          <RoomGame match={match} room={room} frame={frame} />
        </Activity>
      ) : (
        <FramedStage frame={frame} title={say.room} hints={[['enter', keys.start], addressHint]}>
          {lobby}
        </FramedStage>
      )}
    </RoomShell>
  );
}

/** A room from a guest's terminal. Once they are put out, the command or the home screen says why. */
export function GuestScreen({ guest, isFromHome = false }: { guest: GuestClient; isFromHome?: boolean }): ReactNode {
  const text = useText();
  const say = text.roomStage;
  const { notify } = useNotices();
  const { status, problem, room, match } = useSyncExternalStore(guest.subscribe, guest.state);
  const [isLeaving, setLeaving] = useState(false);
  const askToLeave = useCallback(() => setLeaving(true), []);
  const stay = useCallback(() => setLeaving(false), []);
  const leave = (): void => guest.leave();
  const isAsked = needsName(problem);
  const cause = isFromHome && problem && !isAsked && text.room.problems[problem];
  useEffect(() => void (cause && notify(cause)), [cause, notify]);

  function onAnswer(name: string): string | undefined {
    return name.trim() === '' ? text.profiles.noName : void guest.join(name.trim());
  }

  const you = ownGuest(room);
  const nameNotice = !match && you?.isNameHeld && text.room.yourNameHeld(you.name);
  return (
    <RoomShell
      source={guest}
      notice={status === 'reconnecting' ? text.room.reconnecting : nameNotice}
      isOut={status === 'out' && !isAsked}
      isFromHome={isFromHome}
      menu={isLeaving ? confirmation(say.leaving, leave) : undefined}
      onMenu={askToLeave}
      onBack={isAsked ? leave : stay}
    >
      {isAsked ? (
        <Question
          title={say.join}
          question={text.profiles.askName}
          maxLength={MAX_NAME_LENGTH}
          firstComplaint={problem === 'name-needed' ? undefined : text.room.problems[problem]}
          onAnswer={onAnswer}
        />
      ) : room && match ? (
        <RoomGame match={match} room={room} frame={BARE_FRAME} />
      ) : (
        <FramedStage frame={BARE_FRAME} title={room ? text.modes[room.game].label : say.join}>
          {room && you ? (
            <Waiting headline={you.name} reason={`${text.room.youAreIn} ${say.hostStarts}`} room={room} />
          ) : (
            <Waiting reason={say.connecting} />
          )}
        </FramedStage>
      )}
    </RoomShell>
  );
}

interface RoomShellProps {
  /** Whether the room was opened or joined from the home screen, and not by a command. */
  readonly isFromHome: boolean;
  readonly source: RoomClient;
  readonly describeHeld?: DescribeHeld;
  /** Unlike other notices, this one stays through any key. */
  readonly notice: string | false | undefined;
  /** Goes back to where the room was entered from: the home screen, or the shell. */
  readonly isOut: boolean;
  /** The room's menu, while it is open. */
  readonly menu: Menu | undefined;
  onMenu(): void;
  onBack(): void;
  readonly children: ReactNode;
}

/**
 * What a host and a guest have around a room's screens: its news, its own menu where Esc would open the home screen,
 * and the way out. The menu is not on the navigator's stack, since it must follow the room as it changes.
 */
function RoomShell(props: RoomShellProps): ReactNode {
  const { source, describeHeld, notice, isOut, menu, onMenu, onBack } = props;
  const { room: say } = useText();
  const outer = useNavigation();
  const { leave } = useTerminal();
  const { notices, notify } = useNotices();
  const [news, setNews] = useState('');
  useEffect(() => showNews(source, say, setNews, describeHeld), [source, say, describeHeld]);
  const goOut = useEffectEvent(props.isFromHome ? outer.resetToHome : leave);
  useEffect(() => void (isOut && goOut()), [isOut]);

  const added = menu ? '' : notice || news;
  const board = useMemo(() => ({ notices: added ? [...notices, added] : notices, notify }), [notices, added, notify]);
  const navigation = useMemo(() => ({ ...outer, openHome: onMenu, back: onBack }), [outer, onMenu, onBack]);
  return (
    <NoticesContext value={board}>
      <NavigationContext value={navigation}>
        <Activity mode={menu ? 'hidden' : 'visible'}>{props.children}</Activity>
        {menu && <MenuScreen first={menu} subject={source.state()} />}
      </NavigationContext>
    </NoticesContext>
  );
}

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
function RoomGame({ match, room, frame }: RoomGameProps): ReactNode {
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
  const { view, isOver } = useSyncExternalStore(match.subscribe, match.snapshot);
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
