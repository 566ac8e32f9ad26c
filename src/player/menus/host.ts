// The host's controls. The big screen and line mode both walk these pages.

import { offered } from '../../core/presenter.ts';
import type { Host } from '../../room/host.ts';
import type { RoomView } from '../../room/protocol.ts';
import { countPlayers } from '../../room/room-client.ts';
import type { Guest } from '../../room/roster.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { capitalised } from '../../text/grammar.ts';
import { forProfile } from '../../text/notices.ts';
import { BACK, type Menu, type Row, type Step } from './page.ts';
import { rowsOf } from './rows.ts';

/** A row of the host's menu, which the big screen also offers by its key. */
export interface HostCommand extends Row {
  readonly key: string;
  readonly hint: string;
  onEnter(): Step;
}

type Confirmation = Readonly<Record<'question' | 'consequence' | 'no' | 'yes', string>>;

const CLOSE: Step = { close: 'menus' };

const doing =
  (act: () => unknown, step: Step = CLOSE) =>
  (): Step => {
    act();
    return step;
  };

/** It opens on the harmless answer, so that a second Enter does nothing that cannot be undone. */
export function confirmation({ question, consequence: about, no, yes }: Confirmation, onYes: () => unknown): Menu {
  const rows = [
    { label: no, about, onEnter: () => BACK },
    { label: yes, about, onEnter: doing(onYes, BACK) },
  ];
  return ({ lineManner }) => ({
    type: 'rows',
    title: question,
    rows,
    lines: () => (lineManner ? [question, about] : []),
  });
}

/** What the host can do as things stand, the most wanted first. Only a screen can `invite` with a QR code. */
export function hostCommands(host: Host, { roomStage }: Catalogue, invite?: () => void): HostCommand[] {
  const say = roomStage.commands;
  const { room } = host;
  const { isInPlay } = room;
  const { isPaused, isLocked, game, guests, removed } = host.state().room as RoomView;
  const isMoving = isInPlay && !isPaused;
  const { closing } = roomStage;
  const consequence = room.isResumable ? forProfile(closing.kept, host.supply.profile) : say.close.about;
  return offered<HostCommand>(
    isInPlay && { key: 'p', ...say[isPaused ? 'resume' : 'pause'], onEnter: doing(() => room.setPaused(!isPaused)) },
    isMoving && {
      key: 's',
      ...say[game === 'race' ? 'skipWord' : 'skipTurn'],
      onEnter: doing(() => room.game?.skip()),
    },
    isMoving && room.game?.canGiveToBot && { key: 'b', ...say.bot, onEnter: doing(() => room.game?.giveToBot()) },
    invite && host.state().match && { key: 'j', ...say.invitation, onEnter: doing(invite) },
    { key: 'l', ...say[isLocked ? 'unlock' : 'lock'], onEnter: doing(() => room.setLocked(!isLocked)) },
    guests.length + removed.length > 0 && { key: 'g', ...say.guests, onEnter: () => ({ open: guestsMenu(host) }) },
    { key: 'q', ...say.close, onEnter: () => ({ open: confirmation({ ...closing, consequence }, host.close) }) },
  );
}

export function hostMenu(host: Host, invite?: () => void): Menu {
  return ({ text, lineManner }) => {
    const say = text.roomStage;
    const start = (): Step => (host.room.start() ? CLOSE : { refuse: text.room.nobody });
    const rows = rowsOf(
      { label: capitalised(text.keys.back), onEnter: () => BACK },
      !host.room.isInPlay && {
        label: capitalised(text.keys[host.state().match ? 'playAgain' : 'start']),
        onEnter: start,
      },
      ...hostCommands(host, text, invite).map((command) => ({ ...command, value: lineManner ? '' : command.key })),
    );
    return { type: 'rows', title: say.room, rows };
  };
}

function guestsMenu(host: Host): Menu {
  return ({ text }) => {
    const say = text.roomStage;
    const { match } = host.state();
    const room = host.state().room as RoomView;
    const seats = match?.game === 'wheel' ? match.snapshot().view.seats : undefined;
    const guests = room.guests.map(({ id, name, seat, isPresent, isNameHeld }) => {
      const place = seats && (seat === null ? say.watching : seats[seat]?.name);
      const marks = [
        id === room.you && say.you,
        isNameHeld && say.nameHeld,
        place !== name && place,
        !isPresent && say.away,
      ];
      return { id, name, value: marks.filter(Boolean).join(', ') };
    });
    const removed = room.removed.map((guest) => ({ ...guest, value: guest.isAsking ? say.asksBack : say.removed }));
    // In order of arrival, so that nobody else moves under the cursor.
    const rows = [...guests, ...removed]
      .sort((a, b) => a.id - b.id)
      .map(({ id, name, value }) => ({ label: name, value, onEnter: () => ({ open: guestMenu(host, id) }) }));
    return { type: 'rows', title: countPlayers(room, text), rows };
  };
}

/** All that the host can do about one guest. A held name is shown here and nowhere else on the big screen. */
export function guestMenu(host: Host, id: number): Menu {
  return ({ text }) => {
    const say = text.roomStage;
    const { room } = host;
    const guest = room.roster.byId(id) as Guest;
    const { name, askedName: asked } = guest;
    const [isIn, isOther] = [!guest.isRemoved, id !== host.state().room?.you];
    const instead = (open: Menu): Step => ({ open, isInPlace: true });
    function onAnswer(typed: string): Step {
      const problem = room.rename(guest, typed);
      return problem ? { refuse: text.room.problems[problem] } : BACK;
    }
    const renaming: Menu = () => ({ type: 'question', title: name, question: say.askNewName, onAnswer });
    const welcome: Menu = () => ({ type: 'text', title: name, lines: () => [text.room.mayComeBack(name)] });
    const removing = confirmation({ ...say.removing, question: say.removing.question(name) }, () => room.remove(guest));
    const rows = rowsOf(
      isIn && { label: say.rename, onEnter: () => instead(renaming) },
      isIn && asked !== undefined && { label: say.allow(asked), onEnter: doing(() => room.rename(guest, asked), BACK) },
      isOther && {
        label: isIn ? say.moveSeat : say.letBack,
        onEnter: doing(() => room.openSeat(guest), instead(welcome)),
      },
      isOther && isIn && { label: say.removing.yes, onEnter: () => instead(removing) },
    );
    return { type: 'rows', title: name, rows };
  };
}
