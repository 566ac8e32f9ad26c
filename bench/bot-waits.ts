import type { WheelRules } from '../src/games/wheel/rules/types.ts';
import { extendTimeline, startTimeline, type Timeline } from '../src/games/wheel/timeline.ts';
import { type Episode, episodes } from './episodes.ts';
import { heading, median, percentile, report } from './report.ts';

const GAMES = 20;

/** The seconds that the timeline takes between player 0's turns on one board. The bots' thinking is not counted. */
function waitsIn({ actions }: Episode): number[] {
  const person = actions.find(({ player }) => player === 0)?.before.current;
  const waits: number[] = [];
  let timeline: Timeline | undefined;
  let wait = 0;
  for (const [revision, { before, steps, player }] of actions.entries()) {
    const seats = before.seats.map((seat, i) => (i === person ? seat : { ...seat, bot: 'normal' as const }));
    const view = { ...(steps.at(-1)?.view ?? before), seats };
    timeline ??= startTimeline({ revision, view: { ...before, seats }, events: [], isAnimated: true });
    timeline = extendTimeline(
      { ...timeline, queue: [] },
      { revision: revision + 1, view, events: steps, isAnimated: true },
    );
    if (player === 0 && wait > 0) waits.push(wait / 1000);
    const isOtherBoard = view.round !== before.round || view.phase === 'over';
    wait = player === 0 || isOtherBoard ? 0 : timeline.queue.reduce((sum, { ms = 0 }) => sum + ms, wait);
  }
  return waits;
}

heading(`The wheel: a person's wait through two normal bots, ${GAMES} games each`);
for (const rules of ['classic', 'show'] satisfies WheelRules[]) {
  const waits = [...episodes('en', rules, ['normal', 'normal', 'normal'], GAMES)]
    .flatMap(waitsIn)
    .sort((a, b) => a - b);
  report(`${rules}: median of ${waits.length} waits`, median(waits), 's');
  report(`${rules}: 95th percentile`, percentile(waits, 0.95), 's', { atMost: 8 });
  report(`${rules}: longest`, waits.at(-1) ?? 0, 's');
}
