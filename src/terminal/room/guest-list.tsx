import type { ReactNode } from 'react';
import type { GuestInfo, RoomView } from '../../room/protocol.ts';
import type { RoomMatch } from '../../room/remote-match.ts';
import { ListPage } from '../components/list-page.tsx';
import { useText } from '../hooks/contexts.ts';

interface GuestListProps {
  readonly room: RoomView;
  readonly match: RoomMatch | null;
  onRemove(guest: GuestInfo): void;
}

export function GuestList({ room, match, onRemove }: GuestListProps): ReactNode {
  const say = useText().roomStage;
  const seats = match?.game === 'wheel' ? match.snapshot().view.seats : undefined;
  const rows = room.guests.map((guest) => {
    const isHost = guest.id === room.you;
    const place = seats && (guest.seat === null ? say.watching : seats[guest.seat]?.name);
    return {
      label: guest.name,
      value: [isHost && say.you, place !== guest.name && place, !guest.isPresent && say.away]
        .filter(Boolean)
        .join(', '),
      about: isHost ? undefined : say.enterRemoves,
      onEnter: () => isHost || onRemove(guest),
    };
  });
  return <ListPage title={say.players(rows.length)} rows={rows} />;
}
