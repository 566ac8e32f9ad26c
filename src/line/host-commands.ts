import type { Lines } from '../core/narrator.ts';
import { hostMenu } from '../player/menus/host.ts';
import { MenuStack } from '../player/menus/stack.ts';
import type { Host } from '../room/host.ts';
import type { Commands, Conversation } from './conversation.ts';
import { askPage } from './menu.ts';

/** What the host can do at any time. A change that everyone sees is announced as news, not here. */
export function slashCommands(talk: Conversation, host: Host): Commands {
  const { player, text, manner: lineManner } = talk;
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
  /** Acts on the guest with a name. The host is one only where `mayBeHost` says so. */
  const withGuest = (
    name: string,
    act: (id: number, name: string) => string | false | undefined,
    mayBeHost = false,
  ): Lines => {
    const { guests = [], removed = [], you } = host.state().room ?? {};
    const guest = [...guests, ...removed].find((other) => other.name.toLowerCase() === name.trim().toLowerCase());
    return [guest && (mayBeHost || guest.id !== you) ? act(guest.id, guest.name) : say.noSuchGuest];
  };
  return {
    async menu() {
      if (!talk.isLive) return [text.lineMode.menuNeedsTerminal];
      const stack = new MenuStack({ player, text, lineManner }, hostMenu(host));
      while (!host.state().isClosed) {
        const exit = await stack.take(askPage(talk, stack.page, false));
        if (exit && 'refuse' in exit) talk.say(exit.refuse);
        else if (exit && 'close' in exit && exit.close === 'program') void host.close();
        else if (exit) break;
      }
      return [];
    },
    start() {
      if (isPaused()) host.setPaused(false);
      else if (host.isInPlay) return [say.alreadyPlaying];
      else if (!host.start()) return [say.nobody];
      return [];
    },
    pause: inPlay(() => host.setPaused(!isPaused())),
    resume: inPlay(() => host.setPaused(false)),
    skip: inPlay(() => host.skip()),
    bot: () => [!host.giveTurnToBot() && (host.isInPlay ? say.noTurnForBot : say.howToStart)],
    lock: lock(true),
    unlock: lock(false),
    remove: (name) => withGuest(name, (id) => void host.remove(id)),
    back: (typed) =>
      withGuest(typed, (id, name) => {
        host.letBack(id);
        return say.mayComeBack(name);
      }),
    allow: (name) => withGuest(name, (id) => (host.askedName(id) ? void host.allowName(id) : say.noNameHeld)),
    rename(names) {
      const [, old, name] = /^(.+)=(.*)$/.exec(names) ?? [];
      if (old === undefined || name === undefined) return [say.howToRename];
      const rename = (id: number): string | undefined => {
        const problem = host.rename(id, name);
        return problem && say.problems[problem];
      };
      return withGuest(old, rename, true);
    },
  };
}
