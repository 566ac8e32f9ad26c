import { useEffect, useLayoutEffect, useReducer } from 'react';
import type { MatchClient, Snapshot } from '../../core/client.ts';
import { useIsAnimated } from '../hooks/use-elapsed.ts';
import { useMatch } from '../hooks/use-match.ts';
import { type Beat, beatsFor, opensBoard, type Scene } from './beats.ts';

export interface Playback {
  readonly snapshot: Snapshot<'wheel'>;
  readonly scene: Scene;
  /** Whether the stage is behind the game, or keeps a bot waiting. */
  readonly isBusy: boolean;
  /** Goes on to the next standings, or to the game as it stands. From the standings it goes one beat on. */
  skip(): void;
}

interface Queue {
  readonly revision: number;
  readonly beats: readonly Beat[];
  /** What is shown once the beats are over. */
  readonly rest: Scene;
}

type Action =
  | { readonly type: 'heard'; readonly snapshot: Snapshot<'wheel'>; readonly isAnimated: boolean }
  | { readonly type: 'ended'; readonly beat: Beat }
  | { readonly type: 'skipped' };

/** Long enough to read what has just happened. */
const BOT_PAUSE_MS = 1000;
/** A screen that cannot pause the game drops what it has not shown, sooner than fall further behind than this. */
const MOST_LAG_MS = 3000;

function botPause(rest: Scene): Beat[] {
  const { phase, seats, current } = rest.view;
  return phase !== 'over' && phase !== 'toss-up' && seats[current]?.bot ? [{ scene: rest, ms: BOT_PAUSE_MS }] : [];
}

/** The game as it stands. A resumed one tells what happened last on its board. */
function opening({ revision, view, events }: Snapshot<'wheel'>): Queue {
  const told = events.slice(
    Math.max(
      0,
      events.findLastIndex(({ event }) => opensBoard(event)),
    ),
  );
  const rest = { view, told, fresh: [] };
  return { revision, rest, beats: botPause(rest) };
}

/** A game that opens on a toss-up gets its title, so that nobody is caught unawares by the clock. */
function curtainUp(snapshot: Snapshot<'wheel'>, isAnimated: boolean): Queue {
  const { revision, view } = snapshot;
  if (revision > 0 || !view.tossUp) return opening(snapshot);
  const { beats, last } = beatsFor(opening(snapshot).rest, [{ event: { type: 'toss-up-started', seat: 0 }, view }]);
  return { revision, rest: last, beats: [...beats.filter(({ ms }) => isAnimated && ms), ...botPause(last)] };
}

function hear(queue: Queue, snapshot: Snapshot<'wheel'>, isAnimated: boolean): Queue {
  const { revision, view, events } = snapshot;
  if (revision === queue.revision) return queue;
  if (revision !== queue.revision + 1) return opening(snapshot);
  const unshown = queue.beats.filter(({ scene }) => scene !== queue.rest);
  const lag = unshown.reduce((sum, { ms }) => sum + (ms ?? Infinity), 0);
  const { beats, last } = beatsFor(queue.rest, events);
  const rest = { ...last, view };
  const shown = beats.filter(({ ms }) => isAnimated || ms === undefined);
  return { revision, rest, beats: [...(lag > MOST_LAG_MS ? [] : unshown), ...shown, ...botPause(rest)] };
}

function advance(queue: Queue, action: Action): Queue {
  const { beats } = queue;
  if (action.type === 'heard') return hear(queue, action.snapshot, action.isAnimated);
  if (action.type === 'ended') return beats[0] === action.beat ? { ...queue, beats: beats.slice(1) } : queue;
  const standings = beats.findIndex(({ ms }) => ms === undefined);
  return { ...queue, beats: standings < 0 ? [] : beats.slice(Math.max(1, standings)) };
}

/** Shows a match's steps one after another, and keeps its bots and its clock waiting meanwhile. */
export function usePlayback(match: MatchClient<'wheel'>, standingsMs: number | undefined): Playback {
  const isAnimated = useIsAnimated();
  const snapshot = useMatch(match);
  const [{ beats, rest }, dispatch] = useReducer(advance, snapshot, (first) => curtainUp(first, isAnimated));
  const [beat] = beats;
  const isBusy = beat !== undefined;

  // Several revisions may pass between two renders, so each is queued as it comes.
  useLayoutEffect(() => {
    const listen = (): void => dispatch({ type: 'heard', snapshot: match.snapshot(), isAnimated });
    listen();
    return match.subscribe(listen);
  }, [match, isAnimated]);
  useLayoutEffect(() => (isBusy ? match.pause() : undefined), [match, isBusy]);
  useEffect(() => {
    const ms = beat?.ms ?? standingsMs;
    if (!beat || ms === undefined) return undefined;
    const timer = setTimeout(() => dispatch({ type: 'ended', beat }), ms);
    return () => clearTimeout(timer);
  }, [beat, standingsMs]);

  return { snapshot, scene: beat?.scene ?? rest, isBusy, skip: () => dispatch({ type: 'skipped' }) };
}
