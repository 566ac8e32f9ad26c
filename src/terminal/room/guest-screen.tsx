import { type ReactNode, useCallback, useEffect, useEffectEvent, useMemo, useState, useSyncExternalStore } from 'react';
import { MAX_NAME_LENGTH } from '../../games/wheel/seats.ts';
import { type GuestClient, needsName } from '../../room/guest.ts';
import { Question } from '../components/question.tsx';
import { NoticesContext, useNotices, useText } from '../hooks/contexts.ts';
import { Confirmation } from './confirmation.tsx';
import { Covered } from './covered.tsx';
import { BARE_FRAME, FramedStage } from './frame.tsx';
import { RoomGame } from './room-game.tsx';
import { type RoomOrigin, useWayOut } from './use-way-out.ts';
import { Waiting } from './waiting.tsx';

/** A room from a guest's terminal. Once they are put out, the command or the home screen says why. */
export function GuestScreen({ guest, ...origin }: RoomOrigin & { readonly guest: GuestClient }): ReactNode {
  const text = useText();
  const say = text.roomStage;
  const outer = useNotices();
  const goOut = useWayOut(origin);
  const { status, problem, room, match } = useSyncExternalStore(guest.subscribe, guest.state);
  const [isLeaving, setLeaving] = useState(false);
  const askToLeave = useCallback(() => setLeaving(true), []);
  const stay = useCallback(() => setLeaving(false), []);

  const isOut = status === 'out' && !needsName(problem);
  const onOut = useEffectEvent(() => {
    if (problem && origin.isFromHome) outer.notify(text.room.problems[problem]);
    goOut();
  });
  useEffect(() => {
    if (isOut) onOut();
  }, [isOut]);

  // Unlike other notices, this one stays through any key.
  const notices = useMemo(
    () => (status === 'reconnecting' ? { ...outer, notices: [...outer.notices, text.room.reconnecting] } : outer),
    [status, outer, text],
  );

  const leave = (): void => guest.leave();
  if (needsName(problem)) {
    const onAnswer = (name: string): string | undefined => {
      if (name.trim() === '') return text.profiles.noName;
      guest.join(name.trim());
      return undefined;
    };
    return (
      <Covered cover={undefined} onMenu={leave} onBack={leave}>
        <Question
          title={say.join}
          question={text.profiles.askName}
          maxLength={MAX_NAME_LENGTH}
          firstComplaint={problem === 'name-needed' ? undefined : text.room.problems[problem]}
          onAnswer={onAnswer}
        />
      </Covered>
    );
  }

  const you = room?.guests.find(({ id }) => id === room.you);
  return (
    <NoticesContext value={notices}>
      <Covered cover={isLeaving && <Confirmation {...say.leaving} onYes={leave} />} onMenu={askToLeave} onBack={stay}>
        {room && match ? (
          <RoomGame match={match} room={room} frame={BARE_FRAME} />
        ) : (
          <FramedStage frame={BARE_FRAME} title={room ? text.modes[room.game].label : say.join}>
            {room && you ? (
              <Waiting headline={you.name} reason={`${text.room.youAreIn} ${say.hostStarts}`} guests={room.guests} />
            ) : (
              <Waiting reason={say.connecting} />
            )}
          </FramedStage>
        )}
      </Covered>
    </NoticesContext>
  );
}
