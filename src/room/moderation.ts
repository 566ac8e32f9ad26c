import type { Snapshot } from '../core/client.ts';
import { tidyText } from '../lists/reader/tidy.ts';
import { installedPacks } from '../node/installed-packs.ts';
import type { RoomGame } from './protocol.ts';

// A guest's name and wrong solutions are the only words of theirs that the whole room sees.

const LEFT_UNSAID = '…';

/** By the blocklists of the room's language and of English, even with dots or blanks between the letters. */
export function isRude(text: string, lang: string): boolean {
  return [lang, 'en']
    .map((tag) => installedPacks.blocklist(tag))
    .some((blocks) => blocks(text) || blocks(text.replace(/\P{L}/gu, '')));
}

/** A rude solution counts like any wrong one, but is not repeated. */
export function fitToShow(snapshot: Snapshot<RoomGame>): Snapshot<RoomGame> {
  const { lang = 'en' } = snapshot.view;
  const events = snapshot.events.map((step) => {
    if (!('event' in step) || step.event.type !== 'wrong-solve') return step;
    const text = tidyText(step.event.text);
    return { ...step, event: { ...step.event, text: isRude(text, lang) ? LEFT_UNSAID : text } };
  });
  return { ...snapshot, events };
}
