import type { Opening } from '../modes/opening.ts';
import type { Visit } from '../modes/visit.ts';
import type { Catalogue } from '../text/catalogue.ts';
import { farewell } from '../text/notices.ts';
import { type DisplayFlags, showFullScreen } from './full-screen.ts';

/** Runs the Ink screen until the player leaves. */
export function runScreen(visit: Visit, _opening: Opening, flags: DisplayFlags & { text: Catalogue }): Promise<void> {
  return showFullScreen(null, flags, () => farewell(visit, flags.text));
}
