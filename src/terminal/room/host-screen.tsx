import { Activity, type ReactNode, useCallback, useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { guestMenu, hostCommands, hostMenu } from '../../player/menus/host.ts';
import type { Menu } from '../../player/menus/page.ts';
import { stepped } from '../../player/menus/rows.ts';
import type { Host } from '../../room/host.ts';
import type { GuestInfo, RoomView } from '../../room/protocol.ts';
import { describeNotice } from '../../text/notices.ts';
import { type KeyHint, Stage } from '../components/stage.tsx';
import { useNotices, useText } from '../hooks/contexts.ts';
import { useKeypress } from '../hooks/use-keypress.ts';
import { useCopy } from '../hooks/use-presenter.ts';
import { isCharacter } from '../tty/keys.ts';
import { type Frame, FramedStage, shortAddress } from './frame.tsx';
import { Lobby } from './lobby.tsx';
import { RoomGame } from './room-game.tsx';
import { type RoomOrigin, RoomShell } from './room-shell.tsx';

/** A key that is held down would otherwise skip word after word. */
const SKIP_GUARD_MS = 700;

/** The big screen. A host who plays types guesses, and so gives commands from the menu. */
export function HostScreen({ host, ...origin }: RoomOrigin & { readonly host: Host }): ReactNode {
  const text = useText();
  const { roomStage: say, keys } = text;
  const { notify } = useNotices();
  const state = useSyncExternalStore(host.subscribe, host.state);
  const { match } = state;
  const room = state.room as RoomView;
  // What the host can do follows from these too.
  useSyncExternalStore(
    match?.subscribe ?? host.subscribe,
    () => `${host.room.isInPlay} ${host.room.game?.canGiveToBot}`,
  );
  const [address, setAddress] = useState(host.addresses[0] as string);
  const [isInviting, setInviting] = useState(false);
  const [{ open: menu }, show] = useState<{ readonly open?: Menu }>({});
  const invite = useCallback(() => setInviting(true), []);
  const openMenu = useCallback(() => show({ open: hostMenu(host, invite) }), [host, invite]);
  const openGuest = useCallback(({ id }: GuestInfo) => show({ open: guestMenu(host, id) }), [host]);
  const copy = useCopy();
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
      {...origin}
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
