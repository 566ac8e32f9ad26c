import type { Opening, Player } from '../player/player.ts';
import { farewell } from '../player/statistics.ts';
import type { RoomOpening } from '../room/host.ts';
import type { Catalogue } from '../text/catalogue.ts';
import { App } from './app.tsx';
import { type DisplayFlags, showFullScreen } from './full-screen.ts';
import type { Playing } from './hooks/contexts.ts';
import { openingRoute } from './routes.tsx';

/** Runs the Ink screen until the player leaves. */
export async function runScreen(
  player: Player,
  opening: Opening | RoomOpening,
  flags: DisplayFlags & { text: Catalogue },
  lastWords: typeof farewell = farewell,
): Promise<void> {
  let playing: Playing = { player, text: flags.text };
  const onChange = (next: Playing): void => {
    playing = next;
  };
  const app = <App {...playing} opening={opening} first={await openingRoute(opening)} onChange={onChange} />;
  return showFullScreen(app, flags, () => lastWords(playing.player, playing.text));
}
