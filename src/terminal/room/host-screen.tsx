import { type ReactNode, useCallback, useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { stepped } from '../../player/menus/rows.ts';
import type { Host } from '../../room/host.ts';
import type { RoomView } from '../../room/protocol.ts';
import { describeNotice, forProfile } from '../../text/notices.ts';
import { ListPage } from '../components/list-page.tsx';
import type { KeyHint } from '../components/stage.tsx';
import { Stage } from '../components/stage.tsx';
import { useNotices, useText } from '../hooks/contexts.ts';
import { useKeypress } from '../hooks/use-keypress.ts';
import { isCharacter, type Key } from '../tty/keys.ts';
import { Confirmation } from './confirmation.tsx';
import { Covered } from './covered.tsx';
import { type Frame, FramedStage, shortAddress } from './frame.tsx';
import { GuestList } from './guest-list.tsx';
import { type HostCommand, type HostPage, hostCommands } from './host-commands.ts';
import { Lobby } from './lobby.tsx';
import { RoomGame } from './room-game.tsx';
import { type RoomOrigin, useWayOut } from './use-way-out.ts';

/** A key that is held down would otherwise skip word after word. */
const SKIP_GUARD_MS = 700;

/** The big screen. A host who plays types guesses, and so gives commands from the menu. */
export function HostScreen({ host, ...origin }: RoomOrigin & { readonly host: Host }): ReactNode {
  const text = useText();
  const { roomStage: say, keys } = text;
  const { notify } = useNotices();
  const goOut = useWayOut(origin);
  const state = useSyncExternalStore(host.subscribe, host.state);
  const { match } = state;
  const room = state.room as RoomView;
  const isOver = useSyncExternalStore(match?.subscribe ?? host.subscribe, () => match?.snapshot().isOver ?? false);
  const [address, setAddress] = useState(host.addresses[0] as string);
  const [pages, setPages] = useState<readonly HostPage[]>([]);
  const open = (page: HostPage): void => setPages([...pages, page]);
  const openMenu = useCallback(() => setPages([{ type: 'menu' }]), []);
  const back = useCallback(() => setPages((shown) => shown.slice(0, -1)), []);
  const page = pages.at(-1);

  // The host may press no key for a whole game, and other notices wait for one.
  useEffect(() => {
    return match?.subscribe(() => {
      for (const notice of host.reports.takeNotices()) notify(describeNotice(notice, text));
    });
  }, [match, host, notify, text]);

  function start(): void {
    if (host.start()) setPages([]);
    else notify(text.room.nobody);
  }

  function close(): void {
    void host.close();
    goOut();
  }

  function run({ action }: HostCommand): void {
    if (typeof action === 'object') setPages([...(action.type === 'invitation' ? [] : pages), action]);
    else {
      action();
      setPages([]);
    }
  }

  const commands = hostCommands(host, room, text);
  const isInviting = page ? page.type === 'invitation' : !match;
  const takesLetters = page ? page.type === 'menu' : room.you === null || !match || room.isPaused;
  const skippedAt = useRef(-Infinity);
  function isHeldSkip(key: Key): boolean {
    if (!isCharacter(key, 's')) return false;
    const since = key.at - skippedAt.current;
    skippedAt.current = key.at;
    return since < SKIP_GUARD_MS;
  }
  useKeypress((key) => {
    const command = takesLetters && commands.find((offered) => isCharacter(key, offered.key));
    if (command && !isHeldSkip(key)) run(command);
    else if (isInviting && isCharacter(key, 'a')) setAddress(stepped(host.addresses, address, 1));
    else if (!page && !match && key.name === 'enter' && !key.isRepeat) start();
    else if (page?.type === 'invitation' && (key.name === 'escape' || isCharacter(key, 'j'))) back();
  });

  const addressHint: KeyHint | false = host.addresses.length > 1 && [
    'a',
    say.otherAddress(host.addresses.indexOf(address) + 1, host.addresses.length),
    say.otherAddressShort,
  ];
  const frame: Frame = {
    address: room.isLocked ? undefined : address,
    labels: room.isLocked ? [say.locked] : match ? [shortAddress(address)] : [],
    hints: takesLetters ? commands.map(({ key, hint }) => [key, hint]) : [],
    playAgain: start,
  };
  const lobby = <Lobby host={host} address={address} room={room} />;

  function cover(): ReactNode {
    switch (page?.type) {
      case undefined:
        return undefined;
      case 'menu': {
        const first = !match || isOver ? [{ label: match ? say.playAgain : say.start, onEnter: start }] : [];
        const rows = commands.map((command) => ({ ...command, value: command.key, onEnter: () => run(command) }));
        return <ListPage title={say.room} rows={[{ label: say.back, onEnter: back }, ...first, ...rows]} />;
      }
      case 'invitation':
        return (
          <Stage title={say.room} hints={[addressHint, ['esc', keys.back]]}>
            {lobby}
          </Stage>
        );
      case 'guests':
        return (
          <GuestList room={room} match={match} onRemove={({ id, name }) => open({ type: 'removing', id, name })} />
        );
      case 'removing': {
        const onYes = (): void => {
          host.remove(page.id);
          setPages(pages.slice(0, room.guests.length > 1 ? -1 : 0));
        };
        return <Confirmation {...say.removing} question={say.removing.question(page.name)} onYes={onYes} />;
      }
      case 'closing': {
        const consequence = host.isResumable
          ? forProfile(say.closing.kept, host.supply.profile)
          : say.closing.consequence;
        return <Confirmation {...say.closing} consequence={consequence} onYes={close} />;
      }
    }
  }

  return (
    <Covered cover={cover()} onMenu={openMenu} onBack={back}>
      {match ? (
        <RoomGame match={match} room={room} frame={frame} />
      ) : (
        <FramedStage frame={frame} title={say.room} hints={[['enter', keys.start], addressHint]}>
          {lobby}
        </FramedStage>
      )}
    </Covered>
  );
}
