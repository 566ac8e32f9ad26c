import { useLayoutEffect, useState } from 'preact/hooks';
import type { MatchClient } from '../../core/client.ts';
import type { WheelEvent, WheelStep, WheelView } from '../../games/wheel/rules/types.ts';

export interface Spin {
  readonly wedgeIndex: number;
  readonly ms: number;
}

/** One moment of the game as the page shows it, which is a little behind the host while the wheel turns. */
export interface Moment {
  readonly view: WheelView;
  /** The latest steps that have been shown, the newest last. */
  readonly steps: readonly WheelStep[];
  /** The wheel's latest turn. Each one is a new object. */
  readonly spin?: Spin | undefined;
  readonly isSpinning?: boolean;
  /** Whether the page has caught up, so that moves can be made. */
  readonly isLive: boolean;
}

/** The same as on the big screen, so that both wheels stop together. */
const SPIN_MS = 2200;
const STEP_MS = 700;
const SOLVED_MS = 2600;

/** How long a step stays before what follows it, even if that is only the player's next move. */
const DWELLS_MS: Partial<Record<WheelEvent['type'], number>> = {
  spun: 600,
  'round-won': SOLVED_MS,
  'round-unsolved': SOLVED_MS,
  'toss-up-won': SOLVED_MS,
  'toss-up-unsolved': SOLVED_MS,
  'bonus-won': SOLVED_MS,
  'bonus-solved': SOLVED_MS,
  'bonus-lost': SOLVED_MS,
  'envelope-opened': SOLVED_MS,
  over: 1200,
};

/** With more steps waiting than this, they go by faster. */
const BACKLOG = 4;
const HURRY = 0.3;
const STEPS_KEPT = 4;

/** Shows a match's steps one after another, and never keeps a player from a running clock. */
export function usePlayback(match: MatchClient<'wheel'>): Moment {
  const [moment, setMoment] = useState<Moment>({ view: match.snapshot().view, steps: [], isLive: true });

  useLayoutEffect(() => {
    let { revision } = match.snapshot();
    let queue: WheelStep[] = [];
    let timer: ReturnType<typeof setTimeout> | undefined;
    const show = (changes: Partial<Moment>, ...steps: WheelStep[]): void =>
      setMoment((last) => ({
        ...last,
        isSpinning: false,
        ...changes,
        steps: [...last.steps, ...steps].slice(-STEPS_KEPT),
      }));

    function catchUp(): void {
      clearTimeout(timer);
      timer = undefined;
      show({ view: match.snapshot().view, isLive: true }, ...queue);
      queue = [];
    }

    function showNext(): void {
      const [step, ...later] = queue;
      const dwell = step && DWELLS_MS[step.event.type];
      if (!step || (later.length === 0 && !dwell)) {
        catchUp();
        return;
      }
      const pace = queue.length > BACKLOG ? HURRY : 1;
      const land = (): void => {
        queue.shift();
        show({ view: step.view, isLive: false }, step);
        timer = setTimeout(showNext, pace * (dwell ?? (step.event.type === 'turn' ? 0 : STEP_MS)));
      };
      if (step.event.type === 'spun') {
        const ms = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : pace * SPIN_MS;
        show({ spin: { wedgeIndex: step.view.wedgeIndex ?? 0, ms }, isSpinning: true, isLive: false });
        timer = setTimeout(land, ms);
      } else land();
    }

    const unsubscribe = match.subscribe(() => {
      const latest = match.snapshot();
      const steps = latest.revision === revision ? [] : latest.events;
      revision = latest.revision;
      queue.push(...steps);
      // A new toss-up gives time to read its category, which the last board may use.
      const isUrgent = latest.view.timer && steps.length > 0 && steps.at(-1)?.event.type !== 'toss-up-started';
      if (isUrgent || document.hidden) catchUp();
      else if (timer === undefined) showNext();
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [match]);

  return moment;
}
