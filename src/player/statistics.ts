import { today } from '../core/days.ts';
import type { DailyRecord } from '../games/hangman/daily.ts';
import { ALL_GAMES, type Result } from '../games/index.ts';
import type { KeyFigure } from '../games/module.ts';
import type { Catalogue } from '../text/catalogue.ts';
import { capitalised } from '../text/grammar.ts';
import { sentence, type TextLayout } from '../text/layout.ts';
import { forProfile } from '../text/notices.ts';
import { calendarReport } from '../text/reports/calendar.ts';
import type { Player } from './player.ts';
import type { Profile } from './profile.ts';

const KEY_FIGURES = 4;

/** The figures of every game, which is what `stats --json` prints. */
export function statistics(results: readonly Result[], today: string, profile?: Profile): object {
  return Object.assign({}, ...ALL_GAMES.map((game) => game.statistics.figures(results, today, profile)));
}

export function gamesPlayed(figures: object): number {
  return ALL_GAMES.reduce((sum, game) => sum + game.statistics.played(figures), 0);
}

/** The few figures that statistics open on. */
export function keyFigures(figures: object, text: Catalogue): KeyFigure[] {
  const total = gamesPlayed(figures);
  const others = ALL_GAMES.flatMap((game) => game.statistics.keyFigures?.(figures, text, total) ?? []);
  const all = [{ rank: 0, value: String(total), label: text.stats.figures.played }, ...others];
  return all.sort((a, b) => a.rank - b.rank).slice(0, KEY_FIGURES);
}

/** All the statistics as text: the key figures, the calendar, and then the details. */
export function statsReport(figures: object, record: DailyRecord, text: Catalogue, layout: TextLayout): string[] {
  if (gamesPlayed(figures) === 0) return [text.stats.none];
  const opening = keyFigures(figures, text).map(({ value, label }) =>
    sentence(`${capitalised(label)}: ${value}`, layout),
  );
  return joined([
    layout.manner === 'spoken' || layout.width < 76 ? opening : [opening.join('   ')],
    calendarReport(record, today(), text, layout.manner),
    statsDetails(figures, text, layout),
  ]);
}

export function statsDetails(figures: object, text: Catalogue, layout: TextLayout): string[] {
  return joined(ALL_GAMES.flatMap((game) => game.statistics.details(figures, text, layout)));
}

/** What is said on leaving: this run's games, and how to go on with an unfinished one. */
export function farewell({ saves, profile }: Player, text: Catalogue): string {
  const figures = statistics(saves.finishedNow, today());
  const tallies = ALL_GAMES.map(({ statistics: game }) => game.played(figures) > 0 && game.farewell?.(figures, text));
  return [text.farewell.thanks, ...tallies, saves.canResume && forProfile(text.farewell.saved, profile)]
    .filter(Boolean)
    .join(' ');
}

/** With an empty line between sections. */
function joined(sections: readonly (readonly string[])[]): string[] {
  return sections.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
}
