import type { Opening } from '../player/opening.ts';
import type { Visit } from '../player/visit.ts';
import type { RoomOpening } from '../room/opening.ts';
import type { Catalogue } from '../text/catalogue.ts';
import { farewell } from '../text/notices.ts';
import { App, type Player } from './app.tsx';
import { type DisplayFlags, showFullScreen } from './full-screen.ts';
import { openingRoute } from './routes.tsx';

/** Runs the Ink screen until the player leaves. */
export async function runScreen(
  visit: Visit,
  opening: Opening | RoomOpening,
  flags: DisplayFlags & { text: Catalogue },
): Promise<void> {
  let player: Player = { visit, text: flags.text };
  const onChange = (next: Player): void => {
    player = next;
  };
  const app = <App {...player} opening={opening} first={await openingRoute(opening)} onChange={onChange} />;
  return showFullScreen(app, flags, () => farewell(player.visit, player.text));
}
