import type { Host } from '../../room/host.ts';
import type { RoomView } from '../../room/protocol.ts';
import type { Catalogue } from '../../text/catalogue.ts';

export type HostPage =
  | { readonly type: 'menu' | 'invitation' | 'guests' | 'closing' }
  | { readonly type: 'removing'; readonly id: number; readonly name: string };

export interface HostCommand {
  readonly key: string;
  readonly label: string;
  /** For the line of keys. */
  readonly hint: string;
  readonly about: string;
  /** It opens a page, or does something at once. */
  readonly action: HostPage | (() => void);
}

/** What the host can do as things stand, the most wanted first. */
export function hostCommands(host: Host, room: RoomView, { roomStage }: Catalogue): HostCommand[] {
  const say = roomStage.commands;
  const { isInPlay } = host;
  const { isPaused, isLocked, game } = room;
  const isMoving = isInPlay && !isPaused;
  const commands: (HostCommand | false)[] = [
    isInPlay && { key: 'p', ...say[isPaused ? 'resume' : 'pause'], action: () => host.setPaused(!isPaused) },
    isMoving && { key: 's', ...say[game === 'race' ? 'skipWord' : 'skipTurn'], action: () => host.skip() },
    isMoving && host.canGiveTurnToBot && { key: 'b', ...say.bot, action: () => host.giveTurnToBot() },
    host.state().match !== null && { key: 'j', ...say.invitation, action: { type: 'invitation' } },
    { key: 'l', ...say[isLocked ? 'unlock' : 'lock'], action: () => host.setLocked(!isLocked) },
    room.guests.length > 0 && { key: 'g', ...say.guests, action: { type: 'guests' } },
    { key: 'q', ...say.close, action: { type: 'closing' } },
  ];
  return commands.filter((command) => command !== false);
}
