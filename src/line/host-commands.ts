import type { Host } from '../room/host.ts';
import type { Conversation, Lines } from './conversation.ts';
import type { Commands } from './move-prompt.ts';

/** What the host can do at any time. A change that everyone sees is announced as news, not here. */
export function hostCommands({ text }: Conversation, host: Host): Commands {
  const say = text.room;
  const inPlay = (act: () => void) => (): Lines => {
    if (!host.isInPlay) return [say.howToStart];
    act();
    return [];
  };
  const lock = (isLocked: boolean) => (): Lines => {
    host.setLocked(isLocked);
    return [];
  };
  const isPaused = (): boolean => host.state().room?.isPaused === true;
  return {
    start() {
      if (isPaused()) host.setPaused(false);
      else if (host.isInPlay) return [say.alreadyPlaying];
      else if (!host.start()) return [say.nobody];
      return [];
    },
    pause: inPlay(() => host.setPaused(!isPaused())),
    resume: inPlay(() => host.setPaused(false)),
    skip: inPlay(() => host.skip()),
    bot: inPlay(() => host.giveTurnToBot()),
    lock: lock(true),
    unlock: lock(false),
    remove(name) {
      const { guests = [], you } = host.state().room ?? {};
      const guest = guests.find((other) => other.id !== you && other.name.toLowerCase() === name.toLowerCase());
      if (guest) host.remove(guest.id);
      return [guest ? say.removed(guest.name) : say.noSuchGuest];
    },
  };
}
