import { type ReactNode, useCallback, useEffect, useState, useSyncExternalStore } from 'react';
import { MAX_NAME_LENGTH } from '../../games/wheel/seats.ts';
import { confirmation } from '../../player/menus/host.ts';
import { type GuestClient, needsName } from '../../room/guest.ts';
import { ownGuest } from '../../room/news.ts';
import { Question } from '../components/question.tsx';
import { useNotices, useText } from '../hooks/contexts.ts';
import { Waiting } from './crowd.tsx';
import { BARE_FRAME, FramedStage } from './frame.tsx';
import { RoomGame } from './room-game.tsx';
import { type RoomOrigin, RoomShell } from './room-shell.tsx';

/** A room from a guest's terminal. Once they are put out, the command or the home screen says why. */
export function GuestScreen({ guest, isFromHome = false }: RoomOrigin & { readonly guest: GuestClient }): ReactNode {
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
  return (
    <RoomShell
      source={guest}
      notice={
        status === 'reconnecting'
          ? text.room.reconnecting
          : !match && you?.isNameHeld && text.room.yourNameHeld(you.name)
      }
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
