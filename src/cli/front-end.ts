import { systemClock } from '../core/clock.ts';
import type { Opening } from '../player/opening.ts';
import type { Profile } from '../player/profile.ts';
import { Visit } from '../player/visit.ts';
import type { OwnLists } from '../player/word-supply.ts';
import type { RoomOpening } from '../room/opening.ts';
import { localAdviser } from '../solver/local-adviser.ts';
import { loadCatalogue } from '../text/catalogue.ts';
import { mannerOf } from '../text/manner.ts';
import { EXIT, Failure } from './failure.ts';
import type { RunOptions } from './flags.ts';
import { closeReports } from './reports.ts';
import { threadAdviser } from './thread-adviser.ts';

export function usesLineMode({ plain, screenReader }: RunOptions): boolean {
  return Boolean(plain || screenReader) || !process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb';
}

export function openVisit(profile: Profile, options: RunOptions, own: OwnLists = {}): Visit {
  return new Visit(profile, own, { adviser: usesLineMode(options) ? localAdviser : threadAdviser, clock: systemClock });
}

/** Chooses the front end before loading it, so that line mode never pays for Ink. */
export async function playIn(options: RunOptions, visit: Visit, opening: Opening | RoomOpening): Promise<void> {
  const text = await loadCatalogue(visit.profile.settings.lang);
  if (usesLineMode(options)) {
    const { runLineMode, LineTooLongError, MAX_LINE_LENGTH } = await import('../line/run.ts');
    await runLineMode(visit, opening, { text, manner: mannerOf(options) }).catch((error: unknown) => {
      throw error instanceof LineTooLongError ? new Failure(text.lineMode.tooLong(MAX_LINE_LENGTH), EXIT.file) : error;
    });
  } else {
    const { runScreen } = await import('../terminal/run.tsx');
    await runScreen(visit, opening, { ...options, text });
  }
  closeReports(visit, text);
}
